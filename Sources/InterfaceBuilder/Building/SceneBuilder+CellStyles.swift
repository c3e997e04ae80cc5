import ProjectFiles
import UIModel

/// The labels and image of a built-in cell style, which UIKit places in code and Xcode saves for one width alone.
///
/// Assumed, from the frames that Xcode saves: each keeps its height and its distance from the leading edge, but for
/// the detail of a Right Detail cell, which keeps to the trailing edge and is cut off before the title is.
extension SceneBuilder {
    func placeViewsOfCellStyles() throws(Refusal) {
        for (cell, _) in made where cell.tag == "tableViewCell" {
            let style = cell["style"]?.replacing("IBUITableViewCellStyle", with: "")
            let (title, detail) = (release("textLabel", of: cell), release("detailTextLabel", of: cell))
            if let image = release("imageView", of: cell) { try hold(image, [.top, .height, .leading, .width]) }
            if let title {
                try hold(title, [.top, .height, .leading] + (style == "Value2" ? [.width] : []))
                if style != "Value2" { try holdTrailing(of: title, style == "Default" ? .equal : .lessThanOrEqual) }
            }
            guard let detail else { continue }
            try hold(detail, [.top, .height] + (style == "Value1" ? [] : [.leading]))
            try holdTrailing(of: detail, style == "Value1" ? .equal : .lessThanOrEqual)
            guard style == "Value1", let title else { continue }
            let resistance = max(model[title].resistance.horizontal - 1, 1)
            model.update(detail) { $0.resistance.horizontal = resistance }
            try encapsulate(
                title, "Gap",
                Equation(
                    Anchor(title, .trailing), .lessThanOrEqual, Anchor(detail, .leading), constant: -6, priority: 998))
        }
    }

    /// Hands the view that the cell's attribute names from its frame over to constraints.
    private func release(_ attribute: String, of cell: Element) -> ViewID? {
        guard case .view(let id)? = cell[attribute].flatMap({ items[$0] }), model[id].placement == .frame,
            model.superview(of: id) != nil
        else { return nil }
        model.update(id) { ($0.placement, $0.superviewSize) = (.constraints, nil) }
        return id
    }

    private func hold(_ view: ViewID, _ attributes: [Attribute]) throws(Refusal) {
        guard let content = model.superview(of: view) else { return }
        let frame = model[view].frame
        let saved: [(Attribute, name: String, Anchor?, Double)] = [
            (.top, "Top", Anchor(content, .top), frame.minY), (.height, "Height", nil, frame.height),
            (.leading, "Left", Anchor(content, .leading), frame.minX), (.width, "Width", nil, frame.width),
        ]
        for (attribute, name, other, constant) in saved where attributes.contains(attribute) {
            try encapsulate(view, name, Equation(Anchor(view, attribute), .equal, other, constant: constant))
        }
    }

    private func holdTrailing(of label: ViewID, _ relation: Relation) throws(Refusal) {
        guard let content = model.superview(of: label) else { return }
        // A label that did not reach the margin says nothing of it, and no margin is over 20.
        let gap = model[content].frame.width - model[label].frame.maxX
        let margin = (0...20).contains(gap) ? gap : 16
        try encapsulate(
            label, "Right",
            Equation(Anchor(label, .trailing), relation, Anchor(content, .trailing), constant: -margin, priority: 999))
    }
}
