import Foundation
import SwiftReader

extension Interpreter {
    func declareStrings() {
        let common = ["Comparable", "Hashable", "LosslessStringConvertible", "Codable", "CVarArg"]
        declareProtocol(
            "StringProtocol", inherits: ["BidirectionalCollection", "ExpressibleByStringInterpolation"] + common)
        declare(.struct, "String", builtin: .string, inherits: ["StringProtocol", "RangeReplaceableCollection"]) {
            members in
            Self.makingStrings(members)
            Self.readingStrings(members)
            Self.searchingStrings(members)
        }
        declareGuise(
            "Substring", builtin: .string, inherits: ["StringProtocol", "RangeReplaceableCollection"],
            Self.makingStrings)
        extend("StringIndex") { $0.swift("func utf16Offset(in text: String) -> Int { text[..<self].utf16.count }") }
        declare(.struct, "Character", builtin: .character, inherits: common, Self.characterMembers)
    }

    private static func makingStrings(_ members: HostMembers) {
        for alias in [
            "Element = Character", "Index = StringIndex", "SubSequence = Substring",
            "StringInterpolation = DefaultStringInterpolation",
        ] {
            members.swift("typealias " + alias)
        }
        func describe(_ call: HostCall, isDebug: Bool = false) throws -> SwiftValue {
            guard let unknown = call[0].asUnknown else {
                return .string(try call.interpreter.text(of: call[0], isDebug: isDebug))
            }
            return .unknown(
                unknown.derived(guess: try unknown.guess.map { .string(try call.interpreter.text(of: $0)) }))
        }
        members.function("init(_ value: LosslessStringConvertible = \"\")") { try describe($0) }
        members.function("init(_ characters: Sequence<Character>)") {
            .string(try $0.interpreter.elements(of: $0[0]).map { try $0.string() }.joined())
        }
        members.function("init(stringLiteral value: String)") { $0[0] }
        members.swift("init(stringInterpolation parts: DefaultStringInterpolation) { self = parts.description }")
        members.function("func filter(_ isIncluded: (Character) throws -> Bool) -> String") {
            try $0.part($0.elements().filter($0.test))
        }
        members.function("init(describing value: Any)") { try describe($0) }
        members.function("init(reflecting value: Any)") { try describe($0, isDebug: true) }
        members.function("init(_ value: BinaryInteger, radix: Int, uppercase: Bool = false)") {
            .string(try String($0[0].int(), radix: $0.radix(1), uppercase: $0[2].bool()))
        }
        members.function("init(repeating piece: String, count: Int)") { call in
            let (bytes, overflow) = try call[0].string().utf8.count.multipliedReportingOverflow(by: call.length(1))
            try call.interpreter.reserve(bytes: overflow ? .max : bytes)
            return .string(bytes == 0 ? "" : try String(repeating: call[0].string(), count: call.length(1)))
        }
        members.function("init(format: String, locale: Any? = nil, arguments: [Any])") {
            try $0.interpreter.format($0[0], with: $0[2].array())
        }
        members.function("init(format: String, locale: Any? = nil, _ arguments: Any...)") {
            try $0.interpreter.format($0[0], with: $0[2].array())
        }
        members.function("static func localizedStringWithFormat(_ format: String, _ arguments: Any...) -> String") {
            try $0.interpreter.format($0[0], with: $0[1].array())
        }
        for signature in ["_ other: String", "_ other: Character", "contentsOf other: String"] {
            members.method("mutating func append(\(signature))") { call in
                call.receiver = try call.interpreter.join(call.receiver, call[0])
            }
        }
        members.function("func appending(_ other: String) -> String") { try $0.interpreter.join($0.receiver, $0[0]) }
    }

    private func join(_ text: SwiftValue, _ other: SwiftValue) throws -> SwiftValue {
        guard let unknown = other.asUnknown else { return try builtIn("+", text, other) ?? text }
        return .unknown(
            unknown.derived(
                type: libraryType("String"),
                guess: .string(try text.string() + (unknown.guess?.asString ?? unknown.name))))
    }

