import SwiftReader

extension Interpreter {
    /// The standard library and Foundation's common parts. What is left out is unknown to the code.
    func declareStandardLibrary() {
        declareProtocols()
        declareNumbers()
        declareSequences()
        declareCollections()
        declareTables()
        declareRanges()
        declareStrings()
        declareFoundation()
        declareBridgedValues()
        declareGeometry()
        declareGlobals(Self.functions)
        declareGlobals(Self.failures)
        for prelude in [
            Prelude.core, Prelude.algorithms, Prelude.foundation, Prelude.values, Prelude.formatters, Prelude.combine,
            Prelude.geometry, Prelude.then,
        ] {
            addPrelude(prelude)
        }
    }

    /// Marker protocols, by what each refines. Their operators are built in, and conformance is never checked.
    private static let markers: KeyValuePairs<String, [String]> = [
        "AnyObject": [], "Sendable": [], "Equatable": [], "Hashable": ["Equatable"], "Comparable": ["Equatable"],
        "Error": ["Sendable"], "LocalizedError": ["Error"], "Encodable": [], "Decodable": [], "CodingKey": [],
        "Codable": ["Encodable", "Decodable"], "Identifiable": [], "CustomStringConvertible": [], "CVarArg": [],
        "CustomDebugStringConvertible": [], "LosslessStringConvertible": ["CustomStringConvertible"],
        "ExpressibleByIntegerLiteral": [], "ExpressibleByFloatLiteral": [], "ExpressibleByBooleanLiteral": [],
        "ExpressibleByNilLiteral": [], "ExpressibleByStringLiteral": [], "ExpressibleByArrayLiteral": [],
        "ExpressibleByDictionaryLiteral": [], "ExpressibleByStringInterpolation": ["ExpressibleByStringLiteral"],
        "IteratorProtocol": [], "NSObjectProtocol": ["AnyObject"], "Actor": ["AnyObject"],
    ]

    private func declareProtocols() {
        for (name, refined) in Self.markers { declareProtocol(name, inherits: refined) }
        extend("Error") { $0.swift("var localizedDescription: String { \"\\(self)\" }") }
        extend("LocalizedError") {
            $0.swift("var errorDescription: String? { nil }")
            $0.swift("var localizedDescription: String { errorDescription ?? \"\\(self)\" }")
        }
        extend("CustomStringConvertible") {
            $0.property("var description: String") { .string(try $0.interpreter.text(of: $0.receiver)) }
        }
        extend("Hashable") { $0.property("var hashValue: Int") { $0.interpreter.makeUnknown("hashValue") } }
        declareProtocol("CaseIterable") { members in
            members.property("static var allCases: [Self]") { call in
                guard let type = call.selfType, let info = type.info else { return .list([]) }
                return .array(call.interpreter.cases(of: info).map { .enumCase(type, $0.name, []) }, type)
            }
        }
        declareProtocol("RawRepresentable", associatedTypes: ["RawValue"]) { members in
            members.property("var rawValue: RawValue") { call in
                let name = try call.receiver.require(call.receiver.caseName, "an enum's case")
                return try call.interpreter.rawValues(of: call.selfType).first { $0.name == name }?.value
                    ?? .string(name)
            }
            members.function("init?(rawValue: RawValue)") { call in
                let found = try call.interpreter.rawValues(of: call.selfType).first {
                    try call.interpreter.areEqual($0.value, call[0])
                }
                return found.flatMap { found in call.selfType.map { .enumCase($0, found.name, []) } } ?? .null
            }
        }
        declare(.enum, "Optional", builtin: .optional, inherits: ["ExpressibleByNilLiteral"], generics: ["Wrapped"]) {
            members in
            members.swift("static func some(_ value: Wrapped) -> Wrapped? { Optional(value) }")
            members.swift("var unsafelyUnwrapped: Wrapped { self! }")
            members.function("func map<U>(_ transform: (Wrapped) throws -> U) rethrows -> U?") { call in
                if case .wrapped(let held) = call.receiver { .wrapped(try call.callArgument(0, held)) } else { .null }
            }
            members.function("func flatMap<U>(_ transform: (Wrapped) throws -> U?) rethrows -> U?") { call in
                if case .wrapped(let held) = call.receiver { try call.callArgument(0, held) } else { .null }
            }
        }
        declare(.class, "KeyPath", builtin: .keyPath, inherits: ["Hashable"], generics: ["Root", "Value"]) { members in
            members.function("func appending<Next>(path: KeyPath<Value, Next>) -> KeyPath<Root, Next>") { call in
                guard case .keyPath(let first) = call.receiver, case .keyPath(let second) = call[0] else {
                    return call[0]
                }
                try call.interpreter.reserve(elements: first.links.count + second.links.count)
                return .keyPath(KeyPathValue(links: first.links + second.links))
            }
        }
    }

