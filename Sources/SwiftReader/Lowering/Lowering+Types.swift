internal import SwiftSyntax

extension Lowering {
    func type(_ syntax: some TypeSyntaxProtocol) -> TypeNode {
        switch TypeSyntax(syntax).as(TypeSyntaxEnum.self) {
        case .identifierType(let node):
            return .named(name(node.name), arguments: typeArguments(node.genericArgumentClause), parent: nil)
        case .memberType(let node):
            let arguments = typeArguments(node.genericArgumentClause)
            return .named(name(node.name), arguments: arguments, parent: type(node.baseType))
        case .optionalType(let node): return .optional(type(node.wrappedType), isImplicit: false)
        case .implicitlyUnwrappedOptionalType(let node): return .optional(type(node.wrappedType), isImplicit: true)
        case .arrayType(let node): return .array(type(node.element))
        case .dictionaryType(let node): return .dictionary(type(node.key), type(node.value))
        case .tupleType(let node):
            let types = node.elements.map { type($0.type) }
            return types.count == 1 ? types[0] : .tuple(types, labels: node.elements.map { label($0.firstName) })
        case .functionType(let node):
            return .function(node.parameters.map { type($0.type) }, type(node.returnClause.type))
        case .metatypeType(let node): return .metatype(type(node.baseType))
        case .compositionType(let node): return .composition(node.elements.map { type($0.type) })
        case .attributedType(let node): return type(node.baseType)
        case .someOrAnyType(let node):
            return node.someOrAnySpecifier.text == "some" ? .opaque(type(node.constraint)) : type(node.constraint)
        case .classRestrictionType: return .named("AnyObject", arguments: [], parent: nil)
        default: return .named("Any", arguments: [], parent: nil)
        }
    }

    func typeArguments(_ clause: GenericArgumentClauseSyntax?) -> [TypeNode] {
        clause?.arguments.compactMap { $0.argument.as(TypeSyntax.self).map { type($0) } } ?? []
    }

    func generics(_ parameters: GenericParameterClauseSyntax?, _ clause: GenericWhereClauseSyntax?) -> GenericsNode {
        var generics = GenericsNode()
        for parameter in parameters.map({ Array($0.parameters) }) ?? [] {
            generics.names.append(name(parameter.name))
            guard let constraint = parameter.inheritedType else { continue }
            let subject = TypeNode.named(name(parameter.name), arguments: [], parent: nil)
            generics.requirements.append(RequirementNode(subject: subject, constraint: type(constraint)))
        }
        for requirement in clause.map({ Array($0.requirements) }) ?? [] {
            var sides: (TypeSyntax?, TypeSyntax?)
            if let node = requirement.requirement.as(ConformanceRequirementSyntax.self) {
                sides = (node.leftType, node.rightType)
            } else if let node = requirement.requirement.as(SameTypeRequirementSyntax.self) {
                sides = (node.leftType.as(TypeSyntax.self), node.rightType.as(TypeSyntax.self))
            }
            guard let subject = sides.0, let constraint = sides.1 else { continue }
            generics.requirements.append(RequirementNode(subject: type(subject), constraint: type(constraint)))
        }
        return generics
    }

    func pattern(_ syntax: PatternSyntax) -> PatternNode {
        switch syntax.as(PatternSyntaxEnum.self) {
        case .identifierPattern(let node): return .binding(name(node.identifier))
        case .valueBindingPattern(let node): return pattern(node.pattern)
        case .tuplePattern(let node):
            let parts = node.elements.map { pattern($0.pattern) }
            return parts.count == 1 ? parts[0] : .tuple(parts)
        case .isTypePattern(let node): return .cast(.wildcard, type(node.type))
        case .expressionPattern(let node): return pattern(from: expression(node.expression))
        default: return .wildcard
        }
    }

    /// The parser cannot tell most patterns from expressions, and gives them as expressions with bindings inside.
    private func pattern(from node: ExpressionNode) -> PatternNode {
        switch node.kind {
        case .pattern(let inner): return inner
        case .chain(let inner): return pattern(from: inner)
        case .optional(let inner): return .optional(pattern(from: inner))
        case .tuple(let elements): return .tuple(elements.map { pattern(from: $0.value) })
        case .cast(let inner, .coerce, let type): return .cast(pattern(from: inner), type)
        case .call(let callee, let arguments):
            switch callee.kind {
            case .implicitMember(let name), .member(_, let name):
                return .enumCase(name, arguments.map { pattern(from: $0.value) }, node)
            default: return .expression(node)
            }
        default: return .expression(node)
        }
    }
}
