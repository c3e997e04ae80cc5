import SwiftReader

/// Except through `lazy`, every algorithm is eager, and gives an array or a slice where Swift's would give a type of its own.
extension Interpreter {
    func declareSequences() {
        declareProtocol("Sequence", associatedTypes: ["Element", "SubSequence", "Iterator"]) { members in
            Self.transforming(members)
            Self.searching(members)
            Self.ordering(members)
            Self.slicing(members)
        }
    }

    private static let predicate = "(Element) throws -> Bool"

    private static func transforming(_ members: HostMembers) {
        members.function("func map<T>(_ transform: (Element) throws -> T) -> [T]") { call in
            try call.array(of: call.elements().map { try call.callArgument(0, $0) })
        }
        members.function("func compactMap<T>(_ transform: (Element) throws -> T?) -> [T]") { call in
            let results = try call.elements().compactMap { element -> SwiftValue? in
                switch try call.callArgument(0, element) {
                case .null: nil
                case .wrapped(let inner): inner
                case .unknown(let unknown): try call.interpreter.payload(ofUnknown: unknown)
                case let other: other
                }
            }
            return try call.array(of: results)
        }
        members.function("func flatMap<T>(_ transform: (Element) throws -> Sequence<T>) -> [T]") { call in
            try call.array(
                of: call.flattened(call.elements().map { try call.callArgument(0, $0) }.filter { !$0.isNil }))
        }
        members.function("func filter(_ isIncluded: \(predicate)) -> [Element]") { call in
            // What may be kept is kept, so that its views exist.
            let kept = try call.elements().filter { try call.callArgument(0, $0).asBool != false }
            return call.receiver.asString == nil ? call.part(kept) : .list(kept)
        }
        members.method("func forEach(_ body: (Element) throws -> Void)") { call in
            let next = try call.interpreter.iterator(over: call.receiver)
            while let element = try next() {
                try call.interpreter.step()
                try call.callArgument(0, element)
            }
        }
        members.function("func reduce<T>(_ initial: T, _ next: (T, Element) throws -> T) -> T") { call in
            // With `+` or `max`, the total is of the elements' type, even where there are none to show it.
            let isOperator = ["+", "*", "min", "max"].contains(call.argumentNodes[1]?.place.excerpt)
            let element = call.selfType.flatMap { call.interpreter.binding(of: "Element", in: $0) }
            let start =
                isOperator && element?.builtin?.isNumber == true
                ? try call.interpreter.coerce(call[0], to: element) : call[0]
            return try call.elements().reduce(start) { try call.callArgument(1, $0, $1) }
        }
        members.swift(
            """
            func reduce<T>(into initial: T, _ update: (inout T, Element) throws -> Void) -> T {
                var all = initial
                for each in self { try update(&all, each) }
                return all
            }
            """)
        members.function("func enumerated() -> [(offset: Int, element: Element)]") { call in
            .list(try call.elements().enumerated().map { .pair(.int($0), $1, labels: ["offset", "element"]) })
        }
        let join: HostBody = { call in
            let parts = try call.elements()
            let element = call.selfType.flatMap { call.interpreter.binding(of: "Element", in: $0) }
            let isText =
                call[0].asString != nil || parts.contains { $0.orGuess.asString != nil }
                || (parts.isEmpty && element?.builtin != .array)
            guard isText else {
                return try call.array(of: call.flattened(Array(parts.flatMap { [call[0], $0] }.dropFirst())))
            }
            let texts = try parts.map { try $0.orGuess.asUnknown?.name ?? $0.orGuess.string() }
            let separator = call[0].asString ?? ""
            try call.interpreter.reserve(bytes: texts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count })
            let text = SwiftValue.string(texts.joined(separator: separator))
            return parts.lazy.compactMap(\.asUnknown).first.map {
                .unknown($0.derived(type: call.interpreter.libraryType("String"), guess: text))
            } ?? text
        }
        members.function("func joined<T>(separator: String) -> T", join)
        members.function("func joined<T>(separator: Sequence<Any> = []) -> T", join)
        members.swift(
            "var lazy: LazySequence<Element> { LazySequence(size: { count }, element: { self[$0] }) { makeIterator() } }"
        )
        members.function("func makeIterator() -> AnyIterator<Element>") { call in
            let next = try call.interpreter.iterator(over: call.receiver)
            return try call.interpreter.makeStruct("AnyIterator", [.native { _ in .optional(try next()) }])
        }
    }

    private static func searching(_ members: HostMembers) {
        members.function("func first(where test: \(predicate)) -> Element?") { call in
            .optional(try call.first { try call.test($0) })
        }
        members.function("func last(where test: \(predicate)) -> Element?") {
            .optional(try $0.elements().last(where: $0.test))
        }
        members.function("func contains(where test: \(predicate)) -> Bool") { call in
            .bool(try call.first { try call.test($0) } != nil)
        }
        members.function("func contains(_ element: Element) -> Bool") { call in
            .bool(try call.first { try call.interpreter.areEqual($0, call[0]) } != nil)
        }
        members.function("func allSatisfy(_ test: \(predicate)) -> Bool") { call in
            .bool(try call.first { try !call.test($0) } == nil)
        }
        members.function("func count(where test: \(predicate)) -> Int") {
            .int(try $0.elements().count(where: $0.test))
        }
        members.function("func elementsEqual(_ other: Sequence<Element>) -> Bool") { call in
            .bool(
                try call.elements().elementsEqual(call.interpreter.elements(of: call[0]), by: call.interpreter.areEqual)
            )
        }
        members.function("func lexicographicallyPrecedes(_ other: Sequence<Element>) -> Bool") { call in
            .bool(
                try call.elements().lexicographicallyPrecedes(
                    call.interpreter.elements(of: call[0]), by: call.interpreter.isLess))
        }
        members.function("func elementsEqual<T>(_ other: Sequence<T>, by areSame: (Element, T) throws -> Bool) -> Bool")
        { call in
            .bool(
                try call.elements().elementsEqual(call.interpreter.elements(of: call[0])) {
                    try call.callArgument(1, $0, $1).bool()
                })
        }
        members.function("func starts(with other: Sequence<Element>) -> Bool") { call in
            .bool(
                try call.elements().starts(with: call.interpreter.elements(of: call[0]), by: call.interpreter.areEqual))
        }
    }

    private static func ordering(_ members: HostMembers) {
        let order = "by isOrdered: (Element, Element) throws -> Bool"
        for parameters in ["", order] {
            members.function("func sorted(\(parameters)) -> [Element]") {
                .list(try $0.elements().sorted(by: $0.isOrdered))
            }
            members.function("func min(\(parameters)) -> Element?") {
                .optional(try $0.elements().min(by: $0.isOrdered))
            }
            members.function("func max(\(parameters)) -> Element?") {
                .optional(try $0.elements().max(by: $0.isOrdered))
            }
        }
        members.function("func reversed() -> [Element]") { .list(try $0.elements().reversed()) }
        members.function("func shuffled() -> [Element]") { call in
            call.interpreter.record(.unknown, "the order of shuffled()", at: call.place)
            return .list(try call.elements())
        }
    }

    private static func slicing(_ members: HostMembers) {
        members.function("func prefix(_ count: Int) -> SubSequence") { call in
            let (count, next) = (try call.length(0), try call.interpreter.iterator(over: call.receiver))
            var kept: [SwiftValue] = []
            while kept.count < count, let element = try next() {
                try call.interpreter.step()
                try call.interpreter.reserve(elements: 1)
                kept.append(element)
            }
            return try call.slice(kept[...])
        }
        members.function("func prefix(while test: \(predicate)) -> SubSequence") { try $0.prefix(while: $0.test) }
        members.function("func suffix(_ count: Int) -> SubSequence") {
            try $0.slice($0.elements().suffix($0.length(0)))
        }
        members.function("func dropFirst(_ count: Int = 1) -> SubSequence") {
            try $0.slice($0.elements().dropFirst($0.length(0)))
        }
        members.function("func dropLast(_ count: Int = 1) -> SubSequence") {
            try $0.slice($0.elements().dropLast($0.length(0)))
        }
        members.function("func drop(while test: \(predicate)) -> SubSequence") {
            try $0.slice($0.elements().drop(while: $0.test))
        }
        let options = "maxSplits: Int = .max, omittingEmptySubsequences: Bool = true"
        members.function("func split(separator: Element, \(options)) -> [SubSequence]") { call in
            let parts = try call.elements().split(maxSplits: call.length(1), omittingEmptySubsequences: call[2].bool())
            {
                try call.interpreter.areEqual($0, call[0])
            }
            return .list(try parts.map(call.slice))
        }
        members.function("func split(\(options), whereSeparator test: \(predicate)) -> [SubSequence]") { call in
            let parts = try call.elements().split(maxSplits: call.length(0), omittingEmptySubsequences: call[1].bool())
            {
                try call.callArgument(2, $0).bool()
            }
            return .list(try parts.map(call.slice))
        }
    }
}

