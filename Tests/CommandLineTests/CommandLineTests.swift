import Foundation
import Testing

@Suite(.serialized) struct CommandLineTests {
    @Test(arguments: [
        ("uidb --version", 0), ("uidb test --help", 0), ("uidb -b -o 'p 1'", 0), ("uidb -b -o nonsense", 1),
        ("uidb -b -o 'quit 9' -o nonsense", 9), ("echo nonsense | uidb", 1), ("uidb --nonsense", 2), ("uidb -s", 2),
        ("uidb -b -s missing.uidb", 2), ("uidb -b missing.storyboard", 2), ("uidb test", 2), ("uidb tset .", 2),
        ("uidb help", 0), ("uidb test home", 2),
        ("uidb -b -o 'view add a' -o 'constraint add a.width == 1' -o 'constraint add a.width == 2' -o layout", 0),
    ])
    func exitStatus(line: String, status: Int32) throws {
        let result = try Sandbox().run(line)
        #expect(result.status == status)
        #expect(result.errors.hasPrefix("error: ") == (status == 1 || status == 2))
    }

    @Test func scriptsAndLinesRunInOrderUpToTheFirstFailure() throws {
        let sandbox = try Sandbox(["a.uidb": "\u{feff}# two\r\n\r\npo 2  \r\n", "b.uidb": "po 4\npo nope\npo 5"])
        let result = try sandbox.run("uidb -b -o 'po 1' -s a.uidb -o 'po 3' -s b.uidb -o 'po 6'")
        #expect(result.output == (1...4).map { "(uidb) po \($0)\n\($0)\n" }.joined() + "(uidb) po nope\n")
        #expect(result.errors.hasPrefix("error: b.uidb:2: "))
    }

    @Test func aPipeGoesOnAfterAFailureUnlessInBatch() throws {
        let sandbox = try Sandbox(["lines": "po 1\nnonsense\n\npo 2"])
        #expect(try sandbox.run("cat lines | uidb").output == "1\n2\n")
        #expect(try sandbox.run("cat lines | uidb -b").output == "1\n")
    }

    @Test func jsonIsOneLineForEachCommandAndNothingElse() throws {
        let sandbox = try Sandbox(["home/.uidbinit": "po 0\n", "a.uidb": "# note\n\npo 1\n"])
        let lines = try sandbox.run("uidb -b --json -o 'command source a.uidb' -o nope").output.split(separator: "\n")
        let records = try lines.map {
            try #require(JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])
        }
        #expect(records.map { $0["command"] as? String } == ["command source a.uidb", "po 1", "nope"])
        #expect(records.map { $0["ok"] as? Bool } == [true, true, false])
    }

    @Test func aBlockComesFromAPipeOrFromItsScript() throws {
        let sandbox = try Sandbox(["lines": "br com add --until END\r\nDONE\r\nEND\r\nb\r\n"])
        let expected = "Breakpoint 1: viewDidLoad\n1: viewDidLoad, hit count = 0\n    DONE\n"
        #expect(try sandbox.run("uidb -Q -o 'b viewDidLoad' < lines").output == expected)
        #expect(try sandbox.run("uidb -bQ -o 'b viewDidLoad' -s lines").output == expected)
    }

    @Test func aStopInBatchIsReportedAndDoesNotWait() throws {
        let result = try Sandbox().run(
            "uidb -bQ -o 'watchpoint set window.alpha' -o 'view set window alpha=0' -o 'po 7'")
        #expect(result.output.hasSuffix("new value: 0\nchanged by: view set window alpha=0 (command 2)\n7\n"))
    }

    @Test func onlyTheInitFileAtHomeRunsAndNeverInAReplay() throws {
        let sandbox = try Sandbox([
            "home/.uidbinit": "command alias mine po 1\npo 2\n", ".uidbinit": "command alias mine po 3\n",
            "a.session": "(uidb) mine\n",
        ])
        #expect(try sandbox.run("uidb -bQ -o mine").output == "1\n")
        #expect(try sandbox.run("uidb -bQx -o mine").status == 1)
        #expect(try sandbox.run("uidb test a.session").output.contains("+ error: 'mine' is not a valid command."))
    }

