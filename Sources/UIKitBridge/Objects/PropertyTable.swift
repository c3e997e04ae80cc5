import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Gives UIKit's classes the properties of the model's table, so that code and commands set them alike.
struct PropertyTable {
    unowned let code: AppCode

    /// The Swift type of each choice, by its name in UIKit.
    private static let choices = [
        "axis": "NSLayoutConstraint.Axis", "distribution": "UIStackView.Distribution",
        "alignment": "UIStackView.Alignment", "textAlignment": "NSTextAlignment",
        "modalPresentationStyle": "UIModalPresentationStyle",
    ]
    private static let paints: Set = ["backgroundColor", "textColor", "accessibilityLabel", "accessibilityIdentifier"]

    /// `names` are UIKit's. `holder` finds the view that keeps the property, where that is not the receiver.
    func bindView(_ names: String, in members: HostMembers, holder: @escaping (ViewID) -> ViewID = { $0 }) {
        for name in names.split(separator: " ").map(String.init) {
            guard let entry = ViewProperties.all.first(where: { $0.uikitNames.first == name }) else { continue }
            members.property("var \(name): \(Self.type(of: entry.form, named: name))") { call in
                let record = code.model[holder(try code.view(call.receiver))]
                return try value(
                    name == "font" ? .font(record.content.font ?? record.defaultFont) : entry.value(in: record))
            } set: { call, given in
                let view = holder(try code.view(call.receiver))
                var given = given
                if let unknown = given.asUnknown {
                    if Self.paints.contains(name) { return }
                    // Whether a view shows moves nothing, unless it is in a stack.
                    if name == "isHidden", !code.model.links[view.index].isArranged {
                        return code.doubt(view, "may be hidden by \(unknown.name), which is unknown", isContent: true)
                    }
                    if name == "font" {
                        return code.doubt(view, "has the font \(unknown.name), which is unknown", isContent: true)
                    }
                    if case .text = entry.form { given = .optional(code.text(given, for: view).map(SwiftValue.string)) }
                }
                try code.runtime.properties.set(PropertySetting(entry, stored(given, as: entry.form)), of: view)
            }
        }
    }

    func bindController(_ names: String, in members: HostMembers) {
        for name in names.split(separator: " ").map(String.init) {
            let matches = { (entry: Property<Controller>) in entry.uikitNames.first == name }
            guard let entry = ControllerProperties.all.first(where: matches) else { continue }
            members.property("var \(name): \(Self.type(of: entry.form, named: name))") { call in
                try value(entry.value(in: code.model[code.controller(call.receiver)]))
            } set: { call, given in
                let setting = PropertySetting(entry, try stored(given.orGuess, as: entry.form))
                try code.raising { try code.runtime.properties.set([setting], of: code.controller(call.receiver)) }
            }
        }
    }

    private static func type(of form: PropertyForm, named name: String) -> String {
        switch form {
        case .flag: "Bool"
        case .number: "CGFloat"
        case .count: "Int"
        case .text, .optional(.text): "String?"
        case .size, .lengths: "CGSize"
        case .insets: "UIEdgeInsets"
        case .transform: "CGAffineTransform"
        case .color: name == "textColor" ? "UIColor!" : "UIColor?"
        case .font: "UIFont!"
        default: choices[name] ?? "Any"
        }
    }

    func value(_ stored: PropertyValue?) throws -> SwiftValue {
        switch stored {
        case .flag(let flag): .bool(flag)
        case .number(let number): .cgFloat(number)
        case .count(let count): .int(count)
        case .text(let text): .string(text)
        case .choice(let name): .implicit(name)
        case .size(let size): try code.value(size)
        case .insets(let insets): try code.value(insets)
        case .transform(let transform): try code.value(transform)
        case .color(let color): try code.value(color)
        case .font(let font): try code.value(font)
        default: .null
        }
    }

    private func stored(_ value: SwiftValue, as form: PropertyForm) throws -> PropertyValue {
        if value.isNil { return .unset }
        switch form {
        case .flag: return .flag(try value.bool())
        case .number(let range):
            let number = try value.length()
            return .number(range.map { min(max(number, $0.lowerBound), $0.upperBound) } ?? number)
        case .count: return .count(max(try value.int(), 0))
        case .text, .optional(.text): return .text(try value.string())
        case .size, .lengths: return .size(try value.size())
        case .insets: return .insets(try value.insets())
        case .transform: return .transform(try value.transform())
        case .color: return value.host(Color.self).map(PropertyValue.color) ?? .unset
        case .font: return .font(try value.require(value.host(), "a font"))
        case .choice(_, _, let synonyms, _):
            let name = try value.require(value.caseName, "a case")
            return .choice(synonyms[name] ?? name)
        default: return .unset
        }
    }
}
