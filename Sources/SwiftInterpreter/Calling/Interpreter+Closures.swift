import SwiftReader

extension Interpreter {
    func makeClosure(_ node: FunctionNode, in scope: Scope, type: SwiftType?, builder: SwiftType?) throws -> SwiftValue
    {
        try reserve(bytes: 256)
        let captured = node.captures.isEmpty ? scope : scope.child()
        for capture in node.captures {
            let (value, declared) = try operand(capture.value, in: scope)
            let slot = makeSlot(capture.isWeak ? value.asOptional : value, type: capture.isWeak ? nil : declared)
            captured.variables.append((capture.name, slot))
        }
        let function = SwiftFunction(.closure(node, captured, builder: builder), type: type)
        if let result = node.result { function.resultType = resolve(result, in: scope) }
        if node.parameters.contains(where: { $0.type != nil }) || (node.result != nil && function.parameterTypes == nil)
        {
            function.parameterTypes = node.parameters.map { $0.type.map { resolve($0, in: scope) } ?? .parameter("_") }
        }
        return .function(function)
    }

    func callClosure(
        _ function: SwiftFunction, _ node: FunctionNode, in outer: Scope, builder: SwiftType?,
        _ arguments: inout [CallArgument]
    ) throws -> SwiftValue {
        let scope = Scope(Activation(outer.activation.context, inside: outer.activation), parent: outer)
        var types = function.parameterTypes ?? []
        if arguments.count == 1 && node.parameters.count > 1 {
            let whole = try value(of: &arguments[0], expecting: types.count == 1 ? types[0] : nil)
            if types.count == 1 { types = if case .tuple(let parts, _) = types[0] { parts } else { [] } }
            arguments = try node.parameters.indices.map {
                CallArgument(label: nil, operand: .value(try part(.field($0), of: whole.unwrapped), nil))
            }
        }
        var writeBacks: [(slot: Slot, location: Location)] = []
        for position in arguments.indices {
            let type = position < types.count && !types[position].hasParameters ? types[position] : nil
            let value = try coerce(value(of: &arguments[position], expecting: type), to: type)
            guard position < node.parameters.count else { continue }
            if case .reference(let location) = arguments[position].operand {
                scope.variables.append((node.parameters[position].name, try lend(location, writeBacks: &writeBacks)))
            } else {
                scope.variables.append((node.parameters[position].name, makeSlot(value, type: type)))
            }
        }
        for parameter in node.parameters.dropFirst(arguments.count) {
            scope.variables.append((parameter.name, makeSlot(makeUnknown(parameter.name), type: nil)))
        }
        let shape = BodyShape(node, result: function.resultType, builder: builder, mutates: false)
        return try writingBack(writeBacks) { try inFrame(nil) { try runBody(shape, in: scope) } }
    }
}
