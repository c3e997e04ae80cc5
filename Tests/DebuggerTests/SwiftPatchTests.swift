import ProjectFiles
import TestSupport
import Testing

@testable import Debugger

struct SwiftPatchTests {
    /// A controller with a card and a label, whose `viewDidLoad` ends with the body.
    private static func screen(_ body: String, members: String = "") -> String {
        """
        import UIKit
        let gap: CGFloat = 12
        final class Screen: UIViewController {
            let card = UIView()
            let name = UILabel()
        \(members)
            override func viewDidLoad() {
                card.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(card)
                view.addSubview(name)
        \(body.split(separator: "\n").map { "        \($0)" }.joined(separator: "\n"))
            }
        }

        """
    }

    /// The file after the commands and `patch --write`. `K` is the constraint on the card's width, or on `attribute`.
    private func patched(_ text: String, _ commands: String, attribute: String = "width") throws -> (
        text: String, said: String
    ) {
        let folder = try ScratchFolder(["Screen.swift": text])
        let session = Session(folder: folder.path)
        session.output("open Screen.swift")
        let model = session.model
        let id = model.allConstraints.first { model.text(of: model[$0].equation.first) == "card.\(attribute)" }
        session.output(commands.replacing("K", with: id.map(model.name) ?? "K"))
        let said = session.output("patch --write")
        return (String(decoding: try InputFile.data(at: folder["Screen.swift"]), as: UTF8.self), said)
    }

    @Test func settingsAreWrittenAsUIKitSpellsThem() throws {
        let text = Self.screen("view.addSubview(send)", members: "    let send = UIButton()")
        let patched = try patched(text, "view set card direction=rtl\nview set send lines=0").text
        #expect(patched.contains("card.semanticContentAttribute = .forceRightToLeft"))
        #expect(patched.contains("send.titleLabel?.numberOfLines = 0"))
    }

    private static let listed = """
        NSLayoutConstraint.activate([
            card.topAnchor.constraint(equalTo: view.topAnchor),
            card.widthAnchor.constraint(equalToConstant: 80), // as drawn
            card.heightAnchor.constraint(equalToConstant: 80)
        ])
        """
    private static let made = """
        card.snp.makeConstraints { make in
            make.trailing.equalToSuperview().inset(16)
            make.width.equalTo(80)
        }
        """

    @Test(arguments: [
        (listed, "width", "constraint set K constant=96.5", "equalToConstant: 80), //", "equalToConstant: 96.5), //"),
        (listed, "top", "constraint set K constant=-4", "view.topAnchor)", "view.topAnchor, constant: -4)"),
        (
            listed, "width", "constraint set K relation=<=", "widthAnchor.constraint(equalTo",
            "widthAnchor.constraint(lessThanOrEqualTo"
        ),
        (
            listed, "width", "constraint remove K",
            "    card.widthAnchor.constraint(equalToConstant: 80), // as drawn\n", ""
        ),
        (listed, "height", "constraint deactivate K", "    card.heightAnchor.constraint(equalToConstant: 80)\n", ""),
        (
            listed, "width", "constraint add card.leading >= superview.safeArea + 8", "    card.heightAnchor",
            "    card.leadingAnchor.constraint(greaterThanOrEqualTo: view.safeAreaLayoutGuide.leadingAnchor, constant: 8),\n    card.heightAnchor"
        ),
        (made, "trailing", "constraint set K constant=-24", "inset(16)", "inset(24)"),
        (
            made, "width", "constraint set K constant=60 priority=999 relation=>=", "equalTo(80)",
            "greaterThanOrEqualTo(60).priority(999)"
        ),
        (made, "width", "constraint remove K", "    make.width.equalTo(80)\n", ""),
        (
            made, "width", "constraint add card.top == name.bottom + 4", "equalTo(80)\n",
            "equalTo(80)\n    make.top.equalTo(name.snp.bottom).offset(4)\n"
        ),
        (
            "card.widthAnchor.constraint(equalToConstant: 80).isActive = true", "width",
            "constraint set K priority=750 constant=70",
            "card.widthAnchor.constraint(equalToConstant: 80).isActive",
            "let cardWidth = card.widthAnchor.constraint(equalToConstant: 70)\ncardWidth.priority = .defaultHigh\ncardWidth.isActive"
        ),
        (
            "let wide = card.widthAnchor.constraint(equalToConstant: 80)\nwide.isActive = true", "width",
            "constraint set K priority=999",
            "wide.isActive", "wide.priority = UILayoutPriority(999)\nwide.isActive"
        ),
        ("name.numberOfLines = 2", "width", "view set name lines=0", "= 2", "= 0"),
        (
            "name.text = \"Fern\"", "width", "view set name translates=false", "\"Fern\"",
            "\"Fern\"\nname.translatesAutoresizingMaskIntoConstraints = false"
        ),
        (
            "name.text = \"Fern\"", "width", "name.setContentHuggingPriority(.required, for: .vertical)", "\"Fern\"",
            "\"Fern\"\nname.setContentHuggingPriority(.required, for: .vertical)"
        ),
    ])
    func anEditChangesOnlyItsOwnCode(body: String, attribute: String, command: String, old: String, new: String) throws
    {
        let result = try patched(Self.screen(body), command, attribute: attribute)
        #expect(result.said == "wrote Screen.swift")
        #expect(result.text == Self.screen(body.replacing(old, with: new)))
    }

