import BrickRender
import TestSupport
import Testing

@Suite struct SetUpTests {
    @Test func initFindsAnAppsAssetsStringsAndModules() throws {
        let app = try ScratchFolder([
            "App/Media.xcassets/Contents.json": "{}", "Pods/Other/Other.xcassets/Contents.json": "{}",
            "App/en.lproj/Localizable.strings": #""hello" = "Hello";"#,
            "App/de.lproj/Localizable.strings": #""hello" = "Hallo";"#,
            "Kit/Package.swift": """
            // swift-tools-version: 6.2
            import PackageDescription
            let package = Package(name: "Kit", targets: [.target(name: "Money")])
            """,
            "Kit/Sources/Money/Money.swift": "struct Money {}",
        ])
        try #require(try app.run("init").status == 0)
        let settings = try app.text("brickbook.json")
        #expect(settings.contains("App/Media.xcassets") && settings.contains("Kit/Sources/Money"))
        #expect(!settings.contains("Pods"))
        #expect(try app.run("strings show hello --language de").output == "Hallo\n")
        #expect(try [app.run("check").status, app.run("lint").status] == [0, 0])
    }

    @Test func initSwiftLeavesAnExistingPackageAlone() throws {
        let folder = try ScratchFolder(["Package.swift": "// mine"])
        let outcome = try folder.run("init --swift")
        #expect(outcome.status == 2 && outcome.errors.contains("a Swift package already"))
        #expect(folder.files() == ["Package.swift"])
        try #require(try folder.run("init --swift New --kit", Repository.root).status == 0)
        #expect(try folder.text("New/Package.swift").contains(#".package(name: "Brickbook", path: "#))
    }

    @Test func doctorNamesWhatIsMissingAndItsCommand() throws {
        let folder = try ScratchFolder()
        #expect(try folder.run("doctor").status == 0)
        let bare = try folder.run(
            "doctor", environment: ["BRICKBOOK_FONTS": folder.path, "PKG_CONFIG_LIBDIR": folder.path])
        #expect(bare.status == 1)
        #expect(bare.output.contains(/missing  font Inter, .*\n.* install .*fonts?-inter/))
        #expect(bare.output.contains(/absent   library spng, .*\n.* install libspng/))
    }

    @Test(arguments: [
        (["sn"], "snapshot"), (["snapshot", "ve"], "verify"), (["snapshot", "record", "--fil"], "--filter"),
        (["render", "bo"], ""),
    ])
    func bashCompletes(words: [String], expected: String) throws {
        let script = """
            PATH=$(dirname "$0"):$PATH; eval "$(brickbook completions bash)"
            COMP_WORDS=(brickbook "$@"); COMP_CWORD=$#; _brickbook; printf %s "${COMPREPLY[*]}"
            """
        #expect(try Tool.run(["-c", script, Tool.path] + words, in: "/", program: "bash").output == expected)
    }

    @Test func onlyATerminalGetsColourAndNotWithNoColor() throws {
        func onTerminal(noColor: String) throws -> String {
            try Tool.run(
                ["-c", "import pty, sys; pty.spawn(sys.argv[1:], stdin_read=lambda _: b'')", Tool.path, "rendr"],
                in: "/", environment: ["TERM": "xterm", "NO_COLOR": noColor], program: "python3"
            ).output
        }
        #expect(try onTerminal(noColor: "").contains("\u{1B}[1;31merror:\u{1B}[0m unknown"))
        #expect(try onTerminal(noColor: "1").contains("brickbook: error: unknown"))
        #expect(try Tool.run(["rendr"], in: "/").errors.contains("brickbook: error: unknown"))
    }
}
