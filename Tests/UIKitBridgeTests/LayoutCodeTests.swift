import ProjectFiles
import SwiftInterpreter
import Testing
import UIKitBridge
import UIRuntime

struct LayoutCodeTests {
    private static let box = """
        let box = UIView()
        box.translatesAutoresizingMaskIntoConstraints = false
        root.view.addSubview(box)

        """

    @Test func everyDeclarationOfTheLibraryParses() throws {
        let faults = try DeepStack.run {
            let runtime = Runtime()
            let code = AppCode(runtime)
            return try withExtendedLifetime((runtime, code)) { try code.interpreter.libraryFaults() }
        }
        #expect(faults == [])
    }

    /// 16 from each side of 393 leaves 361, and the top is 59 + 8.
    @Test(arguments: [
        """
        NSLayoutConstraint.activate([
            box.leadingAnchor.constraint(equalTo: root.view.leadingAnchor, constant: 16),
            root.view.trailingAnchor.constraint(equalTo: box.trailingAnchor, constant: 16),
            box.topAnchor.constraint(equalTo: root.view.safeAreaLayoutGuide.topAnchor, constant: 8),
            box.heightAnchor.constraint(equalToConstant: 40),
        ])
        """,
        """
        box.snp.makeConstraints {
            $0.leading.trailing.equalToSuperview().inset(16)
            $0.top.equalTo(root.view.safeAreaLayoutGuide).offset(8)
            $0.height.equalTo(40)
        }
        """,
        """
        for format in ["H:|-16-[box]-16-|", "V:|-top-[box(40)]"] {
            root.view.addConstraints(NSLayoutConstraint.constraints(
                withVisualFormat: format, metrics: ["top": 67], views: ["box": box]))
        }
        """,
    ])
    func eachSpellingGivesTheSameFrame(constraints: String) throws {
        let text = try printed(Self.box + constraints + "\nroot.view.layoutIfNeeded(); print(box.frame)")
        #expect(text == "(16.0, 67.0, 361.0, 40.0)")
    }

    @Test func snapKitUpdatesAConstantAndRemakesTheRest() throws {
        let text = try printed(
            Self.box + """
                box.snp.makeConstraints { $0.top.left.equalToSuperview(); $0.size.equalTo(10) }
                box.snp.updateConstraints { $0.size.equalTo(30) }
                root.view.layoutIfNeeded(); print(box.frame)
                box.snp.remakeConstraints { $0.edges.equalToSuperview().inset(100) }
                root.view.layoutIfNeeded(); print(box.frame)
                """)
        #expect(text == "(0.0, 0.0, 30.0, 30.0)\n(100.0, 100.0, 193.0, 652.0)")
    }

    @Test func theAppsOverridesSizeAndPlaceItsViews() throws {
        let text = try printed(
            """
            class Badge: UIView {
                let dot = UIView()
                override var intrinsicContentSize: CGSize { CGSize(width: 80, height: 20) }
                override func layoutSubviews() { super.layoutSubviews(); dot.frame = bounds.insetBy(dx: 5, dy: 5) }
            }
            let badge = Badge()
            badge.addSubview(badge.dot)
            let row = UIStackView(arrangedSubviews: [Badge(), badge])
            row.spacing = 4
            root.view.addSubview(row)
            row.snp.makeConstraints { $0.top.left.equalToSuperview() }
            root.view.layoutIfNeeded()
            print(row.frame.size, badge.frame.minX, badge.dot.frame)
            """)
        #expect(text == "(164.0, 20.0) 84.0 (5.0, 5.0, 70.0, 10.0)")
    }

    @Test func aButtonsTitleIsCentredWithinItsInsets() throws {
        let text = try printed(
            Self.box + """
                let button = UIButton(frame: CGRect(x: 0, y: 0, width: 200, height: 40))
                button.setTitle("Go", for: .normal)
                root.view.addSubview(button)
                box.snp.makeConstraints { $0.center.equalTo(button.titleLabel!); $0.size.equalTo(10) }
                button.titleEdgeInsets.left = 40
                root.view.layoutIfNeeded(); print(box.center)
                """)
        #expect(text == "(120.0, 20.0)")
    }

    @Test func aConstraintAcrossTwoHierarchiesStopsTheCodeAsUIKitDoes() {
        let refusal = #expect(throws: Refusal.self) {
            try printed(Self.box + "box.topAnchor.constraint(equalTo: UIView().topAnchor).isActive = true")
        }
        #expect(refusal?.message.contains("common ancestor") == true)
    }

    @Test func stringsAndImagesComeFromTheProject() throws {
        let files = [
            "en.lproj/Localizable.strings": "\u{feff}\"hello\" = \"Hello, %@\";\r\n",
            "A.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "l.svg", "idiom": "universal"}]}"#,
            "A.xcassets/logo.imageset/l.svg": #"<svg viewBox="0 0 48 20"></svg>"#,
            "A.swift": #"func greeting() -> String { String(format: NSLocalizedString("hello", comment: ""), "Ada") }"#,
        ]
        let text = try printed(
            #"print(greeting(), UIImageView(image: UIImage(named: "logo")).frame.size)"#, files: files)
        #expect(text == "Hello, Ada (48.0, 20.0)")
    }
}
