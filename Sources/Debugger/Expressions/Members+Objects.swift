import HierarchyRendering
import LayoutEngine
import ProjectFiles
import UIModel

extension Evaluator {
    func members(ofObject object: Object) -> [Member] {
        let steps = PathStep.steps(from: object).map { step in
            Member(step.names, taking: []) { _ in
                let objects = try step.follow(self.runtime)
                return step.isList ? Value(objects) : Value(objects.first)
            }
        }
        let own: [Member] =
            switch object {
            case .view(let id): members(ofView: id)
            case .controller(let id): members(ofController: id)
            case .constraint(let id): members(ofRule: LayoutRule(id, in: model))
            case .application: [.property("windows") { Value(self.model.screenRoots.map(Object.view)) }]
            default: Item(object).map(members(ofGuide:)) ?? []
            }
        return steps + own + (object.isResponder ? responderMembers(of: object) : []) + [
            .stored("self", value: .object(object)),
            .property("class", "className") { .type(self.model.className(of: object)) },
            .property("name") { .string(self.model.name(of: object)) },
            .property("description", "debugDescription") { .report(try self.description(of: .object(object))) },
            .method("value", "valueForKey", "perform", "performSelector", taking: "a key or a selector") {
                let key = try self.string($0[0])
                guard let member = self.members(ofObject: object).first(where: { $0.names.contains(key) }) else {
                    throw Refusal("\(self.model.name(of: object)) has no '\(key)'")
                }
                return try member.value(for: [])
            },
            .method("isKind", "isKindOfClass", taking: "a class") {
                .boolean(self.model.classLadder(of: object).contains(try self.string($0[0])))
            },
        ]
    }

    private func members(ofController id: ControllerID) -> [Member] {
        let controller = model[id]
        let properties = ControllerProperties.all.filter { $0.belongs(to: controller.kind) }
        let selection: [Member] =
            [.tabBar, .page].contains(controller.kind)
            ? [.stored("selectedIndex", value: .integer(controller.selectedIndex))] : []
        return Member.fields(properties, of: controller) + selection + [
            .property("_printHierarchy") { Value(lines: ControllerText(self.model).printHierarchy(from: id)) },

            // From Dmytro Anokhin's "Exploring View Controller Hierarchy".
            .property("printHierarchy") {
                self.printed += ControllerText(self.model).printHierarchy(from: id)
                return .void
            },
            .stored("isRootViewController", value: .boolean(model.state.rootViewController == id)),
            .flag("isViewLoaded", value: controller.isViewLoaded),
            .property("state", "appearanceState") {
                guard controller.printed?.appearance != .assumed else {
                    throw Refusal("a responder chain does not give a controller's state")
                }
                return Value(case: controller.appearanceState)
            },

            .stored("traitCollection", value: .traits(width: model.horizontalSizeClass(of: id))),
        ]
    }

    func deviceMembers(width: SizeClass) -> [Member] {
        let environment = model.environment
        let sizeClasses = [SizeClass.compact, .regular].map(\.rawValue)
        return [
            .stored("name", value: .string(environment.device.name)),
            .stored("bounds", value: Value(Rect(size: environment.screenSize))),
            .stored("size", value: Value(environment.screenSize)),
            .stored("scale", "displayScale", value: .number(environment.scale)),
            .stored("safeAreaInsets", value: Value(environment.safeAreaInsets)),
            .flag("isLandscape", value: environment.isLandscape),
            .stored("userInterfaceIdiom", value: .symbol("\(environment.device.idiom)", among: ["phone", "pad"])),
            .stored("layoutDirection", value: Value(environment.direction)),
            .stored("preferredContentSizeCategory", "textSize", value: Value(case: environment.textSize)),
            .stored(
                "horizontalSizeClass", value: .symbol(width.rawValue, among: sizeClasses)),
            .stored("verticalSizeClass", value: .symbol(environment.verticalSizeClass.rawValue, among: sizeClasses)),
            .stored("keyboardHeight", value: .number(environment.keyboardHeight)),
            .stored("traitCollection", value: .device),
        ]
    }
}

extension Value {
    init(_ direction: LayoutDirection) {
        self = .symbol("\(direction)", among: [LayoutDirection.leftToRight, .rightToLeft].map { "\($0)" })
    }
}
