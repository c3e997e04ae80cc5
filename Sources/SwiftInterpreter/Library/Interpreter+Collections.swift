import SwiftReader

/// Every index is an integer, in a string too, where it counts characters.
extension Interpreter {
    func declareCollections() {
        declareProtocol("Collection", inherits: ["Sequence"], associatedTypes: ["Index"], Self.collectionMembers)
        declareProtocol("BidirectionalCollection", inherits: ["Collection"])
        declareProtocol("RandomAccessCollection", inherits: ["BidirectionalCollection"])
        declareProtocol("MutableCollection", inherits: ["Collection"]) { members in
            members.swift("mutating func sort() { self[startIndex..<endIndex] = sorted() }")
            members.swift(
                """
                mutating func sort(by isOrdered: (Element, Element) throws -> Bool) {
                    self[startIndex..<endIndex] = try sorted(by: isOrdered)
                }
                """)
            members.swift(
                """
                mutating func partition(by isLater: (Element) throws -> Bool) -> Int {
                    let first = try filter { try !isLater($0) }
                    self = first + (try filter(isLater))
                    return first.count
                }
                """)
            members.swift("mutating func reverse() { self[startIndex..<endIndex] = reversed() }")
            members.swift("mutating func shuffle() { self = shuffled() }")
            members.swift(
                "mutating func swapAt(_ i: Int, _ j: Int) { let held = self[i]; self[i] = self[j]; self[j] = held }")
        }
        declareProtocol("RangeReplaceableCollection", inherits: ["Collection"], Self.editingMembers)
        let parents = [
            "RandomAccessCollection", "MutableCollection", "RangeReplaceableCollection", "CustomStringConvertible",
            "Hashable",
        ]
        declareGuise("ArraySlice", builtin: .array, inherits: parents, generics: ["Element"], Self.arrayMembers)
        declare(.struct, "Array", builtin: .array, inherits: parents, generics: ["Element"], Self.arrayMembers)
    }

    private static func arrayMembers(_ members: HostMembers) {
        members.swift("typealias Index = Int")
        members.swift("typealias SubSequence = ArraySlice<Element>")
        members.function("init()") { _ in .list([]) }
        members.function("init(_ elements: Sequence<Element>)") { .list(try $0.interpreter.elements(of: $0[0])) }
        members.function("init(arrayLiteral elements: Element...)") { $0[0] }
        members.function("init(repeating element: Element, count: Int)") { call in
            try call.interpreter.reserve(elements: call.length(1))
            return .list(Array(repeating: call[0], count: try call.length(1)))
        }
    }