    private static func readingStrings(_ members: HostMembers) {
        func text(_ signature: String, _ change: @escaping (String) -> String) {
            members.function("\(signature) String") { .string(change(try $0.text())) }
        }
        for locale in ["", "with locale: Any?"] {
            text("func uppercased(\(locale)) ->") { $0.uppercased() }
            text("func lowercased(\(locale)) ->") { $0.lowercased() }
        }
        for name in ["var capitalized:", "var localizedCapitalized:", "func capitalized(with locale: Any?) ->"] {
            text(name) { $0.capitalized }
        }
        text("var localizedUppercase:") { $0.uppercased() }
        text("var localizedLowercase:") { $0.lowercased() }
        text("var debugDescription:") { $0.debugDescription }
        members.swift("var length: Int { utf16.count }")
        members.property("var utf8: [UInt8]") { try $0.codes($0.text().utf8.lazy.map(Int.init)) }
        members.property("var utf16: [UInt16]") { try $0.codes($0.text().utf16.lazy.map(Int.init)) }
        members.property("var unicodeScalars: [Character]") { call in
            try call.interpreter.reserve(elements: call.text().utf8.count)
            return .list(try call.text().unicodeScalars.map { .character(Character($0)) })
        }
        members.swift(
            """
            func trimmingCharacters(in set: CharacterSet) -> String {
                String(drop { set.contains($0) }.reversed().drop { set.contains($0) }.reversed())
            }
            """)
        members.swift(
            """
            func padding(toLength length: Int, withPad pad: String, startingAt start: Int) -> String {
                (self + String(repeating: pad, count: length + 1).dropFirst(start)).prefix(length)
            }
            """)
    }

    private static func searchingStrings(_ members: HostMembers) {
        func test(_ name: String, _ body: @escaping (String, String) -> Bool) {
            members.function("func \(name)(_ other: String) -> Bool") { .bool(try body($0.text(), $0[0].string())) }
        }
        test("hasPrefix") { $0.hasPrefix($1) }
        test("hasSuffix") { $0.hasSuffix($1) }
        test("contains") { $0.range(of: $1) != nil }
        for name in ["localizedCaseInsensitiveContains", "localizedStandardContains"] {
            test(name) { $0.range(of: $1, options: .caseInsensitive) != nil }
        }
        members.function("func components(separatedBy separator: String) -> [String]") { call in
            try call.interpreter.reserve(elements: call.text().utf8.count)
            return .list(try call.text().components(separatedBy: call[0].string()).map { .string($0) })
        }
        members.swift(
            """
            func components(separatedBy set: CharacterSet) -> [String] {
                split(omittingEmptySubsequences: false) { set.contains($0) }
            }
            """)
        members.function(
            "func split(separator: String, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> [Substring]"
        ) { call in
            let (text, separator) = (try call.text(), try call[0].string())
            try call.interpreter.spend(steps: text.utf8.count * (1 + separator.utf8.count / 64))
            let parts = try text.split(
                separator: separator, maxSplits: call.length(1), omittingEmptySubsequences: call[2].bool())
            var (last, start) = (text.startIndex, try call.origin())
            return .list(
                parts.map { part in
                    start += text[last..<part.startIndex].count
                    last = part.startIndex
                    return call.interpreter.disguise(
                        .string(String(part)), as: call.interpreter.libraryType("Substring").info, start: start)
                })
        }
        members.swift(
            """
            func replacingCharacters(in range: RangeExpression<Index>, with new: String) -> String {
                var text = self
                text.replaceSubrange(range, with: new)
                return text
            }
            """)
        members.swift(
            "func replacing(_ old: String, with new: String) -> String { replacingOccurrences(of: old, with: new) }")
        members.function(
            """
            func replacingOccurrences(
                of old: String, with new: String, options: NSStringCompareOptions = [], range: Range<Index>? = nil
            ) -> String
            """
        ) { call in
            guard call[3].isNil else { throw call.cannotRun("cannot replace within a range") }
            let (text, old, new) = (try call.text(), try call[0].string(), try call[1].string())
            try call.interpreter.reserve(bytes: (text.utf8.count / max(old.utf8.count, 1) + 1) * new.utf8.count)
            return .string(text.replacingOccurrences(of: old, with: new, options: try call.compareOptions(2)))
        }
        members.function("func range(of other: String, options: NSStringCompareOptions = []) -> Range<Index>?") {
            call in
            let text = try call.text()
            guard let found = text.range(of: try call[0].string(), options: try call.compareOptions(1)) else {
                return .null
            }
            let (lower, upper) = (
                try call.origin() + text[..<found.lowerBound].count, try call.origin() + text[..<found.upperBound].count
            )
            return .range(
                RangeValue(lower: .integer(lower, .stringIndex), upper: .integer(upper, .stringIndex), isClosed: false))
        }
        members.swift(
            """
            func compare(_ other: String) -> ComparisonResult {
                self < other ? .orderedAscending : self == other ? .orderedSame : .orderedDescending
            }
            """)
        for name in ["caseInsensitiveCompare", "localizedCaseInsensitiveCompare", "localizedCompare"] {
            members.swift(
                "func \(name)(_ other: String) -> ComparisonResult { lowercased().compare(other.lowercased()) }")
        }
    }

