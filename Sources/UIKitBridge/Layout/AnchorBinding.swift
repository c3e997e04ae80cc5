import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Anchors and layout guides.
struct AnchorBinding: Binding {
    unowned let code: AppCode

    private static let relations: [(label: String, relation: Relation)] = [
        ("equalTo", .equal), ("greaterThanOrEqualTo", .greaterThanOrEqual), ("lessThanOrEqualTo", .lessThanOrEqual),
    ]
    /// The class of the view that owns a guide until the guide is added to one.
    private static let holderClass = "_UILayoutGuideHolder"

    func declare() {
        defer {
            interpreter.extend("UILayoutGuide") { members in
                let owner = { (call: HostCall) in try model.owner(of: code.item(call.receiver)) }
                members.property("var usesBottomSafeArea: Bool") {
                    .bool(try model[owner($0)].keyboardGuideUsesSafeArea)
                } set: { call, value in
                    try model.update(owner(call)) { $0.keyboardGuideUsesSafeArea = try value.bool() }
                }
            }
        }
        interpreter.declareClass("NSLayoutAnchor", inherits: ["NSObject"], generics: ["AnchorType"])
        interpreter.declareClass("NSLayoutXAxisAnchor", inherits: ["NSLayoutAnchor"]) {
            declareSpacing("After", in: $0)
        }
        interpreter.declareClass("NSLayoutYAxisAnchor", inherits: ["NSLayoutAnchor"]) {
            declareSpacing("Below", in: $0)
        }
        interpreter.declareClass("NSLayoutDimension", inherits: ["NSLayoutAnchor"], declareDimension)
        interpreter.extend("NSLayoutAnchor") { members in
            for (label, relation) in Self.relations {
                members.function(
                    "func constraint(\(label) anchor: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint"
                ) {
                    try constraint($0, relation, to: $0[0], constant: $0[1])
                }
            }
        }
        interpreter.declareClass("UILayoutGuide", inherits: ["NSObject"], declareGuide)
        interpreter.extend("UIView", declareView)
    }

    private func declareSpacing(_ side: String, in members: HostMembers) {
        for (label, relation) in Self.relations {
            members.function(
                "func constraint(\(label)SystemSpacing\(side) anchor: NSLayoutAnchor, multiplier: CGFloat) -> NSLayoutConstraint"
            ) {
                try constraint($0, relation, to: $0[0], constant: .cgFloat(8 * $0[1].length()))
            }
        }
    }

    private func declareDimension(_ members: HostMembers) {
        for (label, relation) in Self.relations {
            members.function("func constraint(\(label)Constant constant: CGFloat) -> NSLayoutConstraint") {
                try constraint($0, relation, to: .null, constant: $0[0])
            }
            members.function(
                "func constraint(\(label) anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0) -> NSLayoutConstraint"
            ) {
                try constraint($0, relation, to: $0[0], multiplier: $0[1], constant: $0[2])
            }
        }
    }

    private func constraint(
        _ call: HostCall, _ relation: Relation, to other: SwiftValue, multiplier: SwiftValue = .cgFloat(1),
        constant: SwiftValue
    ) throws -> SwiftValue {
        let second = other.isNil ? nil : try other.require(other.host(Anchor.self), "an anchor") as Anchor
        let binding = ConstraintBinding(code: code)
        let equation = try binding.equation(call.host(), relation, second, multiplier: multiplier, constant: constant)
        return try code.value(for: .constraint(binding.make(equation)))
    }

    func value(_ anchor: Anchor) throws -> SwiftValue {
        .object(try interpreter.makeInstance(of: Self.className(of: anchor.attribute), host: anchor))
    }

    private static func className(of attribute: Attribute) -> String {
        attribute.isSize
            ? "NSLayoutDimension" : attribute.axis == .horizontal ? "NSLayoutXAxisAnchor" : "NSLayoutYAxisAnchor"
    }

    private func declareAnchors(_ members: HostMembers, withBaselines: Bool) {
        for attribute in Attribute.allCases.prefix(withBaselines ? 12 : 10) {
            members.property("var \(attribute)Anchor: \(Self.className(of: attribute))") {
                try value(Anchor(code.item($0.receiver), attribute))
            }
        }
    }

    private func declareGuide(_ members: HostMembers) {
        declareAnchors(members, withBaselines: false)
        members.initializer("init()") { call in
            let id = try code.raising {
                try model.addGuide(
                    Guide(code.site.identity(key: code.defaultName(forClass: "UILayoutGuide")), owner: makeHolder()))
            }
            code.bind(try call.receiver.instance(), to: .guide(id))
        }
        members.property("var owningView: UIView?") { call in
            let owner = model.owner(of: try code.item(call.receiver))
            return try code.value(for: model[owner].className == Self.holderClass ? nil : owner)
        }
        members.property("var layoutFrame: CGRect") {
            try code.value(runtime.engine.layoutFrame(of: code.item($0.receiver)))
        }
    }

    private func declareView(_ members: HostMembers) {
        declareAnchors(members, withBaselines: true)
        for guide in SystemGuide.allCases where !guide.needsScrollView { declare(guide, in: members) }
        members.property("var layoutGuides: [UILayoutGuide]") {
            .list(try model.links[view($0).index].guides.map { try code.value(for: .guide($0)) })
        }
        members.method("func addLayoutGuide(_ guide: UILayoutGuide)") {
            if case .guide(let id) = try code.item($0[0]) { model.move(id, to: try view($0)) }
        }
        members.method("func removeLayoutGuide(_ guide: UILayoutGuide)") {
            if case .guide(let id) = try code.item($0[0]) { model.move(id, to: try code.raising(makeHolder)) }
        }
    }

    func declare(_ guide: SystemGuide, in members: HostMembers) {
        members.property("var \(guide.propertyName): UILayoutGuide") {
            try code.value(for: .systemGuide(view($0), guide))
        }
    }

    private func makeHolder() throws -> ViewID {
        try model.makeView(View(private: Self.holderClass, placement: .frame))
    }
}