    private static func collectionMembers(_ members: HostMembers) {
        members.property("var count: Int") { .int(try $0.count()) }
        members.property("var isEmpty: Bool") { .bool(try $0.interpreter.iterator(over: $0.receiver)() == nil) }
        members.property("var first: Element?") { .optional(try $0.interpreter.iterator(over: $0.receiver)()) }
        members.property("var last: Element?") { .optional(try ($0.receiver.asArray ?? $0.elements()).last) }
        members.property("var startIndex: Index") { .int(try $0.origin()) }
        members.property("var endIndex: Index") { .int(try $0.origin() + $0.count()) }
        members.swift("var indices: Range<Index> { startIndex..<endIndex }")
        members.swift("func index(after i: Index) -> Index { i + 1 }")
        members.swift("func index(before i: Index) -> Index { i - 1 }")
        members.swift("func index(_ i: Index, offsetBy n: Int) -> Index { i + n }")
        members.swift(
            """
            func index(_ i: Index, offsetBy n: Int, limitedBy end: Index) -> Index? {
                (n >= 0 ? end >= i && i + n > end : end <= i && i + n < end) ? nil : i + n
            }
            """)
        members.swift("func distance(from start: Index, to end: Index) -> Int { Int(end - start) }")
        members.swift("func formIndex(after i: inout Index) { i = index(after: i) }")
        members.swift("func formIndex(before i: inout Index) { i = index(before: i) }")
        members.swift("func prefix(upTo end: Index) -> SubSequence { self[..<end] }")
        members.swift("func prefix(through last: Index) -> SubSequence { self[...last] }")
        members.swift("func suffix(from start: Index) -> SubSequence { self[start...] }")
        members.function("func randomElement() -> Element?") { call in
            guard let first = try call.elements().first else { return .null }
            call.interpreter.record(.unknown, "the choice of randomElement()", at: call.place)
            return .wrapped(first)
        }
        for (name, isLast) in [("firstIndex", false), ("lastIndex", true)] {
            func index(_ call: HostCall, _ test: (SwiftValue) throws -> Bool) throws -> SwiftValue {
                .optional(
                    try (isLast ? call.elements().lastIndex(where: test) : call.elements().firstIndex(where: test)).map
                    { .int(try call.origin() + $0) })
            }
            members.function("func \(name)(of element: Element) -> Index?") { call in
                try index(call) { try call.interpreter.areEqual($0, call[0]) }
            }
            members.function("func \(name)(where test: (Element) throws -> Bool) -> Index?") { try index($0, $0.test) }
        }
        members.property("subscript(position: Index) -> Element") { call in
            let all = try call.elements()
            return all[try call.position(0, below: all.count)]
        } set: { call, value in
            try call.edit { $0[try call.position(0, below: $0.count)] = value }
        }
        members.property("subscript(bounds: RangeExpression<Index>) -> SubSequence") { call in
            let all = try call.elements()
            return try call.slice(all[try call.bounds(0, within: all.count)])
        } set: { call, value in
            let added = try call.interpreter.elements(of: value)
            try call.edit(adding: added.count) { $0.replaceSubrange(try call.bounds(0, within: $0.count), with: added) }
        }
    }

    private static func editingMembers(_ members: HostMembers) {
        members.method("mutating func append(_ element: Element)") { call in
            try call.edit(adding: 1) { $0.append(call[0]) }
        }
        members.method("mutating func insert(_ element: Element, at position: Index)") { call in
            try call.edit(adding: 1, shifts: true) { $0.insert(call[0], at: try call.position(1, below: $0.count + 1)) }
        }
        members.method("mutating func append(contentsOf elements: Sequence<Element>)") { call in
            let added = try call.added(0)
            try call.edit(adding: added.count) { $0 += added }
        }
        members.method("mutating func insert(contentsOf elements: Sequence<Element>, at position: Index)") { call in
            let added = try call.added(0)
            try call.edit(adding: added.count, shifts: true) {
                $0.insert(contentsOf: added, at: try call.position(1, below: $0.count + 1))
            }
        }
        members.method(
            "mutating func replaceSubrange(_ bounds: RangeExpression<Index>, with elements: Sequence<Element>)"
        ) { call in
            let added = try call.added(1)
            try call.edit(adding: added.count, shifts: true) {
                $0.replaceSubrange(try call.bounds(0, within: $0.count), with: added)
            }
        }
        members.function("mutating func remove(at position: Index) -> Element") { call in
            try call.edit(shifts: true) { $0.remove(at: try call.position(0, below: $0.count)) }
        }
        members.function("mutating func popLast() -> Element?") { call in .optional(try call.edit { $0.popLast() }) }
        members.swift("mutating func popFirst() -> Element? { isEmpty ? nil : Optional(removeFirst()) }")
        members.swift("mutating func removeFirst() -> Element { defer { removeFirst(1) }; return self[startIndex] }")
        members.swift("mutating func removeLast() -> Element { remove(at: endIndex - 1) }")
        members.method("mutating func removeFirst(_ count: Int)") { call in
            let count = try call.length(0)
            try call.edit(shifts: true) {
                guard count <= $0.count else { throw call.trap("cannot remove more elements than there are") }
                $0.removeFirst(count)
            }
            call.sliceStart? += count
        }
        members.swift("mutating func removeLast(_ n: Int) { removeSubrange(endIndex - n..<endIndex) }")
        members.swift(
            "mutating func removeSubrange(_ bounds: RangeExpression<Index>) { replaceSubrange(bounds, with: []) }")
        members.method("mutating func removeAll(keepingCapacity: Bool = false)") { try $0.edit { $0 = [] } }
        members.method("mutating func removeAll(where test: (Element) throws -> Bool)") { call in
            call.receiver = try call.part(call.elements().filter { try !call.test($0) })
        }
        members.method("mutating func reserveCapacity(_ count: Int)") { _ in }
    }

