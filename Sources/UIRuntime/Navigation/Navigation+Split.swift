import ProjectFiles
import UIModel

extension Navigation {
    /// `showDetailViewController(_:sender:)`. Returns what was done.
    package func showDetail(_ id: ControllerID, from sender: ControllerID) throws(Refusal) -> [Happening] {
        guard let split = model.ancestry(of: sender).first(where: { model[$0].kind == .split }),
            let primary = model[split].children.first
        else { return try present(id, from: sender, .noSplitView(around: sender)) }
        guard model.isCollapsed(split) else {
            let others = model[split].children.count > 1 ? model[split].children.dropLast() : [primary]
            try runtime.containment.setChildren(others + [id], of: split)
            return [.becameDetail(id, of: split)]
        }
        guard model[primary].kind == .navigation else {
            return try present(id, from: sender, .collapsed(split: split))
        }
        try runtime.containment.setChildren(model[primary].children + [id], of: primary)
        model.update(split) { $0.collapsedColumns = [id] }
        return [.pushed(id, on: primary, collapsedSplit: split)]
    }

    /// Documented: `show` replaces the column that it comes from, or is presented when there is only one column.
    func show(_ id: ControllerID, asPrimaryOf split: ControllerID, from sender: ControllerID) throws(Refusal)
        -> [Happening]
    {
        var columns = model[split].children
        guard !model.isCollapsed(split), !columns.isEmpty else {
            return try present(id, from: sender, .collapsed(split: split))
        }
        let index = model.ancestry(of: sender).lazy.compactMap(columns.firstIndex).first ?? 0
        let replaced = columns[index]
        columns[index] = id
        try runtime.containment.setChildren(columns, of: split)
        return [.replaced(replaced, by: id, in: split)]
    }

    /// Documented, for a split controller with no delegate: collapsing pushes the other columns onto a first one that is
    /// a navigation controller, and expanding takes them back.
    func adaptColumns(of id: ControllerID) throws(Refusal) {
        guard model[id].kind == .split, let primary = model[id].children.first, model[primary].kind == .navigation
        else {
            return
        }
        if model.isCollapsed(id) {
            let columns = Array(model[id].children.dropFirst())
            guard !columns.isEmpty else { return }
            model.update(id) { $0.collapsedColumns = columns }
            let isHandled = columns.last.map { runtime.hooks?.collapses($0, onto: primary, in: id) == true } ?? false
            try runtime.containment.setChildren([primary], of: id)
            if isHandled { return }
            try runtime.containment.setChildren(model[primary].children + columns, of: primary)
        } else if !model[id].collapsedColumns.isEmpty {
            // One that was popped comes back too, unless it has found another place since.
            let columns = model[id].collapsedColumns.filter { column in
                model[column].parent == primary || model.isUnattached(column) && model[column].identity.exists
            }
            model.update(id) { $0.collapsedColumns = [] }
            try runtime.containment.setChildren(model[primary].children.filter { !columns.contains($0) }, of: primary)
            try runtime.containment.setChildren(Array((model[id].children + columns).prefix(3)), of: id)
        }
    }

    func adaptColumnsIfShowing(of id: ControllerID) throws(Refusal) {
        if model[id].appearanceState.isShowing { try adaptColumns(of: id) }
    }
}
