import LayoutEngine
import UIModel

/// What an expression gives.
enum Value: Sendable {
    /// What a statement gives, which prints as nothing at all.
    case void
    /// `nil`.
    case nothing
    case boolean(Bool)
    case integer(Int)
    case number(Double)
    case string(String)
    /// Lines that are printed as they are, such as a hierarchy.
    case report(String)
    /// A case of an enumeration, with all its cases where they are known, so that a misspelt one is caught.
    case symbol(String, among: [String])
    case shape(Shape)
    case color(Color)
    case object(Object)
    /// A constraint that UIKit makes for itself, which is no object of the model.
    case rule(LayoutRule)
    /// It never holds another list.
    case list([Value])
    /// A class, by name.
    case type(String)
    /// Stands for `UIDevice`, `UIScreen` and the screen's traits.
    case device
    /// The traits of a controller or a view: the device's, but for the width, which a container can make compact.
    case traits(width: SizeClass)

    /// `UIView.noIntrinsicMetric`.
    static let noIntrinsicMetric = -1.0

    var number: Double? {
        switch self {
        case .integer(let integer): Double(integer)
        case .number(let number): number
        default: nil
        }
    }

    /// The numbers of a shape, or of a list that holds nothing else.
    var numbers: [Double]? {
        switch self {
        case .shape(let shape): shape.numbers
        case .list(let elements): elements.allSatisfy { $0.number != nil } ? elements.compactMap(\.number) : nil
        default: nil
        }
    }

    /// The text of anything that compares as text.
    var string: String? {
        switch self {
        case .string(let text), .report(let text), .symbol(let text, _), .type(let text): text
        default: nil
        }
    }
}

extension Value {
    init(_ text: String?) { self = text.map(Value.string) ?? .nothing }
    init(_ object: Object?) { self = object.map(Value.object) ?? .nothing }
    init(_ objects: [Object]) { self = .list(objects.map(Value.object)) }
    init(_ point: Point) { self = .shape(Shape(.point, [point.x, point.y])) }
    init(_ size: Size) { self = .shape(Shape(.size, [size.width, size.height])) }
    init(_ rect: Rect) { self = .shape(Shape(.rect, rect.components)) }
    init(_ insets: Insets) { self = .shape(Shape(.insets, [insets.top, insets.left, insets.bottom, insets.right])) }

    init(_ rules: [LayoutRule]) {
        self = .list(rules.map { rule in rule.constraint.map { .object(.constraint($0)) } ?? .rule(rule) })
    }

    init<Choice: CaseIterable & RawRepresentable<String>>(case choice: Choice) {
        self = .symbol(choice.rawValue, among: Choice.allCases.map(\.rawValue))
    }
}

/// One of Core Graphics' and UIKit's small structures of numbers.
struct Shape: Sendable {
    enum Kind: String, CaseIterable {
        case point = "CGPoint"
        case size = "CGSize"
        case rect = "CGRect"
        case insets = "UIEdgeInsets"
        case directionalInsets = "NSDirectionalEdgeInsets"
        case transform = "CGAffineTransform"

        var fields: [String] {
            switch self {
            case .point: ["x", "y"]
            case .size: ["width", "height"]
            case .rect: ["x", "y", "width", "height"]
            case .insets: ["top", "left", "bottom", "right"]
            case .directionalInsets: ["top", "leading", "bottom", "trailing"]
            case .transform: ["a", "b", "c", "d", "tx", "ty"]
            }
        }
    }

    let kind: Kind
    /// One for each field.
    let numbers: [Double]
    /// For each field, the anchor that layout solved to give it; empty where layout had no part.
    /// They let `frame.height` be certain while `frame.width` is ambiguous.
    let anchors: [Anchor?]

    init(_ kind: Kind, _ numbers: [Double], anchors: [Anchor?] = []) {
        self.kind = kind
        self.numbers = numbers
        self.anchors = anchors
    }

    func anchor(at field: Int) -> Anchor? { field < anchors.count ? anchors[field] : nil }

    /// The numbers that `.zero` or `.identity` stands for beside this shape.
    func numbers(named name: String) -> [Double]? {
        if kind == .transform { return name == "identity" ? [1, 0, 0, 1, 0, 0] : nil }
        return name == "zero" ? numbers.map { _ in 0 } : nil
    }
}