    @Test(arguments: [
        ("card.widthAnchor.constraint(equalToConstant: gap).isActive = true", "", "its value is gap"),
        ("card.snp.makeConstraints { $0.size.equalTo(80) }", "", "the same call makes 1 other constraint"),
        (
            "for one in [card, name] { one.widthAnchor.constraint(equalToConstant: 80).isActive = true }", "",
            "1 other constraint"
        ),
        (
            "size(card)",
            "func size(_ one: UIView) { one.widthAnchor.constraint(equalToConstant: 80).isActive = true }",
            "in a helper"
        ),
        (
            "let wide = card.widthAnchor.constraint(equalToConstant: 80)\nwide.isActive = true\nwide.constant = 90", "",
            "other code changes it"
        ),
    ])
    func whatOthersShareIsLeftToPaste(body: String, members: String, reason: String) throws {
        let text = Self.screen(body, members: members)
        let result = try patched(text, "constraint set K constant=200")
        #expect(result.text == text)
        #expect(
            result.said.contains(reason) && result.said.contains("by hand at Screen.swift:")
                && result.said.contains("200)"))
    }

    @Test func aLineThatMakesSeveralTakesAnEditOfThemAll() throws {
        let text = Self.screen("card.snp.makeConstraints { $0.size.equalTo(80) }")
        let result = try patched(text, "for one in card.constraints { one.constant = 64 }")
        #expect(result.text == text.replacing("80", with: "64"))
    }

    @Test func aByteOrderMarkAndLineEndsAreKept() throws {
        let saved = { (body: String) in "\u{feff}" + Self.screen(body).replacing("\n", with: "\r\n") }
        let result = try patched(saved("name.text = \"Größe\""), "view set name lines=3")
        #expect(Array(result.text.utf8) == Array(saved("name.text = \"Größe\"\nname.numberOfLines = 3").utf8))
    }

    @Test func aViewThatAClosureMakesIsSetUpThere() throws {
        let members = { (more: String) in
            "    let note: UILabel = {\n        let label = UILabel()\n\(more)        return label\n    }()"
        }
        let result = try patched(Self.screen("view.addSubview(note)", members: members("")), "view set note lines=0")
        #expect(
            result.text == Self.screen("view.addSubview(note)", members: members("        label.numberOfLines = 0\n")))
    }

    @Test func whatTheAppsCodeDoesIsNoEdit() throws {
        let text = Self.screen("name.numberOfLines = 1", members: "func expand() { name.numberOfLines = 0 }")
        let result = try patched(text, "Screen().expand()")
        #expect(result.text == text)
        #expect(
            result.said
                == "not in a file: 'Screen().expand()' ran the app's code, so its changes are not taken for edits")
    }
}
