import Foundation
import Testing

@Suite(.serialized) struct CheckCommandLineTests {
    /// A xib whose box is both 40 and `width` wide.
    private static func xib(width: Int, runtime: String = "iOS.CocoaTouch") -> String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" toolsVersion="23504" targetRuntime="\(runtime)">
        <objects><view id="main"><rect key="frame" x="0" y="0" width="375" height="667"/><subviews>
        <view id="box" translatesAutoresizingMaskIntoConstraints="NO" verifyAmbiguity="off"><constraints>
        <constraint firstAttribute="width" constant="40" id="one"/>
        <constraint firstAttribute="width" constant="\(width)" id="two"/>
        </constraints></view></subviews></view></objects></document>
        """
    }

    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox([
            "good/A.xib": Self.xib(width: 40), "good/de.xcloc/Source Contents/A.xib": Self.xib(width: 50),
            "good/Mac.xib": Self.xib(width: 40, runtime: "MacOSX.Cocoa"),
            "bad/Al's view.xib": Self.xib(width: 50), "torn/A.xib": "<document", "later.json": "{\"version\": 2}",
        ])
    }

    @Test func aViewsErrorIsNotRepeatedAsAWarningWhereAScreenHidesIt() throws {
        let app = try Sandbox([
            "App/Badge.swift": """
            import UIKit
            class Badge: UIView {
                override init(frame: CGRect) {
                    super.init(frame: frame)
                    let dot = UIView()
                    addSubview(dot)
                    dot.snp.makeConstraints { $0.edges.equalToSuperview(); $0.size.equalTo(8); $0.height.equalTo(9) }
                }
            }
            """,
            "App/Page.swift": """
            import UIKit
            class Page: UIViewController {
                override func viewDidLoad() {
                    let badge = Badge()
                    badge.isHidden = true
                    view.addSubview(badge)
                    badge.snp.makeConstraints { $0.center.equalToSuperview() }
                }
            }
            """,
        ])
        #expect(try app.run("uidb check App/Page.swift").output.contains("0 errors, 1 warning"))
        #expect(try app.run("uidb check App").output.contains("1 error, 0 warnings"))
    }

    @Test(arguments: [
        ("check good", 0), ("check bad", 1), ("check bad --disable constraint-conflict", 0), ("check torn bad", 2),
        ("check good/Mac.xib", 2), ("check home", 2), ("check good --disable nope", 2), ("check good --device nope", 2),
        ("check good --language de", 2), ("check good --baseline later.json", 2), ("check good --json --sarif", 2),
        ("check --write-baseline good/A.xib bad", 2), ("diff good/A.xib bad/*", 0), ("diff good/A.xib torn/A.xib", 2),
    ])
    func exitStatus(line: String, status: Int32) throws {
        let result = try sandbox.run("uidb \(line)")
        #expect(result.status == status)
        #expect(result.errors.hasPrefix("error: ") == (status == 2))
    }

    @Test func aBadFileDoesNotEndTheRunAndTheCommandLineOpensTheFinding() throws {
        let lines = try sandbox.run("uidb check torn bad").output.split(separator: "\n")
        #expect(lines.first?.hasPrefix("bad/Al's view.xib:5: error: ") == true)
        let command = try #require(lines.first { $0.hasPrefix("  open: ") }).dropFirst("  open: ".count)
        #expect(try sandbox.run(String(command)).output.contains("\nconstraint-conflict: "))
    }

    @Test func aBaselineExcusesItsFindingsFromAnyFolder() throws {
        #expect(try sandbox.run("uidb check --write-baseline known.json bad").status == 0)
        let result = try sandbox.run("cd bad; uidb check --baseline ../known.json .")
        #expect(result.status == 0)
        #expect(result.output == "checked 1 file in 1 layout: 0 errors, 0 warnings, 1 in the baseline\n")
    }

    @Test func sarifHoldsTheRuleAndThePlace() throws {
        let output = try sandbox.run("uidb check --sarif bad torn").output
        let log = try #require(try JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any])
        #expect(log["version"] as? String == "2.1.0")
        for part in [
            #"{"artifactLocation":{"uri":"bad/Al's%20view.xib"},"region":{"startLine":5}}"#,
            #""ruleId":"constraint-conflict""#, #""executionSuccessful":false"#,
        ] {
            #expect(output.contains(part))
        }
    }
}
