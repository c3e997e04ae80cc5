import UIModel

/// Where a finding lies in one layout of its scene. A finding holds no model, since it stands for many layouts.
package enum FindingSite: Sendable {
    /// With this layout's numbers.
    case conflict(ConflictExplanation)
    case ambiguity(AmbiguityExplanation)
    case views([ViewID])
}

extension Diagnoser {
    package func site(of finding: Finding) -> FindingSite {
        (try? explainedSite(of: finding)) ?? .views(views(in: finding))
    }

    private func explainedSite(of finding: Finding) throws -> FindingSite? {
        let keys = finding.culprits.keys
        if case .conflict = finding.working {
            let conflict = engine.conflicts().first { Set($0.members.map { $0.id(in: model) }).isSuperset(of: keys) }
            return try conflict.map { .conflict(try explain($0, fixLimit: 0)) }
        }
        for var ambiguity in engine.ambiguities() where [model.identity(of: ambiguity.item.object).id] == keys {
            ambiguity.anchors.removeAll { $0.frameField != finding.culprits.aspect }
            if let explanation = try explain([ambiguity], fixLimit: 0).problems.first { return .ambiguity(explanation) }
        }
        return nil
    }

    /// The view on the finding's line, and then those that it blames, but for the ones that hold it.
    private func views(in finding: Finding) -> [ViewID] {
        let onLine = model.screenRoots.flatMap(model.subtree).filter {
            !model[$0].isPrivate && model[$0].identity.origin == finding.origin
        }
        let named = (finding.culprits.keys.isEmpty ? finding.culprits.elements : finding.culprits.keys).compactMap {
            key -> ViewID? in
            if case .constraint(let id) = model.names[key] { return model.owner(of: model[id].equation.first.item) }
            return model.names[key].flatMap(Item.init).map(model.owner)
        }
        guard onLine.count == 1 else { return named }
        return onLine + named.filter { !model.isDescendant(onLine[0], of: $0) }
    }
}
