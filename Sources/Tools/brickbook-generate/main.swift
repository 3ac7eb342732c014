import BrickCodegen
import BrickProject
import BrickStyle
import Foundation

// The tool of BrickGeneratePlugin: brickbook-generate PROJECT TARGET FOLDER

func generate(root: String, target: String, into folder: String, diagnostics: inout Diagnostics) throws(Diagnostic) {
    guard let project = Project(root: root, diagnostics: &diagnostics) else { return }
    for file in try TargetCode(target, of: project).files(diagnostics: &diagnostics) {
        try AtomicFile.update(file.bytes, at: FilePaths.join(folder, file.name))
    }
}

var problems: Diagnostics = Diagnostics()
do throws(Diagnostic) {
    let arguments = CommandLine.arguments
    guard arguments.count == 4 else { throw .error("usage: brickbook-generate PROJECT TARGET FOLDER") }
    try generate(root: arguments[1], target: arguments[2], into: arguments[3], diagnostics: &problems)
} catch {
    problems.add(error)
}
if !problems.all.isEmpty { try? FileHandle.standardError.write(contentsOf: Data("\(problems)\n".utf8)) }
exit(problems.hasErrors ? 2 : 0)
