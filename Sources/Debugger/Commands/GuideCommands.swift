import ProjectFiles
import UIModel

extension Command {
    static let guideCommands = [addGuide, removeGuide]

    private static let addGuide = Command(
        "guide add", summary: "Add a layout guide: a rectangle that constraints can use and nobody sees.",
        arguments: [Argument("NAME", .free)],
        options: [Option("to", Argument("VIEW", .view), help: "Its owner. The root controller's view unless given.")],
        example: ["guide add column", "constraint pin column --to superview.readable"]
    ) { session, call in
        let owner = try call[option: "to"].map(session.view) ?? session.defaultSuperview()
        _ = try call[0].blaming {
            try session.model.addGuide(Guide(Identity(key: session.newName(call[0])), owner: owner))
        }
        return Reply()
    }

    private static let removeGuide = Command(
        "guide remove", summary: "Remove a layout guide and its constraints.", arguments: [Argument("GUIDE", .item)],
        example: ["guide add column", "guide remove column"]
    ) { session, call in
        guard case .guide(let guide) = try session.object(call[0]) else {
            throw call[0].refusal("'\(call[0].text)' is not a guide of the app's own")
        }
        let names = session.model.removeGuide(guide).map(session.model.name)
        return Reply(names.isEmpty ? "" : "removed \(listed(names, limit: 8))")
    }
}
