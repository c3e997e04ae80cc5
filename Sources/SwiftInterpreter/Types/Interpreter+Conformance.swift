import SwiftReader

extension Interpreter {
    /// Whether a generic type's arguments meet the `where` clause of an extension that makes it conform.
    func meetsConditions(_ type: SwiftType, toConformTo wanted: TypeInfo) -> Bool {
        guard wanted.kind == .protocol, let info = nominalInfo(of: type), !info.genericNames.isEmpty,
            conformanceDepth < 8, budget.steps < limits.steps
        else { return true }
        conformanceDepth += 1
        budget.steps += 100
        defer { conformanceDepth -= 1 }
        func refines(_ name: String?, _ context: LexicalContext) -> Bool {
            name.flatMap { findType($0, in: context)?.info }.map { distance(from: $0, to: wanted) != nil } ?? false
        }
        guard !info.inheritedTypes.contains(where: { refines($0.name, info.outerContext) }) else { return true }
        let adopters = extensions(of: info).filter { entry in
            entry.inherited.contains { refines($0, LexicalContext(source: entry.source)) }
        }
        return adopters.isEmpty
            || adopters.contains { entry in
                let context = LexicalContext(source: entry.source, owner: info)
                return (node(of: entry)?.generics.requirements ?? []).allSatisfy {
                    mayBe(
                        substitute(resolve($0.subject, in: context), selfType: type),
                        substitute(resolve($0.constraint, in: context), selfType: type))
                }
            }
    }

    /// Of two extensions of a type, one `where Base: UILabel` goes before one `where Base: UIView`.
    func narrowestFirst(_ members: [MemberInfo]) -> [MemberInfo] {
        var sorted: [MemberInfo] = []
        for member in members {
            let position = sorted.firstIndex {
                $0.owner === member.owner && implies(member, $0) && !implies($0, member)
            }
            sorted.insert(member, at: position ?? sorted.count)
        }
        return sorted
    }

    /// Generic code reaches a constrained extension's member only where its own constraints lead there.
    func provable(_ members: [MemberInfo], from caller: MemberInfo) -> [MemberInfo] {
        members.filter { member in
            guard !member.extensionRequirements.isEmpty, let owner = member.owner, owner === caller.owner,
                caller.extensionRequirements.isEmpty, !implies(caller, member),
                requirement(named: member.name, of: owner) == nil
            else { return true }
            let parameters = signature(of: member).parameters
            return !members.contains {
                $0.owner === owner && $0.extensionRequirements.isEmpty && !$0.isLibrary
                    && signature(of: $0).parameters.elementsEqual(parameters) {
                        $0.label == $1.label && $0.type == $1.type
                    }
            }
        }
    }
    /// Whether one member's requirements ask for all that another's do.
    func implies(_ one: MemberInfo, _ other: MemberInfo) -> Bool {
        let asked = signature(of: one).requirements
        return signature(of: other).requirements.allSatisfy { subject, constraint in
            asked.contains { own in
                own.subject == subject
                    && (own.constraint == constraint
                        || own.constraint.info.flatMap { info in
                            constraint.info.flatMap { distance(from: info, to: $0) }
                        } != nil)
            }
        }
    }
    /// Whether a type of the app's, or a collection of one, plainly lacks a protocol that `mayBe` grants to all.
    func lacks(_ constraint: SwiftType, _ type: SwiftType) -> Bool {
        guard let wanted = constraint.info, wanted.kind == .protocol, wanted.name != "Sendable" else { return false }
        if let element = type.builtin == .array ? type.argument(0) : type.wrappedType {
            return Self.assumedProtocols.contains(wanted.name) && lacks(constraint, element)
        }
        guard let info = type.info, !info.isLibrary else { return false }
        return distance(from: info, to: wanted) == nil && lineage(of: info).missing.isEmpty
    }
}
