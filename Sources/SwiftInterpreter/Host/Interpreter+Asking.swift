import SwiftReader

/// What a host may want to know of the code's declarations.
extension Interpreter {
    /// The name of a value's type, as `type(of:)` prints it.
    package func typeName(of value: SwiftValue) -> String { (try? enter { type(of: value).description }) ?? "Any" }

    /// Whether a snippet or the project declares a top-level type of this name.
    package func declaresType(_ name: String) -> Bool {
        snippets.value.types[name] != nil || project.value.types[name] != nil
    }

    /// The name that a class inherits from and that nothing declares, where the host chose a class in its place.
    package func missingSuperclass(of type: SwiftType) -> String? {
        guard let info = type.info, !info.isLibrary else { return nil }
        return try? enter {
            guard let top = classChain(of: info).last(where: { !$0.isLibrary }),
                let name = top.inheritedTypes.first?.name
            else { return nil }
            return lineage(of: top).missing.contains(name) ? name : nil
        }
    }

    /// Breaks the cycles among the objects, so that they are freed. Their making must have been rolled back.
    package func emptyTrackedObjects() {
        for object in trackedObjects { (object.fields, object.associated, object.managed) = ([], nil, [:]) }
        trackedObjects = []
    }

    /// Breaks the cycles among the declarations, so that they are freed with the interpreter. Nothing can run afterwards.
    package func release() {
        for table in layers {
            for entry in (Array(table.types.values) + table.extensions.values).joined() {
                let info = entry.hostType?.info ?? entry.member?.resolvedType?.info
                (entry.member, entry.hostType, entry.group) = (nil, nil, nil)
                guard let info else { continue }
                (info.body, info.fields, info.cache) = (nil, nil, TypeInfo.Cache())
            }
        }
    }

    /// Whether `assume` has given this name a value.
    package func isAssumed(_ name: String) -> Bool { assumed.value.values[name] != nil }

    /// An unknown that the list of assumptions leaves out, since nothing that matters can rest on it.
    package func makeUnlistedUnknown(_ name: String) -> SwiftValue {
        let unknown = UnknownValue(name: name, place: appPlace)
        unknown.isNoted = true
        return .unknown(unknown)
    }
}
