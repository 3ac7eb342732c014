import BrickProject
import BrickStories
import Foundation

/// Watches a project's files. The few style files are looked at often, so that a designer sees an edit at once.
@MainActor final class ProjectWatcher {
    enum Change: Sendable {
        case styles, interfaces, files, swift
    }

    private let workspace: Workspace
    private let onChange: @MainActor (Change) -> Void
    private let paths: Locked<[Change: [String]]> = Locked([:])
    private var watchers: [FileWatcher] = []

    init(workspace: Workspace, onChange: @escaping @MainActor (Change) -> Void) {
        self.workspace = workspace
        self.onChange = onChange
        let settings = workspace.project.settings
        let paths = paths
        paths.withLock { $0[.styles] = workspace.styleFiles }
        let listed = Locked((time: Date.distantPast, files: [String]()))
        // Walking the folders costs more than looking at the files, so new files are found twice a second.
        @Sendable func files() -> [String] {
            listed.withLock { listed in
                if listed.time.timeIntervalSinceNow < -0.5 { listed = (Date(), Project.watchedFiles(of: settings)) }
                return listed.files
            }
        }
        @Sendable func others() -> [String] {
            let styles = Set(paths.withLock { $0[.styles] ?? [] }.flatMap { [$0, FilePaths.canonical($0)] })
            return files().filter { path in
                !path.hasSuffix(".swift") && !styles.contains(path) && !InterfaceSource.isInterface(path)
            }
        }
        let watched: [(Change, Duration, @Sendable () -> [String])] = [
            (.styles, .milliseconds(10), { paths.withLock { $0[.styles] ?? [] } }),
            (.interfaces, .milliseconds(100), { files().filter(InterfaceSource.isInterface) }),
            (.files, .milliseconds(100), others),
            (.swift, .milliseconds(100), { files().filter { $0.hasSuffix(".swift") } }),
        ]
        watchers = watched.map { change, interval, paths in
            FileWatcher(interval: interval, paths: paths) { [weak self] in Task { @MainActor in self?.report(change) } }
        }
    }

    private func report(_ change: Change) {
        onChange(change)
        paths.withLock { $0[.styles] = workspace.styleFiles }
    }
}
