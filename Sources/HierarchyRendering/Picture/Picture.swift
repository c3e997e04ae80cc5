import ProjectFiles
import UIModel

/// A laid-out hierarchy at one moment. The wireframe, the SVG and the page are all drawn from it, and it holds no model.
///
/// Its points are those of the screen. Roots that are not the window stand side by side.
package struct Picture: Sendable {
    /// One view.
    struct Layer: Sendable {
        var view: ViewID
        var name: String
        var className: String
        var kind: ViewKind
        var isPrivate: Bool
        /// A label's or field's text, or a button's title.
        var text: String?
        var parent: Int?

        /// From points measured from the view's top left corner, whatever its content offset, to the picture's.
        var transform: Transform
        var size: Size
        /// What its superviews cut it to.
        var clip: Clip?
        /// With its superviews'.
        var opacity: Double
        /// Whether it or a superview is hidden.
        var isHidden: Bool

        /// What it draws, measured from its top left corner.
        var shapes: [Shape] = []
        /// Whether it hides what is behind it.
        var isOpaque = false
        /// What its content is seen against, where it has content but no colour of its own.
        var pane: Color?
        var border: Color?
        var borderWidth: Double
        var isInConflict = false
        var isAmbiguous = false

        var facts: [Fact] = []
        /// Places in `rules`.
        var rules: [Int] = []
        /// The next responder; see `responders`.
        var next: Int?

        var box: Rect { transform.apply(to: Rect(size: size)) }
        var isAppsOwn: Bool { !isPrivate && kind != .window }
        var isVisible: Bool { !isHidden && opacity > 0.01 }
    }

    struct Clip: Equatable, Sendable {
        var rect: Rect
        var radius = 0.0
    }

    /// A responder that is not among the layers: a controller, the scene, the application or its delegate.
    struct Responder: Sendable {
        var name: String
        var className: String
        var isController = false
        /// Of a controller: its root view if that is in the picture, and its parent or presenter.
        var layer: Int?
        var parent: Int?
        var next: Int?
        var facts: [Fact] = []
    }

    /// A line of the inspector.
    struct Fact: Sendable {
        var name: String
        var value: String
    }

    /// A constraint of the app's, or one that UIKit makes.
    struct DrawnConstraint: Sendable {
        var name: String
        var equation: String
        var origin: String?
        /// How far it misses, where it does.
        var remark: String?
        var isBroken: Bool
        var isGenerated: Bool
        var dimension: Dimension?
    }

    /// What the picture covers.
    var bounds = Rect.zero
    /// The screen, where the first root is a window.
    var environment: Environment?
    var isDark = false
    /// Depth first, and back to front.
    var layers: [Layer] = []
    /// Numbered on from the last layer, so that one number names either.
    var responders: [Responder] = []
    var rules: [DrawnConstraint] = []
    /// That of the frontmost controller, or else of the first root.
    var safeArea: Rect?
    /// The axis that a log says nothing of, on which the views are given room only so that they can be seen.
    var unknownAxis: Axis?
    var selection: Int?
    package internal(set) var problems: [Callout] = []
    /// Whether there are more problems than are explained.
    var isCutShort = false

    /// `12 views, 1 conflict, 2 ambiguous`, counting the app's own views.
    package var summary: String {
        let (conflicts, ambiguous) = (rules.count(where: \.isBroken), layers.count(where: \.isAmbiguous))
        return
            "\(counted(layers.count(where: \.isAppsOwn), "view")), \(counted(conflicts, "conflict")), \(ambiguous) ambiguous"
    }

    /// Names the outermost views that lie wholly off the screen, and cannot be scrolled to, so that no one takes the
    /// picture to be all there is.
    var offScreenNote: String? {
        var (isSettled, names) = ([Bool](), [String]())
        for layer in layers {
            let isPassedOver = layer.parent.map { isSettled[$0] } ?? false
            let isOff =
                !isPassedOver && layer.isAppsOwn && layer.isVisible && !layer.box.isEmpty
                && layer.box.intersection(bounds) == nil
            if isOff { names.append(layer.name) }
            isSettled.append(isPassedOver || isOff || layer.kind.isScrollView)
        }
        return names.isEmpty ? nil : "outside the picture: \(listed(names, limit: 3))"
    }

    /// The device, or the views at the top, and the size.
    package var caption: String {
        let size = "\(bounds.width.text) × \(bounds.height.text)"
        guard let environment else {
            if bounds.size == .zero, let root = layers.first {
                return "\(root.name) has no size, or none that is known"
            }
            if let unknownAxis { return "\(layers[0].name); the \(Attribute.size(unknownAxis))s are not known" }
            return "\(listed(layers.filter { $0.parent == nil }.map(\.name), limit: 3)), \(size)"
        }
        let traits = [
            environment.device.name, environment.isLandscape ? "landscape" : nil,
            environment.direction == .rightToLeft ? "right to left" : nil, environment.isDark ? "dark" : nil,
            environment.textSize == .large ? nil : "text \(environment.textSize.rawValue)", size,
        ]
        return traits.compactMap { $0 }.joined(separator: ", ")
    }
}
