import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct FixCommandLineTests {
    /// Both margins and a width, which add up to the canvas's 414 alone.
    private static let storyboard = Sketch.storyboard(
        Sketch.view("view", "card", "20,40,374,100"),
        Sketch.place("card", 20, 40) + ["card.width 374", "card.height 100", "main.trailing card.trailing 20"])

    private static func code(_ heights: [Int]) -> String {
        """
        import UIKit
        final class Screen: UIViewController {
            override func viewDidLoad() {
                let box = UIView()
                box.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(box)
                NSLayoutConstraint.activate([
        \(heights.map { "            box.heightAnchor.constraint(equalToConstant: \($0)),\n" }.joined())\
                    box.widthAnchor.constraint(equalToConstant: 50),
                    box.topAnchor.constraint(equalTo: view.topAnchor),
                    box.leadingAnchor.constraint(equalTo: view.leadingAnchor),
                ])
            }
        }
        """
    }

    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox(["My app/Main.storyboard": Self.storyboard, "My app/Screen.swift": Self.code([44, 60])])
        try sandbox.run(
            "git init -q . && git add 'My app' && git -c user.name=t -c user.email=t@example.com commit -qm first")
    }

    @Test func fixWritesWhatItsDryRunPrints() throws {
        let dry = try sandbox.run("uidb check --sweep --fix --dry-run 'My app' >fix.diff")
        #expect(dry.status == 1 && dry.errors.contains("would fix 2 errors in 2 files"))
        #expect(try sandbox.text(of: "My app/Main.storyboard") == Self.storyboard)
        let run = try sandbox.run("uidb check --sweep --fix 'My app'")
        #expect(run.status == 0 && run.output.contains("fixed 2 errors in 2 files"))
        let mended = Self.storyboard.split(separator: "\n").filter { !$0.contains("card-width") }.joined(
            separator: "\n")
        #expect(try sandbox.text(of: "My app/Main.storyboard") == mended)
        // UIKit breaks the later of the two, so that is the one that nobody has seen.
        #expect(try sandbox.text(of: "My app/Screen.swift") == Self.code([44]))
        #expect(try sandbox.run("uidb check --sweep --fix --dry-run 'My app'").output == "")
        #expect(try sandbox.run("git apply -R fix.diff && git diff --quiet").status == 0)
    }

    @Test func aFixForOneDeviceIsTriedOnTheOthers() throws {
        let output = try sandbox.run("uidb check --device iphone-se-3 'My app/Main.storyboard'").output
        #expect(output.contains("fix: constraint deactivate card-width") && !output.contains("constant="))
    }

    @Test func jsonAndSarifCarryTheFixes() throws {
        #expect(try sandbox.run("uidb check --json 'My app/Screen.swift'").output.contains(#""safe":true"#))
        let sarif = try sandbox.run("uidb check --sarif 'My app/Screen.swift'").output
        #expect(sarif.contains(#""deletedRegion":{"endColumn":1,"endLine":10,"startColumn":1,"startLine":9}"#))
    }

    @Test func aBaselineKeepsItsFindingsAsTheyAre() throws {
        try sandbox.run("uidb check --sweep --write-baseline known.json 'My app'")
        #expect(
            try sandbox.run("uidb check --sweep --fix --baseline known.json 'My app' && git diff --quiet").status == 0)
    }

    @Test func aRevisionIsComparedInCodeToo() throws {
        #expect(try sandbox.run("uidb diff --json HEAD").output == "")
        try Data(Self.code([30]).utf8).write(to: URL(fileURLWithPath: sandbox.path("My app/Screen.swift")))
        let run = try sandbox.run("uidb diff HEAD --html page.html")
        #expect(run.output.contains("moved: box  0,0,50,44  to 0,0,50,30"))
        #expect(
            run.output.hasSuffix(
                "1 file changed since HEAD: 1 view moved, 0 added, 0 removed; 0 new findings, 1 fixed\n"))
        let page = try sandbox.text(of: "page.html")
        #expect(page.contains("before, on iphone-16") && page.contains("after, on iphone-16"))
        #expect(try sandbox.run("uidb diff nowhere").errors.contains("neither a file nor a revision"))
    }

    @Test func aFaultThatSeveralFilesShowIsReportedOnceWithItsFix() throws {
        let folder = try Sandbox([
            "App/Screen.swift": Self.code([40, 60]).replacing("final ", with: ""),
            "App/Other.swift": "import UIKit\nclass Other: Screen {}",
        ])
        let output = try folder.run("uidb check --json App").output
        #expect(output.ranges(of: #""rule":"constraint-conflict""#).count == 1 && output.contains(#""safe":true"#))
    }
}
