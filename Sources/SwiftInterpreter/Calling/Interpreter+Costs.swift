import SwiftReader

/// How far an argument is from a parameter's type, in the order of the compiler's own preferences.
/// A subclass costs its distance, which is less than any of these.
enum Cost {
    static let conformance = 12
    static let generic = 20
    static let optional = 22
    static let erased = 24
    static let otherLiteral = 30
    static let converted = 40
    /// Swift would refuse it, but the types worked out here may be wrong.
    static let doubtful = 60
}

extension Interpreter {
    /// Nil if the argument cannot be of the type.
    func cost(of argument: inout CallArgument, as type: SwiftType) throws -> Int? {
        if case .pending(let node, let scope) = argument.operand, node.isContextual {
            return cost(of: node, as: type, in: scope)
        }
        let (value, declared) = try operand(of: &argument)
        if case .array? = argument.node?.kind, case .array(let elements, _) = value, type.unwrapped.builtin != .array,
            let element = literalElementType(of: type.unwrapped)
        {
            return worst(elements.prefix(8).map { cost(of: $0, declared: nil, as: element) }).map {
                $0 + Cost.otherLiteral
            }
        }
        return cost(of: value, declared: declared, as: type)
    }

    private func worst(_ costs: [Int?]) -> Int? {
        costs.reduce(0) { all, one in all.flatMap { all in one.map { max(all, $0) } } }
    }

    private func cost(of value: SwiftValue, declared: SwiftType?, as type: SwiftType) -> Int? {
        budget.steps += 1
        switch (value, type) {
        case (_, .any): return Cost.erased + (value.isOptional ? Cost.optional : 0)
        case (_, .parameter): return Cost.generic
        case (.unknown(let unknown), _):
            return unknown.type.map { cost(ofUnknown: $0.unwrapped, as: type.unwrapped) } ?? Cost.conformance
        case (.null, .nominal(let wanted, _)) where adopts(wanted, optional: declared),
            (.wrapped, .nominal(let wanted, _)) where adopts(wanted, optional: self.type(of: value)):
            return Cost.conformance
        case (.null, _):
            guard type.isOptional else { return nil }
            return declared.map { mayBe($0.unwrapped, type.unwrapped) } == false ? Cost.doubtful : 0
        case (.wrapped(let inner), _):
            return cost(of: inner, declared: declared?.wrappedType, as: type.wrappedType ?? type).map {
                $0 + (type.isOptional ? 0 : Cost.doubtful)
            }
        case (_, .optional(let inner)), (_, .implicitlyUnwrapped(let inner)):
            return cost(of: value, declared: declared, as: inner).map { $0 + Cost.optional }
        case (.guise(let guise), .nominal(let wanted, _)):
            if guise.info === wanted { return 0 }
            return cost(of: guise.value, declared: nil, as: type).map {
                $0 + (wanted.kind == .protocol ? 0 : Cost.converted)
            }
        case (_, .nominal(let wanted, _)) where wanted.isGuise && fits(value, guise: wanted): return Cost.converted
        case (.implicit(let name), _): return cost(ofImplicit: name, as: type)
        case (_, .missing(let name)):
            if self.type(of: value).info.map({ conforms($0, to: name) }) == true { return Cost.conformance }
            return Cost.doubtful
        case (.function(let function), .function(let parameters, _)):
            if case .closure(let node, _, _) = function.body, function.parameterTypes == nil {
                return cost(ofClosure: node, taking: parameters)
            }
            return function.parameterTypes.map { $0.count == parameters.count } == false ? Cost.doubtful : 0
        case (.keyPath, .function): return Cost.converted
        case (.keyPath(let path), _) where type.builtin == .keyPath: return cost(ofPathTo: path.valueType, as: type)
        case (.type(let own), .metatype(let wanted)):
            return own == wanted ? 0 : mayBe(own, wanted) ? Cost.conformance : nil
        case (.tuple(let values, _), .tuple(let types, _)):
            return values.count == types.count
                ? worst(zip(values, types).map { cost(of: $0, declared: nil, as: $1) }) : nil
        case (.void, _): return type.isVoid ? 0 : nil
        case (_, .composition(let parts)): return worst(parts.map { cost(of: value, declared: declared, as: $0) })
        case (_, .nominal(let wanted, _)): return cost(of: value, declared: declared, as: type, wanted)
        default: return nil
        }
    }

