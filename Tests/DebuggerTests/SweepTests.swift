import HierarchyRendering
import LayoutDiagnostics
import ProjectChecking
import ProjectFiles
import TestSupport
import Testing

@testable import Debugger

/// What a sweep tries beyond devices: samples of text, narrow windows, the keyboard, and what code allows.
struct SweepTests {
    private func sweep(
        _ body: String, members: String = "", settings: String = "", files: [String: String] = [:],
        then: (FileCheck) -> Void = { _ in }
    ) throws -> [String] {
        let screen = """
            class Screen: UIViewController {
                let nameLabel = UILabel(), send = UIButton(type: .system), field = UITextField()
                override func viewDidLoad() {
                    send.setTitle("Send", for: .normal)
                    \(body)
                }
                \(members)
            }
            """
        let project = "{ objects = { A = { buildSettings = { \(settings) }; }; }; }"
        let folder = try ScratchFolder(
            ["Screen.swift": screen, "A.xcodeproj/project.pbxproj": project].merging(files) { $1 })
        let check = FileCheck(folder["Screen.swift"], in: .folder(folder.path), options: try CheckOptions("--sweep"))
        then(check)
        return check.findings.map { "\($0.rule) on \($0.whereabouts?.conditions.first ?? "")" }
    }

    private static let row = """
        [nameLabel, send].forEach(view.addSubview)
        nameLabel.text = Account.current.name
        nameLabel.snp.makeConstraints { $0.left.equalTo(16); $0.top.equalTo(100) }
        send.snp.makeConstraints { $0.right.equalTo(-16); $0.centerY.equalTo(nameLabel) };
        """
    private static let fence = "nameLabel.snp.makeConstraints { $0.right.lessThanOrEqualTo(send.snp.left) };"

    @Test func aLongNameRunsIntoItsNeighbourAndTheCommandsShowIt() throws {
        let found = try sweep(Self.row) { check in
            let commands = check.findings.first?.whereabouts?.commands ?? []
            #expect(Session().output(commands.joined(separator: "\n")).contains("overlap by"))
        }
        #expect(found.first == "overlap on iphone-se-3 with long text in nameLabel")
    }