    private func rawValues(of type: SwiftType?) throws -> [(name: String, value: SwiftValue)] {
        guard let info = type?.info else { return [] }
        if let known = info.rawValues { return known }
        let raw = lineage(of: info).rawType
        var next = 0
        let values = try cases(of: info).map { member -> (String, SwiftValue) in
            var value = raw?.builtin?.isNumber == true ? .int(next) : SwiftValue.string(member.name)
            if let written = member.enumCase?.rawValue {
                value = try evaluate(written, in: makeScope(for: member, on: nil), expecting: raw)
            }
            next = (value.asInt ?? value.asDouble.flatMap { Int(exactly: $0) } ?? 0) &+ 1
            return (member.name, try coerce(value, to: raw))
        }
        info.rawValues = values
        return values
    }

    private static func functions(_ globals: HostMembers) {
        for name in ["print", "debugPrint"] {
            globals.method("func \(name)(_ items: Any..., separator: String = \" \", terminator: String = \"\\n\")") {
                call in
                let pieces = try call[0].array().map { try call.interpreter.text(of: $0, isDebug: name != "print") }
                let separator = try call[1].string()
                try call.interpreter.reserve(bytes: pieces.reduce(0) { $0 + $1.utf8.count + separator.utf8.count })
                call.interpreter.hooks.print?(pieces.joined(separator: separator) + (try call[2].string()))
            }
        }
        for name in ["min", "max"] {
            globals.function("func \(name)<T>(_ x: T, _ y: T, _ rest: T...) -> T") { call in
                let all = try [call[0], call[1]] + call[2].array()
                if let unknown = all.lazy.compactMap(\.asUnknown).first {
                    let known = all.map(\.orGuess).filter(\.isPrimitive)
                    return .unknown(
                        unknown.derived(guess: try call.interpreter.extreme(of: known, isLeast: name == "min")))
                }
                let found = try call.interpreter.extreme(of: all, isLeast: name == "min") ?? call[0]
                return try call.interpreter.coerce(
                    found, to: all.first { $0.asInt == nil }.map(call.interpreter.type(of:)))
            }
        }
        globals.method("func swap<T>(_ a: inout T, _ b: inout T)") { $0.arguments.swapAt(0, 1) }
        globals.function("func zip<A, B>(_ first: Sequence<A>, _ second: Sequence<B>) -> [(A, B)]") { call in
            let (first, second) = (
                try call.interpreter.iterator(over: call[0]), try call.interpreter.iterator(over: call[1])
            )
            var pairs: [SwiftValue] = []
            while let one = try first(), let other = try second() {
                try call.interpreter.step()
                try call.interpreter.reserve(elements: 4)
                pairs.append(.pair(one, other))
            }
            return .list(pairs)
        }
        for (label, isClosed) in [("to", false), ("through", true)] {
            globals.function("func stride<T>(from start: T, \(label) end: T, by step: T) -> [T]") { call in
                if call[0].typeName != nil {
                    return try call.interpreter.stride(from: call[0], to: call[1], by: call[2], isClosed: isClosed)
                }
                let (start, end, step) = (try call[0].double(), try call[1].double(), try call[2].double())
                guard step != 0 else { throw call.trap("Stride size must not be zero") }
                let span = (end - start) / step
                guard span >= 0 else { return .list([]) }
                try call.interpreter.reserve(elements: Int(exactly: span.rounded(.up)) ?? .max)
                let type = call.interpreter.type(of: call.arguments.first { $0.asInt == nil } ?? call[0])
                let numbers = (0...Int(span.rounded(.up))).lazy.map { start.addingProduct(Double($0), step) }
                let kept = numbers.filter { (step > 0 ? $0 < end : $0 > end) || (isClosed && $0 == end) }
                return .array(
                    try kept.map {
                        try call.interpreter.step()
                        return try call.interpreter.coerce(Int(exactly: $0).map { .int($0) } ?? .double($0), to: type)
                    }, type)
            }
        }
        globals.function("func _children(of subject: Any) -> [(label: String?, value: Any)]") { call in
            let names =
                call.interpreter.type(of: call[0].unwrapped).info.map(call.interpreter.fields)?.map(\.name) ?? []
            return .list(names.map { .pair(.string($0), call[0][$0] ?? .null) })
        }
        // References are not counted, and a needless copy is always safe.
        globals.swift("func isKnownUniquelyReferenced<T>(_ object: inout T) -> Bool { false }")
        globals.swift("func abs<T>(_ x: T) -> T { x < 0 ? -x : x }")
        globals.swift(
            "func repeatElement<T>(_ element: T, count: Int) -> [T] { Array(repeating: element, count: count) }")
        globals.swift(
            """
            func sequence<T>(first: T, next: @escaping (T) -> T?) -> UnfoldSequence<T> {
                UnfoldSequence(current: first, successor: next)
            }
            """)
        globals.swift("func withExtendedLifetime<T, R>(_ x: T, _ body: () throws -> R) rethrows -> R { try body() }")
        globals.swift("func autoreleasepool<R>(invoking body: () throws -> R) rethrows -> R { try body() }")
        globals.swift("func unsafeDowncast<T>(_ x: AnyObject, to type: T.Type) -> T { x as! T }")
    }

