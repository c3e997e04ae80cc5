import ProjectFiles
import UIModel

/// An equation that layout obeys: one of the app's constraints, or one that UIKit makes for itself.
package struct LayoutRule: Hashable, Sendable {
    package enum Source: Hashable, Sendable {
        case constraint(ConstraintID)
        /// The frame and autoresizing mask of a view that constraints do not place.
        case frame(ViewID)
        case hugging(ViewID)
        case resistance(ViewID)
        case stack(ViewID, StackRole)
        /// The target of `systemLayoutSizeFitting`.
        case fitting(ViewID)
        /// The frame that the view was last seen with, which fills in what nothing else decides.
        case lastFrame(ViewID)
    }

    package var equation: Equation
    package var source: Source

    package init(_ equation: Equation, _ source: Source) {
        self.equation = equation
        self.source = source
    }

    package init(_ id: ConstraintID, in model: Model) {
        self.init(model[id].equation, .constraint(id))
    }

    package var constraint: ConstraintID? {
        if case .constraint(let id) = source { id } else { nil }
    }

    /// The view whose hugging or resistance this is.
    package var intrinsicView: ViewID? {
        switch source {
        case .hugging(let view), .resistance(let view): view
        default: nil
        }
    }

    /// Built in, and so never the one that is broken.
    package var isFact: Bool {
        if case .frame = source { true } else { false }
    }

    /// Whether it speaks of frames, where constraints speak of alignment rectangles.
    var ignoresAlignmentInsets: Bool {
        switch source {
        case .frame, .fitting, .lastFrame: true
        case .constraint, .hugging, .resistance, .stack: false
        }
    }

    /// What JSON calls the rule: a constraint's id, or a name such as `UISV-spacing(b.leading)`.
    package func id(in model: Model) -> String {
        if let constraint { return model[constraint].identity.id }
        return
            "\(name(in: model))(\(model.identity(of: equation.first.item.object).id).\(equation.first.attribute.rawValue))"
    }

    package func name(in model: Model) -> String {
        switch source {
        case .constraint(let id): model.name(of: id)
        case .frame, .lastFrame: "frame"
        case .hugging: "hugging"
        case .resistance: "resistance"
        case .stack(_, let role): "UISV-\(role.rawValue)"
        case .fitting: "fitting"
        }
    }

    /// Where the constraint was made, or else the view that gives rise to the rule.
    package func origin(in model: Model) -> Origin? {
        switch source {
        case .constraint(let id): model[id].identity.origin
        case .frame(let view), .hugging(let view), .resistance(let view), .stack(let view, _), .fitting(let view),
            .lastFrame(let view):
            model[view].identity.origin
        }
    }
}

/// The identifiers of a stack view's constraints, without their `UISV-`.
package enum StackRole: String, Sendable {
    case canvasConnection = "canvas-connection"
    case canvasFit = "canvas-fit"
    case spacing
    case spacingHidden = "spacing-hidden"
    case hiding
    case fillEqually = "fill-equally"
    case fillProportionally = "fill-proportionally"
    case distributingEdge = "distributing-edge"
    case textWidthDisambiguation = "text-width-disambiguation"
    case alignment
    case spanningBoundary = "spanning-boundary"
    case spanningFit = "spanning-fit"
    case ambiguitySuppression = "ambiguity-suppression"
}