    @Test func aReplayShowsThePlaceOfADifferenceAndUpdateMendsIt() throws {
        let sandbox = try Sandbox(["deep/a.session": "# sums\n(uidb) po 1 + 1\n3\n\n# more\n(uidb) po 4\n4\n"])
        let result = try sandbox.run("uidb test .")
        #expect(result.status == 1)
        #expect(result.output.hasPrefix("./deep/a.session:3: the output differs\n  (uidb) po 1 + 1\n- 3\n+ 2\n"))
        #expect(try sandbox.run("uidb test --update deep && uidb test deep").status == 0)
        #expect(try sandbox.text(of: "deep/a.session") == "# sums\n(uidb) po 1 + 1\n2\n\n# more\n(uidb) po 4\n4\n")
    }

    @Test func controlCharactersFromAFileNeverReachTheOutput() throws {
        let sandbox = try Sandbox(["a.uidb": "po \"a\u{1b}[2J\u{9b}\"\nb\u{7}d\n"])
        for flags in ["", "--json"] {
            let result = try sandbox.run("uidb -b \(flags) -s a.uidb")
            let text = result.output + result.errors
            #expect(text.contains("[2J"))
            #expect(!text.unicodeScalars.contains { $0.properties.generalCategory == .control && $0 != "\n" })
        }
    }

    @Test func aReaderThatLeavesEndsAnEndlessPipeQuietly() throws {
        let result = try Sandbox().run("yes 'po 1' 2>/dev/null | uidb | head -1; exit ${PIPESTATUS[1]}")
        #expect(result == (0, "1\n", ""))
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: "/dev/full"))) func aFullDiskIsReported() throws {
        let result = try Sandbox().run("uidb -b -o help >/dev/full")
        #expect(result == (2, "", "error: standard output cannot be written: No space left on device\n"))
    }

    @Test func viewsNestedJustUnderTheLimitFitTheStack() throws {
        let views = (1..<990).map { "view add v\($0) --to v\($0 - 1) --frame 1,0,10,10\n" }
        let sandbox = try Sandbox([
            "a.uidb": "view add v0 --frame 0,0,9,9\n" + views.joined()
                + "layout\npviews\nhierarchy\nhittest 5,5\nundo 990\n"
        ])
        #expect(try sandbox.run("uidb -bQ --json -s a.uidb").status == 0)
    }

    @Test func bashCompletesSubcommandsOptionsAndFiles() throws {
        let sandbox = try Sandbox(["a b.uidb": ""])
        let complete = { (words: String) in
            try sandbox.run(
                """
                eval "$(uidb generate bash)"; COMP_WORDS=(uidb \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _uidb; printf '%s|' "${COMPREPLY[@]}"
                """
            ).output
        }
        #expect(try complete("te") == "test|")
        #expect(try complete("test --up") == "--update|")
        #expect(try complete("generate z") == "zsh|")
        #expect(try complete("-s a") == "a b.uidb|")
        #expect(try complete("check --device iphone-se-3,iphone-ai") == "iphone-se-3,iphone-air|")
        #expect(try complete("check --device = iphone-ai") == "iphone-air|")
        #expect(try complete("check --device=iphone-ai") == "--device=iphone-air|")
    }

    @Test func theManPageAndZshKnowTheOptions() throws {
        let sandbox = try Sandbox()
        #expect(try sandbox.run("uidb generate man").output.contains("\\fB\\-Q, \\-\\-source\\-quietly\\fR"))
        #expect(
            try sandbox.run("uidb generate zsh").output.contains(
                "'*--source=[Run the commands in a file, or a Swift file'\\''s top-level code.]:FILE:_files'")
        )
    }
}
