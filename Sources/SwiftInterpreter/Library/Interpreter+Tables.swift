import SwiftReader

extension Interpreter {
    func declareTables() {
        let parents = ["Collection", "Hashable", "CustomStringConvertible"]
        declare(
            .struct, "Dictionary", builtin: .dictionary, inherits: parents, generics: ["Key", "Value"],
            Self.dictionaryMembers)
        declare(
            .struct, "Set", builtin: .set, inherits: ["SetAlgebra"] + parents, generics: ["Element"], Self.setMembers)
        declareProtocol("SetAlgebra", inherits: ["Equatable", "ExpressibleByArrayLiteral"]) { members in
            for (name, result) in [
                ("formUnion", "union"), ("formIntersection", "intersection"), ("subtract", "subtracting"),
                ("formSymmetricDifference", "symmetricDifference"),
            ] {
                members.swift("mutating func \(name)(_ other: Self) { self = \(result)(other) }")
            }
            members.swift("func isSubset(of other: Self) -> Bool { subtracting(other).isEmpty }")
            members.swift("func isSuperset(of other: Self) -> Bool { other.subtracting(self).isEmpty }")
            members.swift("func isStrictSubset(of other: Self) -> Bool { isSubset(of: other) && self != other }")
            members.swift("func isStrictSuperset(of other: Self) -> Bool { isSuperset(of: other) && self != other }")
            members.swift("func isDisjoint(with other: Self) -> Bool { intersection(other).isEmpty }")
        }
        declareProtocol("OptionSet", inherits: ["SetAlgebra", "RawRepresentable"], Self.optionSetMembers)
    }

    private static func optionSetMembers(_ members: HostMembers) {
        members.swift("init() { self.init(rawValue: 0) }")
        members.swift(
            """
            init(arrayLiteral all: Self...) {
                var bits: RawValue = 0
                for each in all { bits |= each.rawValue }
                self.init(rawValue: bits)
            }
            """)
        members.swift("init(_ all: Self) { self = all }")
        members.swift("var isEmpty: Bool { rawValue == 0 }")
        members.swift("func contains(_ other: Self) -> Bool { rawValue & other.rawValue == other.rawValue }")
        for (name, operation) in [
            ("union", "| "), ("intersection", "& "), ("subtracting", "& ~"), ("symmetricDifference", "^ "),
        ] {
            members.swift("func \(name)(_ other: Self) -> Self { Self(rawValue: rawValue \(operation)other.rawValue) }")
        }
        members.swift(
            """
            mutating func insert(_ other: Self) -> (inserted: Bool, memberAfterInsert: Self) {
                defer { formUnion(other) }
                return (!contains(other), other)
            }
            """)
        members.swift(
            """
            mutating func update(with other: Self) -> Self? {
                defer { formUnion(other) }
                return isDisjoint(with: other) ? nil : intersection(other)
            }
            """)
        members.swift(
            """
            mutating func remove(_ other: Self) -> Self? {
                defer { subtract(other) }
                return isDisjoint(with: other) ? nil : intersection(other)
            }
            """)
    }

    private static func tableMembers(_ members: HostMembers) {
        members.method("mutating func removeAll(keepingCapacity: Bool = false)") {
            $0.receiver.withTable { $0 = $0.filter { _ in false } }
        }
        members.method("mutating func reserveCapacity(_ count: Int)") { _ in }
        members.function("func filter(_ isIncluded: (Element) throws -> Bool) -> Self") { call in
            let kept = try call.elements().map { try call.callArgument(0, $0).asBool != false }
            var result = call.receiver
            result.withTable { $0 = $0.filter { kept[$0] } }
            return result
        }
    }

