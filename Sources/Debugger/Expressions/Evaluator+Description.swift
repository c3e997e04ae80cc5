import HierarchyRendering
import LayoutEngine
import UIModel

extension Evaluator {
    /// What `po` prints: `description`, and for a list that of an `NSArray`.
    func description(of value: Value) throws -> String {
        switch value {
        case .object(.constraint(let id)):
            return ConstraintDescription.text(of: LayoutRule(id, in: model), in: engine)
        case .rule(let rule):
            return ConstraintDescription.text(of: rule, in: engine)
        case .object(let object):
            return try laidOutEngine().description(of: object)
        case .string(let text):
            return text.escapingControls
        case .list(let elements) where value.numbers?.isEmpty != false:
            let lines = try elements.map { "    " + (try description(of: $0)) }
            return lines.isEmpty ? "()" : "(\n\(lines.joined(separator: ",\n"))\n)"
        default:
            return value.text(in: model)
        }
    }
}
