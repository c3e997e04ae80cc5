internal import SwiftSyntax

extension Lowering {
    /// Imports, operators and `deinit` declare nothing that runs, and give no node.
    func declarations(_ syntax: DeclSyntax) -> [DeclarationNode] {
        switch syntax.as(DeclSyntaxEnum.self) {
        case .variableDecl(let node): return variables(node).map { .variable($0) }
        case .functionDecl(let node):
            let function = function(name(node.name), node, node.signature, node.body)
            if function.name.first.map({ !$0.isLetter && $0 != "_" }) == true {
                for index in function.parameters.indices { function.parameters[index].label = nil }
            }
            return [.function(function)]
        case .initializerDecl(let node):
            let function = function("init", node, node.signature, node.body)
            if node.optionalMark != nil { function.modifiers.insert(.failable) }
            return [.function(function)]
        case .subscriptDecl(let node):
            let function = header("subscript", node)
            function.parameters = node.parameterClause.parameters.map {
                parameter($0, isLabelled: $0.secondName != nil)
            }
            function.result = type(node.returnClause.type)
            function.accessors = accessors(node.accessorBlock, of: "subscript")
            return [.function(function)]
        case .enumCaseDecl(let node): return node.elements.map { .enumCase(enumCase($0)) }
        case .classDecl(let node): return [group(.class, name(node.name), node, node.genericParameterClause)]
        case .actorDecl(let node): return [group(.class, name(node.name), node, node.genericParameterClause)]
        case .structDecl(let node): return [group(.struct, name(node.name), node, node.genericParameterClause)]
        case .enumDecl(let node): return [group(.enum, name(node.name), node, node.genericParameterClause)]
        case .protocolDecl(let node): return [group(.protocol, name(node.name), node, nil)]
        case .extensionDecl(let node):
            let target = type(node.extendedType)
            return [group(.extension, target.name ?? "", node, nil, target: target)]
        case .typeAliasDecl(let node):
            let alias = TypeDeclarationNode(.alias, name: name(node.name), at: place(node))
            alias.target = type(node.initializer.value)
            alias.generics = generics(node.genericParameterClause, nil)
            alias.modifiers = modifiers(node.modifiers)
            return [.type(alias)]
        case .associatedTypeDecl(let node):
            let associated = TypeDeclarationNode(.associatedType, name: name(node.name), at: place(node))
            associated.target = node.initializer.map { type($0.value) }
            return [.type(associated)]
        case .ifConfigDecl(let node):
            guard case .decls(let members)? = activeElements(of: node) else { return [] }
            return members.flatMap { declarations($0.decl) }
        default: return []
        }
    }

    private func group(
        _ kind: TypeDeclarationKind, _ name: String, _ syntax: some DeclGroupSyntax,
        _ parameters: GenericParameterClauseSyntax?, target: TypeNode? = nil
    ) -> DeclarationNode {
        let node = TypeDeclarationNode(kind, name: name, at: place(syntax))
        node.target = target
        node.inherited = syntax.inheritanceClause?.inheritedTypes.map { type($0.type) } ?? []
        node.generics = generics(parameters, syntax.genericWhereClause)
        node.modifiers = modifiers(syntax.modifiers)
        node.attributes = attributes(syntax.attributes)
        node.members = syntax.memberBlock.members.flatMap { declarations($0.decl) }
        return .type(node)
    }

    private typealias FunctionLike = WithAttributesSyntax & WithModifiersSyntax & WithGenericParametersSyntax

    private func header(_ name: String, _ syntax: some FunctionLike) -> FunctionNode {
        let node = FunctionNode(name: name, at: place(syntax))
        node.generics = generics(syntax.genericParameterClause, syntax.genericWhereClause)
        node.modifiers = modifiers(syntax.modifiers)
        node.attributes = attributes(syntax.attributes)
        node.fault = fault(in: syntax)
        return node
    }

    private func function(
        _ name: String, _ syntax: some FunctionLike, _ signature: FunctionSignatureSyntax, _ block: CodeBlockSyntax?
    ) -> FunctionNode {
        let node = header(name, syntax)
        node.parameters = signature.parameterClause.parameters.map { parameter($0, isLabelled: true) }
        node.result = signature.returnClause.map { type($0.type) }
        node.thrown = signature.effectSpecifiers?.throwsClause?.type.map { type($0) }
        if let block { node.makeBody = { self.body(block.statements) } }
        return node
    }