    private static func dictionaryMembers(_ members: HostMembers) {
        tableMembers(members)
        members.swift("typealias Element = (key: Key, value: Value)")
        members.function("init(minimumCapacity: Int = 0)") { try $0.interpreter.makeDictionary([]) }
        members.swift(
            """
            init(uniqueKeysWithValues pairs: Sequence<(Key, Value)>) {
                self.init(pairs) { _, _ in fatalError("Duplicate values for a key") }
            }
            """)
        let combine = "uniquingKeysWith combine: (Value, Value) throws -> Value"
        members.swift(
            """
            init(_ pairs: Sequence<(Key, Value)>, \(combine)) {
                self = [:]
                try merge(pairs, uniquingKeysWith: combine)
            }
            """)
        members.swift(
            """
            init<T>(grouping all: Sequence<T>, by key: (T) throws -> Key) {
                self = [:]
                for each in all { self[try key(each), default: []].append(each) }
            }
            """)
        for other in ["Self", "Sequence<(Key, Value)>"] {
            members.swift(
                """
                mutating func merge(_ other: \(other), \(combine)) {
                    for (key, new) in other { self[key] = try self[key].map { try combine($0, new) } ?? new }
                }
                """
            )
            members.swift(
                """
                func merging(_ other: \(other), \(combine)) -> Self {
                    var all = self
                    try all.merge(other, uniquingKeysWith: combine)
                    return all
                }
                """
            )
        }
        members.property("var keys: [Key]") { .list($0.receiver.asPairs?.map(\.key) ?? []) }
        members.property("var values: [Value]") { .list($0.receiver.asPairs?.map(\.value) ?? []) }
        members.swift(
            "mutating func removeValue(forKey key: Key) -> Value? { defer { self[key] = nil }; return self[key] }")
        members.swift(
            """
            mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
                defer { self[key] = .some(value) }
                return self[key]
            }
            """)
        members.function("func mapValues<T>(_ transform: (Value) throws -> T) -> [Key: T]") { call in
            try call.interpreter.makeDictionary(
                (call.receiver.asPairs ?? []).map { ($0.key, try call.callArgument(0, $0.value)) })
        }
        members.swift(
            """
            func compactMapValues<T>(_ transform: (Value) throws -> T?) -> [Key: T] {
                try mapValues(transform).filter { $0.value != nil }.mapValues { $0! }
            }
            """)
    }

    private static func setMembers(_ members: HostMembers) {
        tableMembers(members)
        members.function("init(minimumCapacity: Int = 0)") { _ in .list([]) }
        members.function("init(_ elements: Sequence<Element>)") { .list(try $0.interpreter.elements(of: $0[0])) }
        members.function("func contains(_ element: Element) -> Bool") { call in
            if let unknown = call[0].asUnknown { throw UnknownOperand(unknown) }
            guard case .set(let table) = call.receiver else { return .bool(false) }
            return .bool(try table.position(of: call.interpreter.hashKey(call[0])) != nil)
        }
        members.function("mutating func insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element)") {
            call in
            let hash = try call.interpreter.hashKey(call[0])
            try call.interpreter.reserve(elements: 6)
            var old: SwiftValue?
            call.receiver.withTable { table in
                old = table.position(of: hash).map { table.keys[$0] }
                table.put(call[0], hash: hash)
            }
            return .pair(.bool(old == nil), old ?? call[0])
        }
        members.function("mutating func remove(_ element: Element) -> Element?") { call in
            let hash = try call.interpreter.hashKey(call[0])
            try call.interpreter.spend(steps: call.receiver.elementCount / 4)
            var old: SwiftValue?
            call.receiver.withTable { old = $0.remove(hash)?.key }
            return .optional(old)
        }
        members.swift(
            """
            mutating func update(with element: Element) -> Element? {
                defer { insert(element) }
                return remove(element)
            }
            """)
        let other = "_ other: Sequence<Element>"
        members.swift(
            "func union(\(other)) -> Self { var all = self; for each in other { all.insert(each) }; return all }")
        members.swift(
            "func intersection(\(other)) -> Self { let kept = Self(other); return filter { kept.contains($0) } }")
        members.swift(
            "func subtracting(\(other)) -> Self { let dropped = Self(other); return filter { !dropped.contains($0) } }")
        members.swift("func symmetricDifference(\(other)) -> Self { union(other).subtracting(intersection(other)) }")
        members.swift("mutating func formUnion(\(other)) { for each in other { insert(each) } }")
        members.swift("mutating func subtract(\(other)) { self = subtracting(other) }")
        members.swift("mutating func removeFirst() -> Element { remove(first!)! }")
    }
}