    func declareRanges() {
        declareProtocol("RangeExpression", associatedTypes: ["Bound"])
        for name in ["Range", "ClosedRange"] {
            let parents = ["RangeExpression", "RandomAccessCollection", "Hashable", "CustomStringConvertible"]
            declare(.struct, name, builtin: .range, inherits: parents, generics: ["Bound"]) { members in
                members.swift("typealias Element = Bound")
                members.swift("typealias Index = Int")
                members.property("var lowerBound: Bound") { try $0.range().lower ?? .null }
                members.property("var upperBound: Bound") { try $0.range().upper ?? .null }
                members.function("func contains(_ element: Bound) -> Bool") {
                    .bool(try $0.interpreter.contains($0.range(), $0[0]))
                }
                let isClosed = name == "ClosedRange"
                members.swift("var isEmpty: Bool { \(isClosed ? "false" : "lowerBound == upperBound") }")
                members.swift("var count: Int { Int(upperBound - lowerBound) + \(isClosed ? 1 : 0) }")
                members.swift("var last: Bound? { isEmpty ? nil : upperBound - \(isClosed ? 0 : 1) }")
                members.swift(
                    """
                    func overlaps(_ other: RangeExpression<Bound>) -> Bool {
                        !isEmpty && !other.isEmpty && (contains(other.lowerBound) || other.contains(lowerBound))
                    }
                    """)
                members.swift(
                    """
                    func clamped(to limits: Self) -> Self {
                        let (low, high) = (limits.lowerBound, limits.upperBound)
                        let lower = Swift.min(Swift.max(lowerBound, low), high)
                        return lower\(isClosed ? "..." : "..<")Swift.min(Swift.max(upperBound, low), high)
                    }
                    """)
            }
        }
    }
}

extension HostCall {
    fileprivate func count() throws -> Int {
        switch receiver {
        case .array, .dictionary, .set: return receiver.elementCount
        case .string(let text):
            try interpreter.spend(steps: text.utf8.count / 64)
            return text.count
        default: return try elements().count
        }
    }

    fileprivate func range() throws -> RangeValue {
        guard case .range(let range) = receiver else { throw cannotRun("expected a range") }
        return range
    }

    fileprivate func position(_ argument: Int, below count: Int) throws -> Int {
        guard case let position = try self[argument].int() &- origin(), position >= 0, position < count else {
            throw trap("index out of range")
        }
        return position
    }

    func bounds(_ argument: Int, within count: Int) throws -> Range<Int> {
        guard case .range(let range) = self[argument].unwrapped else {
            return try self[argument].require(nil, "a range")
        }
        let origin = try origin()
        let lower = try range.lower.map { try $0.int() &- origin } ?? 0
        let upper = try range.upper.map { try min($0.int() &- origin, count + 1) + (range.isClosed ? 1 : 0) } ?? count
        guard lower >= 0, lower <= upper, upper <= count else { throw trap("range out of bounds") }
        return lower..<upper
    }

    fileprivate func added(_ argument: Int) throws -> [SwiftValue] {
        try interpreter.elements(of: self[argument]).map { try interpreter.coerce($0, to: selfType?.argument(0)) }
    }

    /// Changes the elements of the receiver, which is an array or a string.
    fileprivate func edit<Output>(
        adding count: Int = 0, shifts: Bool = false, _ change: (inout [SwiftValue]) throws -> Output
    ) throws -> Output {
        try interpreter.reserve(elements: count * 2)
        if shifts { try interpreter.spend(steps: receiver.elementCount / 256) }
        guard case .array(var elements, let type) = receiver else {
            var characters = try elements()
            defer { receiver = part(characters) }
            return try change(&characters)
        }
        receiver = .void
        defer { receiver = .array(elements, type) }
        return try change(&elements)
    }
}