    private func parameter(_ syntax: FunctionParameterSyntax, isLabelled: Bool) -> ParameterNode {
        var node = ParameterNode(name: name(syntax.secondName ?? syntax.firstName), type: type(syntax.type))
        node.label = isLabelled ? label(syntax.firstName) : nil
        node.defaultValue = syntax.defaultValue.map { expression($0.value) }
        node.isVariadic = syntax.ellipsis != nil
        node.attributes = attributes(syntax.attributes)
        if let attributed = syntax.type.as(AttributedTypeSyntax.self) {
            node.isInout = attributed.specifiers.contains { $0.trimmedDescription == "inout" }
            node.isAutoclosure = attributes(attributed.attributes).contains { $0.name == "autoclosure" }
        }
        return node
    }

    private func enumCase(_ syntax: EnumCaseElementSyntax) -> EnumCaseNode {
        let payload = syntax.parameterClause?.parameters.map { parameter in
            ParameterNode(
                label: label(parameter.firstName), name: label(parameter.firstName) ?? "_", type: type(parameter.type),
                defaultValue: parameter.defaultValue.map { expression($0.value) })
        }
        let rawValue = syntax.rawValue.map { expression($0.value) }
        return EnumCaseNode(name: name(syntax.name), payload: payload ?? [], rawValue: rawValue, at: place(syntax))
    }

    private func variables(_ syntax: VariableDeclSyntax) -> [VariableNode] {
        var modifiers = modifiers(syntax.modifiers)
        if syntax.bindingSpecifier.text == "let" { modifiers.insert(.constant) }
        let attributes = attributes(syntax.attributes)
        // In `var x, y: Int` the type is written once, at the end.
        var laterType: TypeNode?
        let nodes = syntax.bindings.reversed().map { binding in
            let node = VariableNode(pattern(binding.pattern), at: place(binding))
            node.modifiers = modifiers
            node.attributes = attributes
            node.type = binding.typeAnnotation.map { type($0.type) } ?? (binding.initializer == nil ? laterType : nil)
            node.initialValue = binding.initializer.map { clause in
                fault(in: clause).map { unsupported("a syntax error (\($0.message))", clause) }
                    ?? expression(clause.value)
            }
            node.accessors = accessors(binding.accessorBlock, of: node.pattern.boundNames.first ?? "_")
            laterType = node.type
            return node
        }
        return nodes.reversed()
    }

    private func accessors(_ block: AccessorBlockSyntax?, of name: String) -> AccessorNodes {
        func accessor(_ items: CodeBlockItemListSyntax, parameter: String?) -> FunctionNode {
            let node = FunctionNode(name: name, at: place(items))
            node.parameters = parameter.map { [ParameterNode(name: $0)] } ?? []
            node.fault = fault(in: items)
            node.makeBody = { self.body(items) }
            return node
        }
        var result = AccessorNodes()
        if case .getter(let items)? = block?.accessors { result.get = accessor(items, parameter: nil) }
        guard case .accessors(let list)? = block?.accessors else { return result }
        for syntax in list {
            guard let items = syntax.body?.statements else { continue }
            let kind = syntax.accessorSpecifier.text
            let implicit = kind == "get" ? nil : kind == "didSet" ? "oldValue" : "newValue"
            let node = accessor(items, parameter: syntax.parameters.map { self.name($0.name) } ?? implicit)
            node.modifiers = syntax.modifier.flatMap { Self.modifierNames[$0.name.text] } ?? []
            switch kind {
            case "get": result.get = node
            case "set": result.set = node
            case "willSet": result.willSet = node
            case "didSet": result.didSet = node
            default: break
            }
        }
        return result
    }

    private static let modifierNames: [String: DeclarationModifiers] = [
        "static": .static, "class": .static, "private": .private, "fileprivate": .private, "override": .override,
        "mutating": .mutating, "nonmutating": .nonmutating, "lazy": .lazy, "convenience": .convenience,
        "prefix": .prefix, "postfix": .postfix, "weak": .weak, "required": .required, "optional": .optional,
    ]

    private func modifiers(_ list: DeclModifierListSyntax) -> DeclarationModifiers {
        DeclarationModifiers(list.compactMap { $0.detail == nil ? Self.modifierNames[$0.name.text] : nil })
    }

    private func attributes(_ list: AttributeListSyntax) -> [AttributeNode] {
        list.compactMap { element in
            guard let syntax = element.as(AttributeSyntax.self) else { return nil }
            let written = syntax.arguments?.as(LabeledExprListSyntax.self).map(arguments) ?? []
            let selector = syntax.arguments?.as(ObjCSelectorPieceListSyntax.self)?.trimmedDescription
            return AttributeNode(type: type(syntax.attributeName), arguments: written, selector: selector)
        }
    }
}
