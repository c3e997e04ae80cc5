import Foundation
import Testing

/// What a run must not lose or damage: files, history, killed sessions and the terminal.
struct KeepingTests {
    private static func xib(id: String) -> String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch" useAutolayout="YES"><objects>
        <view id="\(id)"><rect key="frame" x="0" y="0" width="90" height="90"/><subviews>
        <view id="in\(id)" translatesAutoresizingMaskIntoConstraints="NO"><constraints>
        <constraint firstAttribute="width" constant="9" id="k"/></constraints></view></subviews></view></objects></document>
        """
    }

    @Test func aRunThatFailsLeavesItsBaselineAlone() throws {
        let sandbox = try Sandbox(["A.xib": Self.xib(id: "top")])
        #expect(try sandbox.run("uidb check --write-baseline b.json A.xib").status == 0)
        let written = try sandbox.text(of: "b.json")
        #expect(try sandbox.run("uidb check --write-baseline b.json Missing.xib").status == 2)
        #expect(try sandbox.text(of: "b.json") == written && written.contains("intop"))
    }

    @Test(arguments: ["x'\u{301};touch RAN;'\u{301}", "x$(touch RAN)", "x&#10;::error::forged"])
    func anIDStaysText(id: String) throws {
        let sandbox = try Sandbox(["A.xib": Self.xib(id: id)])
        let report = try sandbox.run("uidb check A.xib").output.split(separator: "\n")
        #expect(!report.contains { $0.hasPrefix("::") })
        let line = try #require(report.first { $0.hasPrefix("  open: ") }).dropFirst("  open: ".count)
        #expect(try sandbox.run(String(line)).output.contains("opened A.xib"))
        #expect(!FileManager.default.fileExists(atPath: sandbox.path("RAN")))
    }

    @Test func eachKilledSessionWaitsUntilItIsRecovered() throws {
        let sandbox = try Sandbox()
        for name in ["older", "newer"] {
            let terminal = try PseudoTerminal(in: sandbox)
            try terminal.atPrompt("view add \(name)\r")
            try terminal.expect("(uidb) ")
            try terminal.kill()
        }
        for name in ["newer", "older"] {
            #expect(try sandbox.run("uidb -bQ -o 'session recover' -o 'po \(name)'").status == 0)
        }
    }

    @Test func twoPromptsKeepEachOthersHistory() throws {
        let sandbox = try Sandbox()
        let terminals = try [PseudoTerminal(in: sandbox), PseudoTerminal(in: sandbox)]
        let lines = [100..<130, 200..<230].map { $0.map { "#\($0)" } }
        for terminal in terminals { try terminal.expect("(uidb) ") }
        for (terminal, typed) in zip(terminals, lines) {
            try terminal.type((typed + ["quit\r"]).joined(separator: "\r"))
        }
        for terminal in terminals { #expect(try terminal.exitStatus() == 0) }
        #expect(
            Set(try sandbox.text(of: "home/.uidb/history").split(separator: "\n").map(String.init)).isSuperset(
                of: lines.joined()))
    }

    @Test(arguments: [SIGTERM, SIGHUP]) func aSignalGivesTheTerminalBack(signal: Int32) throws {
        let terminal = try PseudoTerminal()
        try terminal.atPrompt("view")
        try terminal.expect("view")
        try terminal.kill(with: signal)
        #expect(terminal.isInLineMode)
    }

    /// `dash` is the shell that repairs nothing by itself.
    @Test(.enabled(if: FileManager.default.fileExists(atPath: "/bin/dash"))) func suspendingGivesTheTerminalBack()
        throws
    {
        let terminal = try PseudoTerminal(
            ["-i"], environment: ["UIDB": "/bin/dash", "PS1": "shell>", "TOOL": Sandbox.binary])
        try terminal.expect("shell>")
        try terminal.type("\"$TOOL\" -X\n")
        try terminal.atPrompt("po 6 *")
        try terminal.expect("po 6 *")
        // libedit draws the line again only if it was waiting for a key, as it always is by the time a person presses one.
        Thread.sleep(forTimeInterval: 0.3)
        try terminal.type("\u{1a}")
        try terminal.expect("shell>")
        #expect(terminal.isInLineMode)
        try terminal.type("fg\n")
        try terminal.expect("po 6 *")
        try terminal.type(" 7\r")
        try terminal.expect("42")
    }

    @Test func keysWithNoUseLeaveNothingInTheLine() throws {
        let terminal = try PseudoTerminal()
        try terminal.atPrompt("p 1\u{1b}[6~2\u{1b}[15;2~3\u{1b}[1;6A4\r")
        try terminal.expect("$0 = 1234")
    }
}