    private func cost(of value: SwiftValue, declared: SwiftType?, as type: SwiftType, _ wanted: TypeInfo) -> Int? {
        switch (value, wanted.builtin) {
        case (.integer(_, let own), .integer(let kind)?): return own == kind ? 0 : Cost.doubtful
        case (.real(_, let own), .real(let kind)?):
            return own == kind ? 0 : own == .float || kind == .float ? Cost.doubtful : Cost.converted
        case (.integer, .real?): return Cost.doubtful + 1
        case (.character, .string?): return Cost.doubtful
        case (.string(let text), .character?): return text.dropFirst().isEmpty ? Cost.doubtful : nil
        case (.array(let elements, let own), .array?):
            guard let element = type.argument(0) else { return Cost.generic - 1 }
            if own == element { return 0 }
            guard !elements.isEmpty else { return own.map { mayBe($0, element) } == false ? Cost.doubtful : 1 }
            return worst(elements.prefix(4).map { cost(of: $0, declared: own, as: element) }).map {
                min($0, Cost.doubtful)
            }
        default: break
        }
        let own = self.type(of: value)
        guard let info = own.info else { return nil }
        guard let steps = distance(from: info, to: wanted) else {
            if wanted.kind == .protocol && mayBe(own, type) { return Cost.erased }
            // A superclass or a protocol that is missing may be the link.
            return info.kind == .class && wanted.builtin == nil && wanted.kind != .struct && wanted.kind != .enum
                && !lineage(of: info).missing.isEmpty ? Cost.doubtful * 2 : nil
        }
        guard meetsConditions(own, toConformTo: wanted) else { return nil }
        let ranked = { (steps: Int) in
            wanted.kind == .protocol ? Cost.conformance + min(steps, 7) : min(steps, Cost.conformance - 1)
        }
        if steps == 0 && !zip(own.arguments, type.arguments).allSatisfy(mayBe) {
            return info.builtin == nil ? nil : Cost.doubtful
        }
        guard declared != nil, case let known = staticType(of: value, declared: declared).unwrapped, known.info !== info
        else { return ranked(steps) }
        if case .composition = known { return ranked(steps) }
        return known.info.flatMap { distance(from: $0, to: wanted) }.map(ranked) ?? Cost.doubtful + ranked(steps)
    }

    private func adopts(_ wanted: TypeInfo, optional type: SwiftType?) -> Bool {
        !wanted.isLibrary && wanted.kind == .protocol && mayBe(.optional(type?.wrappedType ?? .any), wanted.type)
    }
    private func cost(ofPathTo value: SwiftType?, as type: SwiftType) -> Int {
        guard let value, let wanted = type.argument(1) else { return type.argument(1) == nil ? 1 : 0 }
        return mayBe(value.unwrapped, wanted.unwrapped) ? 0 : Cost.doubtful
    }
    private func cost(ofUnknown known: SwiftType, as type: SwiftType) -> Int? {
        if known == type { return 0 }
        if case .missing = known { return type.builtin == nil ? Cost.converted : Cost.doubtful }
        if case .missing = type { return Cost.doubtful }
        if mayBe(known, type) { return Cost.conformance }
        let areNumbers = known.builtin?.isNumber == true && type.builtin?.isNumber == true
        return areNumbers || known.info?.kind != .struct && known.info?.kind != .enum ? Cost.doubtful : nil
    }

