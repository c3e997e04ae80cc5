import ProjectFiles
import UIModel

/// A change that was tried and found to clear a problem. It becomes commands, or a patch, only when it is printed.
package struct Fix: Equatable, Sendable, ObjectNames {
    package let remedies: [Remedy]
    /// The name and the source of each object that they mention, since a finding outlives its model.
    package let identities: [Object: Identity]
    /// What it does, such as "card grows by 18".
    package var effect: String
    /// Made on request, by whoever has the files.
    package var patch: Patch?
    /// Whether the patched files have been read again, and have lost the finding and gained none.
    package var isSafe = false
    /// How much of what its author wrote it gives up: 0 is least.
    var sacrifice = 0
    /// What tells a constraint with no name from the others that the same call made.
    private let anchors: [ConstraintID: Anchor]

    package init(_ remedies: [Remedy], in model: Model, effect: String) {
        (self.remedies, self.effect) = (remedies, effect)
        var (objects, anchors) = (remedies.flatMap(\.objects), [ConstraintID: Anchor]())
        for case .constraint(let id) in objects { anchors[id] = model[id].equation.first }
        objects += anchors.values.map(\.item.object)
        for case .systemGuide(let view, _) in objects { objects.append(.view(view)) }
        // Commands need names that can be typed.
        let describes = model.describesUnnamedViews
        model.describesUnnamedViews = false
        identities = Dictionary(objects.map { ($0, model.identity(of: $0)) }) { first, _ in first }
        model.describesUnnamedViews = describes
        self.anchors = anchors
    }

    package func name(of object: Object) -> String { identities[object]?.name ?? "" }

    /// The same remedies in another layout of the scene, or `nil` where that lacks one of their objects.
    func remedies(in model: Model) -> [Remedy]? {
        func isAlike(_ object: Object, _ other: Object) -> Bool {
            let (old, new) = (identities[object], model.identity(of: other))
            return new.exists && old?.source?.bytes == new.source?.bytes && old?.trace == new.trace
        }
        func view(_ id: ViewID) -> ViewID? {
            guard let key = identities[.view(id)]?.key else {
                return model.allViews.first { isAlike(.view(id), .view($0)) && model[$0].identity.source != nil }
            }
            if case .view(let other) = model.names[key], isAlike(.view(id), .view(other)) { return other }
            return nil
        }
        func anchor(_ anchor: Anchor) -> Anchor? {
            let item: Item? =
                switch anchor.item {
                case .view(let id): view(id).map(Item.view)
                case .system(let id, let guide): view(id).map { .system($0, guide) }
                case .guide(let id): model.allGuides.first { isAlike(.guide(id), .guide($0)) }.map(Item.guide)
                case .spacer: nil
                }
            return item.map { Anchor($0, anchor.attribute) }
        }
        func constraint(_ id: ConstraintID) -> ConstraintID? {
            guard let first = anchors[id].flatMap(anchor) else { return nil }
            return model.constraints(mentioning: model.owner(of: first.item)).first {
                model[$0].equation.first == first && isAlike(.constraint(id), .constraint($0))
                    && (model[$0].identity.source != nil || model[$0].identity.key == identities[.constraint(id)]?.key)
            }
        }
        let found = remedies.compactMap { remedy -> Remedy? in
            switch remedy {
            case .set(let id, let setting): return view(id).map { .set($0, setting) }
            case .adjust(let id, let setting): return constraint(id).map { .adjust($0, setting) }
            case .deactivate(let id): return constraint(id).map(Remedy.deactivate)
            case .bringToFront(let id): return view(id).map(Remedy.bringToFront)
            case .add(var equation):
                let second = equation.second.flatMap(anchor)
                guard let first = anchor(equation.first), (second == nil) == (equation.second == nil) else {
                    return nil
                }
                (equation.first, equation.second) = (first, second)
                return .add(equation)
            case .lift, .hideKeyboard: return nil
            }
        }
        return found.count == remedies.count ? found : nil
    }
}
