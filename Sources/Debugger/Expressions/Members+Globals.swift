import UIModel

extension Evaluator {
    /// The classes that can be named without `.self`.
    static let classNames =
        ViewKind.allCases.map(\.rawValue) + ControllerKind.allCases.map(\.rawValue) + [
            "UIApplication", "UIScreen", "UIDevice", "UITraitCollection", "UIResponder", "UILayoutGuide",
            "UILayoutPriority", "NSLayoutConstraint", "NSObject", "CATransaction",
        ]

    /// The functions, and the words that mean something in every session. An object's name hides such a word.
    var globals: [Member] {
        let makers = Shape.Kind.allCases.map { kind in
            Member([kind.rawValue, kind.rawValue + "Make"], taking: kind.fields) {
                .shape(Shape(kind, try $0.map(self.number)))
            }
        }
        let roundings: [(String, FloatingPointRoundingRule)] = [
            ("round", .toNearestOrAwayFromZero), ("floor", .down), ("ceil", .up),
        ]
        let rounders = roundings.map { name, rule in
            Member.method(name, taking: "a number") { .number(try self.number($0[0]).rounded(rule)) }
        }
        return layoutGlobals + hierarchyGlobals + makers + rounders + [
            .stored("device", value: .device),
            .method("abs", taking: "a number") { .number(abs(try self.number($0[0]))) },
            .method("min", taking: "a number", "another") { .number(try $0.map(self.number).min() ?? 0) },
            .method("max", taking: "a number", "another") { .number(try $0.map(self.number).max() ?? 0) },
            .method("unsafeBitCast", taking: "an address", "a class") { .object(try self.object($0[0])) },
            .method("Selector", "NSSelectorFromString", taking: "a name") { .string(try self.string($0[0])) },
            .method("type", taking: "a value") { .type(try self.value(of: $0[0]).typeName(in: self.model)) },
            .method("print", taking: "a value", "[another]", "[a third]") {
                self.printed.append(try $0.map { try self.description(of: self.value(of: $0)) }.joined(separator: " "))
                return .void
            },
        ]
    }

    func members(ofClass name: String) -> [Member] {
        let own: [Member] =
            switch name {
            case "UIApplication": [.stored("shared", "sharedApplication", value: .object(.application))]
            case "UIScreen": [.stored("main", "mainScreen", value: .device)]
            case "UIDevice", "UITraitCollection": [.stored("current", "currentDevice", value: .device)]
            case "UIView":
                [
                    .stored("noIntrinsicMetric", value: .number(Value.noIntrinsicMetric)),
                    .stored("layoutFittingCompressedSize", value: Value(FittingTarget.compressed.size)),
                    .stored("layoutFittingExpandedSize", value: Value(FittingTarget.expanded.size)),
                ]
            case "UIWindow":
                [
                    .stored("keyWindow", value: .object(.view(model.window))),
                    .property("printKeyWindowHierarchy") { self.printKeyWindowHierarchy() },
                ]
            case "UIViewController": [.property("_printHierarchy") { try self.rootControllerHierarchy() }]
            case "CATransaction": [.stored("flush", value: .void)]
            case "UILayoutPriority":
                [
                    .stored("required", value: .number(Priority.required)),
                    .stored("defaultHigh", value: .number(Priority.high)),
                    .stored("defaultLow", value: .number(Priority.low)),
                    .stored("fittingSizeLevel", value: .number(Priority.fitting)),
                ]
            default: []
            }
        return own + [.stored("self", "class", value: .type(name))]
    }
}

extension FittingTarget {
    fileprivate var size: Size { Size(width: length, height: length) }
}