    @Test(arguments: [(751, ["crushed-by-text"]), (750, ["ambiguous-layout"]), (749, [])])
    func onlyANameThatGivesWayIsSound(resistance: Int, rules: [String]) throws {
        let set = "nameLabel.setContentCompressionResistancePriority(.init(\(resistance)), for: .horizontal)"
        #expect(
            try sweep(Self.row + Self.fence + set) == rules.map { $0 + " on iphone-se-3 with long text in nameLabel" })
    }

    /// 16 + 330 + 16 is more than 320, and less than 375.
    @Test(arguments: [
        ("IPHONEOS_DEPLOYMENT_TARGET = 15.0;", "iphone-se-1"), ("IPHONEOS_DEPLOYMENT_TARGET = 16.0;", nil),
        ("TARGETED_DEVICE_FAMILY = 2;", "ipad landscape in Split View at 320"),
        ("TARGETED_DEVICE_FAMILY = 2; INFOPLIST_KEY_UIRequiresFullScreen = YES;", nil),
    ])
    func aWidthOf320IsTriedWhereTheAppMeetsIt(settings: String, condition: String?) throws {
        let body = """
            view.addSubview(send)
            send.snp.makeConstraints { $0.left.right.equalToSuperview().inset(16); $0.top.equalTo(100); $0.width.greaterThanOrEqualTo(330) }
            """
        #expect(try sweep(body, settings: settings) == (condition.map { ["constraint-conflict on \($0)"] } ?? []))
    }

    @Test(arguments: [
        "view.widthAnchor.constraint(equalToConstant: 260).isActive = true",
        "view.translatesAutoresizingMaskIntoConstraints = false",
    ])
    func aControllerThatIsMeantForAContainerIsLeftAlone(body: String) throws {
        #expect(try sweep(body + "; view.backgroundColor = .red") == [])
    }

    @Test func aScreenThatCodeKeepsUprightIsNotTurned() throws {
        let tall = """
            view.addSubview(send)
            send.snp.makeConstraints { $0.left.top.bottom.equalToSuperview(); $0.height.greaterThanOrEqualTo(500) }
            """
        #expect(try sweep(tall) == ["constraint-conflict on iphone-se-3 landscape"])
        let upright = "override var supportedInterfaceOrientations: UIInterfaceOrientationMask { .portrait }"
        #expect(try sweep(tall, members: upright) == [])
    }

    @Test func aFieldUnderTheKeyboardIsFoundUnlessCodeMindsIt() throws {
        let body =
            "view.addSubview(field); field.snp.makeConstraints { $0.left.right.bottom.equalTo(view.safeAreaLayoutGuide) }"
        #expect(try sweep(body) == ["under-keyboard on iphone-se-3 with the keyboard"])
        #expect(try sweep(body, members: "@objc func keyboardWillShow() {}") == [])
    }

    @Test func theLongestTranslationOfAKeyIsTried() throws {
        let body = """
            view.addSubview(nameLabel); nameLabel.text = NSLocalizedString("Go", comment: "")
            nameLabel.snp.makeConstraints { $0.left.top.equalTo(100); $0.width.equalTo(60) }
            """
        let files = [
            "de.lproj/Localizable.strings": #""Go" = "Weitermachen";"#,
            "fr.lproj/Localizable.strings": #""Go" = "Va";"#,
        ]
        #expect(try sweep(body, files: files) == ["text-cut-off on iphone-se-3 de"])
    }

    /// Thirty labels of 20 or so cannot fit in 100, and all resist alike.
    @Test func oneTieIsOneFindingAndAnOldEntryForAnyOfItsViewsHidesIt() throws {
        let labels = (0..<30).map { Sketch.label("l\($0)", "Row", "0,0,50,3") }.joined()
        let stack = Sketch.view(
            "stackView", "s", "0,0,50,100", "axis=\"vertical\"", holding: "<subviews>\(labels)</subviews>")
        let folder = try ScratchFolder([
            "A.storyboard": Sketch.storyboard(stack, Sketch.place("s", 0, 0) + ["s.height 100"]),
            "old.json":
                #"{"version": 1, "findings": [{"file": "A.storyboard", "rule": "ambiguous-layout", "subject": "l7 height"}]}"#,
        ])
        var check = FileCheck(folder["A.storyboard"])
        #expect(check.findings.count == 1)
        #expect(try Baseline(contentsOf: folder["old.json"]).excuse(&check) == 1)
    }

    private func rules(inXib objects: String) throws -> [String] {
        let folder = try ScratchFolder([
            "A.xib": """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" toolsVersion="23504" \
            targetRuntime="iOS.CocoaTouch" useAutolayout="YES"><objects>\(objects)</objects></document>
            """
        ])
        return FileCheck(folder["A.xib"]).findings.map(\.rule)
    }

    private static let edges = [
        "in.top out.top", "out.bottom in.bottom", "in.leading out.leading", "out.trailing in.trailing",
    ]

    @Test(arguments: [(50, ["short-row"]), (60, [])]) func aRowIsAsHighAsItsConstraintsNeed(saved: Int, found: [String])
        throws
    {
        let inner =
            "<subviews>\(Sketch.view("view", "in", "0,0,375,60"))</subviews>"
            + Sketch.constraints(Self.edges + ["in.height 60"])
        let content = Sketch.view(
            "tableViewCellContentView", "out", "0,0,375,60", "key=\"contentView\"", isFramed: true, holding: inner)
        let cell = Sketch.view(
            "tableViewCell", "cell", "0,0,375,60", "rowHeight=\"\(saved)\"", isFramed: true, holding: content)
        #expect(try rules(inXib: cell) == found)
    }

    @Test(arguments: [(300, ["outsized-font"]), (40, [])]) func aShrinkingLabelStillAsksForItsFont(
        size: Int, found: [String]
    ) throws {
        let label = Sketch.view(
            "label", "in", "0,0,30,30", "text=\"A\" minimumScaleFactor=\"0.01\"",
            holding: "<fontDescription key=\"fontDescription\" type=\"system\" pointSize=\"\(size)\"/>")
        let inner = "<subviews>\(label)</subviews>" + Sketch.constraints(Self.edges)
        #expect(try rules(inXib: Sketch.view("view", "out", "0,0,30,30", isFramed: true, holding: inner)) == found)
    }

    @Test func anAnnotationEscapesWhatGitHubWouldRead() {
        let refusal = Refusal("100%\n::error::x", at: Origin(file: "/no/a,b:c.xib", line: 3))
        #expect(Annotation(refusal).line == "::error file=/no/a%2Cb%3Ac.xib,line=3::100%25%0A::error::x")
    }
}