    private static func characterMembers(_ members: HostMembers) {
        func character(_ call: HostCall) throws -> Character {
            try call.receiver.require(call.receiver.asString?.first, "a character")
        }
        members.function("init(_ text: String)") { call in
            guard try call[0].string().count == 1 else {
                throw call.trap("a Character must be made from one character")
            }
            return call[0]
        }
        members.function("init(_ code: UInt8)") {
            .character(Character(Unicode.Scalar(UInt8(truncatingIfNeeded: try $0[0].int()))))
        }
        for type in ["Int", "UInt32"] {
            members.function("init?(_ code: \(type))") {
                .optional(Unicode.Scalar(UInt32(clamping: try $0[0].int())).map { .character(Character($0)) })
            }
        }
        let tests: KeyValuePairs<String, KeyPath<Character, Bool>> = [
            "isLetter": \.isLetter, "isNumber": \.isNumber, "isWholeNumber": \.isWholeNumber,
            "isWhitespace": \.isWhitespace,
            "isNewline": \.isNewline, "isUppercase": \.isUppercase, "isLowercase": \.isLowercase,
            "isPunctuation": \.isPunctuation,
            "isSymbol": \.isSymbol, "isHexDigit": \.isHexDigit, "isASCII": \.isASCII,
        ]
        for (name, test) in tests { members.property("var \(name): Bool") { .bool(try character($0)[keyPath: test]) } }
        members.property("var wholeNumberValue: Int?") {
            .optional(try character($0).wholeNumberValue.map { .int($0) })
        }
        members.property("var hexDigitValue: Int?") { .optional(try character($0).hexDigitValue.map { .int($0) }) }
        members.property("var asciiValue: UInt8?") { .optional(try character($0).asciiValue.map { .int(Int($0)) }) }
        members.property("var value: UInt32") { .int(Int(try character($0).unicodeScalars.first?.value ?? 0)) }
        members.swift("var unicodeScalars: [Character] { String(self).unicodeScalars }")
        members.swift("func uppercased() -> String { String(self).uppercased() }")
        members.swift("func lowercased() -> String { String(self).lowercased() }")
    }
}

extension HostCall {
    /// The receiver's text, with the cost of reading it through.
    fileprivate func text() throws -> String {
        let text = try receiver.string()
        try interpreter.spend(steps: text.utf8.count / 16)
        return text
    }

    fileprivate func codes(_ codes: some Collection<Int>) throws -> SwiftValue {
        try interpreter.reserve(elements: codes.count)
        return .list(codes.map { .int($0) })
    }

    /// A regular expression can take any time to match, and no limit could stop it.
    fileprivate func compareOptions(_ position: Int) throws -> String.CompareOptions {
        let options = String.CompareOptions(
            rawValue: UInt(truncatingIfNeeded: try self[position].field("rawValue").int()))
        guard options.contains(.regularExpression) else {
            return options.intersection([.caseInsensitive, .backwards, .anchored, .diacriticInsensitive])
        }
        throw UnknownOperand(UnknownValue(name: "a regular expression's match", place: place))
    }
}
