import BrickFoundation
import Foundation

// The one program that links SwiftSyntax. The build plugin runs it on a target, and the tool's builder with `--request`.

var diagnostics: Diagnostics = Diagnostics()
do throws(Diagnostic) {
    let arguments = Array(CommandLine.arguments.dropFirst())
    if arguments.count == 2, arguments[0] == "--request" {
        print(try StoryIndexRequest(at: arguments[1]).reply())
    } else {
        diagnostics = try StoryIndexJob(arguments: arguments).run()
    }
} catch {
    diagnostics.add(error)
}
if !diagnostics.all.isEmpty { try? FileHandle.standardError.write(contentsOf: Data("\(diagnostics)\n".utf8)) }
exit(diagnostics.hasErrors ? 2 : 0)