    /// A stride over a type of the code's own.
    private func stride(from start: SwiftValue, to end: SwiftValue, by amount: SwiftValue, isClosed: Bool) throws
        -> SwiftValue
    {
        var (all, current) = ([SwiftValue](), start)
        let isRising = try amount.double() > 0
        while try isLess(isRising ? current : end, isRising ? end : current) || (isClosed && areEqual(current, end)) {
            try reserve(elements: 1)
            all.append(current)
            current = try start.require(
                callMethod("advanced", on: current, [("by", amount)]), "a value that can advance")
        }
        return .list(all)
    }
    func extreme(of values: [SwiftValue], isLeast: Bool) throws -> SwiftValue? {
        try isLeast ? values.min(by: isLess) : values.max(by: isLess)
    }

    /// As in a release build, assertions are not checked.
    private static func failures(_ globals: HostMembers) {
        let tail = "_ message: @autoclosure () -> String = \"\", file: String = \"\", line: Int = 0"
        func failure(_ call: HostCall, _ what: String, message position: Int) throws -> CodeFault {
            let message = try call.interpreter.text(of: call.callArgument(position))
            return call.trap(message.isEmpty ? what : "\(what): \(message)")
        }
        for name in ["fatalError", "preconditionFailure"] {
            globals.function("func \(name)(\(tail)) -> Any") { throw try failure($0, "Fatal error", message: 0) }
        }
        globals.method("func precondition(_ condition: Bool, \(tail))") { call in
            if call[0].asBool == false { throw try failure(call, "Precondition failed", message: 1) }
        }
        globals.method("func assert(_ condition: @autoclosure () -> Bool, \(tail))") { _ in }
        globals.method("func assertionFailure(\(tail))") { _ in }
    }
}