extension HostCall {
    func elements() throws -> [SwiftValue] { try interpreter.elements(of: receiver) }

    /// Asks the closure that is the first argument.
    func test(_ element: SwiftValue) throws -> Bool { try callArgument(0, element).bool() }

    func isOrdered(_ one: SwiftValue, _ other: SwiftValue) throws -> Bool {
        try arguments.isEmpty ? interpreter.isLess(one, other) : callArgument(0, one, other).bool()
    }

    func length(_ position: Int) throws -> Int {
        guard case let count = try self[position].int(), count >= 0 else { throw trap("a count cannot be negative") }
        return count
    }

    /// Reads no further than it must, since the sequence may be endless.
    fileprivate func first(where isWanted: (SwiftValue) throws -> Bool) throws -> SwiftValue? {
        let next = try interpreter.iterator(over: receiver)
        while let element = try next() {
            try interpreter.step()
            if try isWanted(element) { return element }
        }
        return nil
    }

    fileprivate func prefix(while isKept: (SwiftValue) throws -> Bool) throws -> SwiftValue {
        var kept: [SwiftValue] = []
        _ = try first { element in
            guard try isKept(element) else { return true }
            try interpreter.reserve(elements: 1)
            kept.append(element)
            return false
        }
        return try slice(kept[...])
    }

    /// Some of the receiver's elements, as the same kind of value where it is a string or an array.
    func part(_ elements: some Sequence<SwiftValue>) -> SwiftValue {
        switch receiver {
        case .string: .string(elements.compactMap(\.asString).joined())
        case .array(_, let type): .array(Array(elements), type)
        default: .list(Array(elements))
        }
    }

    /// An array of what closures have returned, whose type only the values show.
    fileprivate func array(of values: [SwiftValue]) throws -> SwiftValue {
        try interpreter.reserve(elements: values.count)
        let types = values.prefix(32).filter { $0.asUnknown == nil && !$0.isImplicit }.map(interpreter.type(of:))
        let common = types.first.map { types.dropFirst().reduce($0, interpreter.commonType) }?.bounded
        guard let common, common.isOptional else {
            return .array(values, common?.hasParameters == false ? common : nil)
        }
        return .array(values.map(\.asOptional), common.hasParameters ? nil : common)
    }

    fileprivate func flattened(_ parts: [SwiftValue]) throws -> [SwiftValue] {
        try parts.flatMap { part in
            let elements = try interpreter.elements(of: part)
            try interpreter.reserve(elements: elements.count)
            return elements
        }
    }
}