    /// The same for an expression that has no type of its own, which is not run.
    private func cost(of node: ExpressionNode, as type: SwiftType, in scope: Scope) -> Int? {
        budget.steps += 1
        guard node.isContextual else {
            return apparentType(of: node, in: scope).map { mayBe($0.unwrapped, type.unwrapped) } == false
                ? Cost.doubtful : 0
        }
        if let inner = type.wrappedType {
            if node.isNil || ["none", "some"].contains(node.implicitRoot) { return 0 }
            if case .ternary = node.kind {
            } else {
                return cost(of: node, as: inner, in: scope).map { $0 + Cost.optional }
            }
        }
        switch type {
        case .any: return node.isNil || node.startsWithImplicitMember ? Cost.doubtful * 2 : Cost.erased
        case .parameter: return node.isNil || node.startsWithImplicitMember ? Cost.converted : Cost.generic
        case .missing: return Cost.doubtful
        default: break
        }
        if let root = node.implicitRoot {
            return cost(ofImplicit: root, as: type).map { $0 + costOfImplicitInitializer(node, as: type) }
        }
        switch (node.kind, type) {
        case (.ternary(_, let one, let other), _): return worst([one, other].map { cost(of: $0, as: type, in: scope) })
        case (.prefix(_, let inner), _): return cost(of: inner, as: type, in: scope)
        case (.binary(let symbol, let one, let other), _): return cost(of: symbol, [one, other], as: type, in: scope)
        case (.closure(let function), .function(let parameters, let result)):
            let written = zip(function.parameters.map(\.type) + [function.result], parameters + [result])
            let fits =
                function.parameters.count != parameters.count
                || written.allSatisfy { written, wanted in
                    written.map { resolve($0, in: scope) }.map { mayBe(wanted, $0) || mayBe($0, wanted) } ?? true
                }
            return cost(ofClosure: function, taking: parameters).map {
                $0 + (fits ? costOfResult(of: node, function, as: type, result, in: scope) : Cost.doubtful)
            }
        case (.keyPath, .function(let parameters, _)): return parameters.count == 1 ? Cost.converted : nil
        case (.keyPath(let written, let links), _):
            let root = written.map { resolve($0, in: scope) } ?? type.argument(0)
            return type.builtin == .keyPath
                ? cost(ofPathTo: root.flatMap { valueType(of: links, from: $0) }, as: type) : nil
        case (.tuple(let elements), .tuple(let types, _)):
            return elements.count == types.count
                ? worst(zip(elements, types).map { cost(of: $0.value, as: $1, in: scope) }) : nil
        case (_, .composition(let parts)): return worst(parts.map { cost(of: node, as: $0, in: scope) })
        case (_, .nominal(let info, _)): return cost(ofLiteral: node, as: type, info, in: scope)
        default: return nil
        }
    }

    private func cost(of symbol: String, _ operands: [ExpressionNode], as type: SwiftType, in scope: Scope) -> Int? {
        guard symbol == "..." || symbol == "..<" else {
            let costs = operands.map { cost(of: $0, as: type, in: scope) }
            return worst(costs)
                ?? (type.builtin == nil ? costs.compactMap { $0 }.min().map { $0 + Cost.converted } : nil)
        }
        let own = libraryType(symbol == "..." ? "ClosedRange" : "Range")
        guard mayBe(own, type) else { return nil }
        let bounds = type.argument(0).map { bound in worst(operands.map { cost(of: $0, as: bound, in: scope) }) } ?? 0
        return bounds.map { $0 + (own.info === type.info ? 0 : Cost.conformance) }
    }

    private func cost(ofLiteral node: ExpressionNode, as type: SwiftType, _ info: TypeInfo, in scope: Scope) -> Int? {
        if info.isGuise {
            let plain =
                info.builtin == .array
                ? libraryType("Array", type.arguments) : libraryType(info.builtin == nil ? "Double" : "String")
            return cost(of: node, as: plain, in: scope).map { $0 + Cost.otherLiteral }
        }
        switch (node.kind, info.builtin) {
        case (.integer, .integer(.int)?), (.real, .real(.double)?), (.boolean, .bool?), (.text, .string?),
            (.interpolation, .string?):
            return 0
        case (.integer, .real(.double)?), (.real, .real(.cgFloat)?): return Cost.otherLiteral
        case (.integer, .real(.cgFloat)?): return Cost.otherLiteral + 1
        case (.integer, .integer?), (.integer, .real?), (.real, .real?): return Cost.otherLiteral + 2
        case (.text(let text), .character?): return text.count == 1 ? Cost.otherLiteral : nil
        case (.array(let elements), _):
            guard let element = literalElementType(of: type) else { break }
            let costs = worst(elements.prefix(8).map { cost(of: $0, as: element, in: scope) })
            return costs.map { $0 + (info.builtin == .array ? 0 : Cost.otherLiteral) }
        case (.dictionary(let pairs), .dictionary?):
            return worst(
                pairs.prefix(4).flatMap {
                    [
                        cost(of: $0.key, as: type.argument(0) ?? .parameter("_"), in: scope),
                        cost(of: $0.value, as: type.argument(1) ?? .parameter("_"), in: scope),
                    ]
                })
        default: break
        }
        if info.builtin == nil && literalInitializer(for: node, of: info) != nil { return Cost.otherLiteral + 3 }
        guard info.kind == .protocol else { return nil }
        var own = defaultType(of: node)
        if case .array = node.kind {
            own = libraryType("Array")
        } else if case .dictionary = node.kind {
            own = libraryType("Dictionary")
        }
        if own.map({ mayBe($0, type) }) == true { return Cost.conformance }
        return own?.builtin?.isNumber == true && ["Double", "CGFloat"].contains { mayBe(libraryType($0), type) }
            ? Cost.converted : nil
    }

