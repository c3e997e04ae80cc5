import SwiftReader

extension Interpreter {
    /// Local functions and types may be used above their declarations.
    func hoist(_ body: BodyNode, into scope: Scope) {
        for declaration in body.hoisted {
            for member in MemberInfo.all(in: declaration, context: scope.context) {
                member.isLocal = true
                scope.declared.append(member)
            }
        }
    }

    @discardableResult func declare(_ name: String, _ value: SwiftValue, type: SwiftType?, in scope: Scope) -> Slot {
        let slot = makeSlot(value, type: type)
        if name != "self" { slot.name = name }
        scope.variables.append((name, slot))
        return slot
    }

    func declare(_ node: VariableNode, in scope: Scope) throws {
        func member(named name: String) -> MemberInfo {
            let member = MemberInfo(
                name: name, .variable(node), in: scope.isTopLevel ? scope.activation.context : scope.context)
            member.isLocal = !scope.isTopLevel
            return member
        }
        func add(_ member: MemberInfo) { scope.isTopLevel ? declareGlobal(member) : scope.declared.append(member) }
        let name = node.pattern.boundNames.first ?? "_"
        if node.accessors.get != nil || node.modifiers.contains(.lazy) { return add(member(named: name)) }
        if !node.attributes.isEmpty, case let wrapped = member(named: name), wrapper(of: wrapped) != nil {
            wrapped.slot = makeSlot(try initialValue(of: wrapped, on: nil), type: nil)
            return add(wrapped)
        }
        for (name, value, type) in try initialBindings(of: node, in: scope) {
            let slot: Slot
            if scope.isTopLevel || node.accessors.hasObservers {
                slot = makeSlot(value, type: type)
                slot.name = name
                slot.role = scope.isTopLevel ? .global : .local
                let member = member(named: name)
                member.slot = slot
                add(member)
            } else {
                slot = declare(name, value, type: type, in: scope)
            }
            // The app compiled, so only what is typed needs checking.
            slot.isConstant = node.modifiers.contains(.constant) && value.asUnknown == nil && isStrict(scope)
            place = node.place
            noteStored(in: slot)
        }
    }

    private func initialBindings(of node: VariableNode, in scope: Scope) throws -> [PatternBindings.Binding] {
        let written = node.type.map { resolve($0, in: scope) }
        guard let initial = node.initialValue else {
            let isNil = written?.isOptional == true && !node.modifiers.contains(.constant)
            return node.pattern.boundNames.map { ($0, isNil ? .null : .unset, written) }
        }
        let (found, declared) = try operand(initial, in: scope, expecting: written)
        var value = try coerce(found, to: written)
        guard case .binding(let name) = node.pattern else {
            var bindings = PatternBindings()
            _ = try match(node.pattern, value, in: scope, into: &bindings)
            return bindings.values
        }
        if let written {
            return [
                (
                    name, value,
                    written.hasParameters || written.isIncomplete || node.type?.isOpaque == true
                        ? inferredType(of: value) : written
                )
            ]
        }
        value = value.erased(from: declared)
        return [(name, value, variableType(of: value, declared: declared))]
    }

    /// The type of a variable with no annotation.
    func variableType(of value: SwiftValue, declared: SwiftType?) -> SwiftType? {
        guard let declared else { return inferredType(of: value) }
        if case .implicitlyUnwrapped(let inner) = declared { return .optional(inner) }
        return staticType(of: value, declared: declared).bounded
    }
}

extension SwiftType {
    /// Such as `Set` with no element type.
    fileprivate var isIncomplete: Bool {
        info.map { $0.kind != .protocol && $0.genericNames.count > arguments.count } ?? false
    }
}

extension TypeNode {
    fileprivate var isOpaque: Bool { if case .opaque = self { true } else { false } }
}
