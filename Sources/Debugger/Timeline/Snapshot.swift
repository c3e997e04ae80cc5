import HierarchyRendering
import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// The laid-out hierarchy as text, for comparing two states of it. Objects are matched by name.
struct Snapshot {
    struct Change: Encodable {
        enum Kind: String, Encodable {
            case added, removed, changed
        }

        var kind: Kind
        var name: String
        var property: String?
        var old: String?
        var new: String?
    }

    private struct Record {
        var name: String
        /// What is said of it when it comes or goes.
        var summary: String
        var properties: KeyValuePairs<String, String>
        /// Its subviews or its children, whose order counts.
        var members: [String] = []
    }

    private var records: [Record] = []

    init(_ runtime: Runtime) throws(CancellationError) {
        let cycle = runtime.cycle
        defer { runtime.cycle = cycle }
        try runtime.runUpdateCycle()
        let model = runtime.model
        let name = { (id: ControllerID?) in id.map(model.name(of:)) ?? "none" }
        records.append(Record(name: "app", summary: "", properties: ["root": name(model.state.rootViewController)]))
        records += model.allControllers.map { id in
            Record(
                name: name(id), summary: model[id].className + (model[id].parent.map { " in \(name($0))" } ?? ""),
                properties: [
                    "parent": name(model[id].parent), "presented": name(model[id].presented),
                    "state": model[id].appearanceState.rawValue,
                ], members: model[id].children.map(model.name(of:)))
        }
        records += model.allViews.filter { !model[$0].isPrivate }.map { Self.record(of: $0, in: model) }
        records += model.allConstraints.map { id in
            let equation = model.text(of: model[id].equation)
            return Record(
                name: model.name(of: id), summary: equation,
                properties: ["equation": equation, "active": String(model[id].isActive)])
        }
    }

    private static func record(of id: ViewID, in model: Model) -> Record {
        let (view, frame) = (model[id], model.geometry.frame(of: id).text)
        // UIKit's own wrappers are left out, so the superview is the nearest view of the app's.
        let superview = model.ancestry(of: id).dropFirst().first { !model[$0].isPrivate }.map(model.name(of:))
        return Record(
            name: model.name(of: id), summary: "\(view.className) \(frame)" + (superview.map { " in \($0)" } ?? ""),
            properties: [
                "superview": superview ?? "none", "frame": frame, "hidden": String(view.isHidden),
                "alpha": view.alpha.text, "interaction": String(view.isUserInteractionEnabled),
                "text": view.content.text.map(\.quotedForCommand) ?? "none",
            ], members: model.subviews(of: id).map(model.name(of:)))
    }

    func changes(to later: Snapshot) -> [Change] {
        let earlier = Dictionary(records.map { ($0.name, $0) }) { first, _ in first }
        let remaining = Set(later.records.map(\.name))
        var changes = records.filter { !remaining.contains($0.name) }
            .map { Change(kind: .removed, name: $0.name, old: $0.summary) }
        for new in later.records {
            guard let old = earlier[new.name] else {
                changes.append(Change(kind: .added, name: new.name, new: new.summary))
                continue
            }
            for (was, now) in zip(old.properties, new.properties) where was != now {
                changes.append(
                    Change(kind: .changed, name: new.name, property: now.key, old: was.value, new: now.value))
            }
            guard old.members != new.members else { continue }
            let (was, now) = (
                old.members.filter(Set(new.members).contains), new.members.filter(Set(old.members).contains)
            )
            if was != now {
                let text = { (names: [String]) in listed(names, limit: 8) }
                changes.append(
                    Change(kind: .changed, name: new.name, property: "order", old: text(was), new: text(now)))
            }
        }
        return changes
    }

    static func lines(for changes: [Change]) -> [String] {
        guard !changes.isEmpty else { return ["the hierarchy and its frames are the same"] }
        return alignedColumns(
            changes.map { change in
                let (old, new) = (change.old ?? "", change.new ?? "")
                return switch change.kind {
                case .added: ["+ \(change.name)", new]
                case .removed: ["- \(change.name)", old]
                case .changed: ["~ \(change.name)", "\(change.property ?? "") \(old) -> \(new)"]
                }
            })
    }
}