    /// What the elements of an array literal must be for it to make a value of this type.
    private func literalElementType(of type: SwiftType) -> SwiftType? {
        guard let info = type.info else { return nil }
        if info.builtin == .array || info.builtin == .set { return type.argument(0) ?? .parameter("_") }
        return arrayLiteralInitializer(of: info).flatMap { signature(of: $0).parameters.first }.map {
            substitute($0.type, selfType: type)
        }
    }

    func arrayLiteralInitializer(of info: TypeInfo) -> MemberInfo? {
        info.kind == .protocol
            ? nil : members(named: "init", of: info).first { $0.function?.parameters.first?.label == "arrayLiteral" }
    }

    private func cost(ofImplicit name: String, as type: SwiftType) -> Int? {
        guard let owner = implicitOwner(of: name, expecting: type), let info = owner.info else {
            return type.isVoid ? nil : Cost.doubtful * 2
        }
        let extra = info === type.info ? 0 : Cost.conformance
        if name == "init" || !reachableMembers(name, of: owner, isStatic: true, from: nil).isEmpty { return extra }
        // Literals fit other number types at a cost, and no count of those must outweigh this.
        if info.builtin?.isNumber == true { return Cost.doubtful * 10 }
        // The library declares only some of a type's members, and the app's may be in a file that is missing.
        return info.builtin == .array || info.kind == .enum && !info.isLibrary ? nil : Cost.doubtful + extra
    }

    /// `.init(…)` tells types apart by its labels.
    private func costOfImplicitInitializer(_ node: ExpressionNode, as type: SwiftType) -> Int {
        guard case .call(let callee, let written) = node.kind, case .implicitMember("init") = callee.kind,
            let info = type.info
        else { return 0 }
        let labels = written.filter { !$0.isTrailing }.map(\.label)
        return initializers(of: info).contains { labels.allSatisfy(signature(of: $0).parameters.map(\.label).contains) }
            ? 0 : Cost.doubtful
    }

    private func cost(ofClosure node: FunctionNode, taking parameters: [SwiftType]) -> Int? {
        if node.parameters.count == parameters.count { return 0 }
        if parameters.count == 1 && node.parameters.count > 1 {
            return parameters[0].info == nil ? Cost.conformance : Cost.doubtful
        }
        return node.hasAnonymousParameters && node.parameters.count < parameters.count ? Cost.doubtful : nil
    }

    /// A closure that is one expression tells overloads apart by their results.
    private func costOfResult(
        of node: ExpressionNode, _ function: FunctionNode, as type: SwiftType, _ result: SwiftType, in scope: Scope
    ) -> Int {
        guard let only = function.onlyExpression else { return 0 }
        if only.isContextual {
            return result.isVoid ? Cost.converted : cost(of: only, as: result, in: scope) ?? Cost.doubtful
        }
        guard hasRivals, case .function(_, let shown)? = apparentType(ofFunction: node, as: type, in: scope) else {
            return 0
        }
        if result.isVoid { return shown.isVoid ? 0 : Cost.conformance }
        return mayBe(shown.unwrapped, result.unwrapped) ? 0 : Cost.converted
    }
}

extension ExpressionNode {
    /// The first name of `.name`, or of members and calls on that.
    var implicitRoot: String? {
        switch kind {
        case .implicitMember(let name): name
        case .member(let base, _), .call(let base, _), .index(let base, _), .chain(let base), .optional(let base),
            .forced(let base):
            startsWithImplicitMember ? base.implicitRoot : nil
        default: nil
        }
    }
}
