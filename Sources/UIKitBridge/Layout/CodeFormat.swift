import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// A visual format in code, whose views and metrics are in dictionaries.
struct CodeFormat: VisualFormat.Context {
    private let model: Model
    private var views: [String: Item] = [:]
    private(set) var metrics: [String: Double] = [:]

    init(metrics: SwiftValue, views: SwiftValue, in code: AppCode) throws {
        model = code.model
        for (name, value) in metrics.asPairs ?? [] {
            self.metrics[try name.string()] = try (value["rawValue"] ?? value).length()
        }
        for (name, value) in try views.require(views.asPairs, "a dictionary") {
            self.views[try name.string()] = try code.item(value)
        }
    }

    /// `options` are the bits of `NSLayoutConstraint.FormatOptions`.
    func equations(of text: String, options: Int) throws(Refusal) -> [Equation] {
        let format = try VisualFormat(text, in: self)
        var equations = format.equations
        if options >> 16 & 3 != 0 { equations = equations.map { absolute($0, isReversed: options >> 17 & 1 != 0) } }
        for (index, attribute) in Attribute.allCases.prefix(12).enumerated() where options >> (index + 1) & 1 != 0 {
            equations += zip(format.views, format.views.dropFirst()).map {
                Equation(Anchor($0, attribute), .equal, Anchor($1, attribute))
            }
        }
        return equations
    }

    /// With left and right in place of leading and trailing.
    private func absolute(_ equation: Equation, isReversed: Bool) -> Equation {
        guard equation.first.attribute.isDirectional, let second = equation.second else { return equation }
        let sides = [equation.first, second].map {
            Anchor($0.item, ($0.attribute == .leading) != isReversed ? .left : .right)
        }
        var result = equation
        (result.first, result.second) = isReversed ? (sides[1], sides[0]) : (sides[0], sides[1])
        return result
    }

    func item(_ name: VisualFormat.Token) throws(Refusal) -> Item {
        guard let item = views[name.text] else { throw Refusal("\(name.text) is not a key in the views dictionary.") }
        return item
    }

    func number(_ token: VisualFormat.Token) throws(Refusal) -> Double { try Limit.checked(Double(token.text) ?? .nan) }

    func priority(_ token: VisualFormat.Token) throws(Refusal) -> Double {
        guard let priority = Double(token.text), priority > 0, priority <= Priority.required else {
            throw Refusal("Unable to parse constraint format: \(token.text) is not a priority from 1 to 1000")
        }
        return priority
    }

    func container(of item: Item) throws(Refusal) -> ViewID {
        let owner = model.owner(of: item)
        guard let container = item == .view(owner) ? model.superview(of: owner) : owner else {
            throw Refusal(
                "Unable to parse constraint format: Unable to interpret '|' character, because the related view doesn't have a superview"
            )
        }
        return container
    }

    func refusal(_ message: String, at bytes: Range<Int>, metric: String?) -> Refusal { Refusal(message) }
}
