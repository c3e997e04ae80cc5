import Foundation

extension Interpreter {
    /// `String(format:)`. Each conversion is checked against its argument, where C would read whatever is there.
    package func format(_ pattern: SwiftValue, with arguments: [SwiftValue]) throws -> SwiftValue {
        var cause = pattern.asUnknown
        var rest = try pattern.orGuess.string()[...]
        var output = ""
        var next = 0
        while let mark = rest.firstIndex(of: "%") {
            try step()
            output += rest[..<mark]
            rest = rest[mark...].dropFirst()
            var flags = rest.prefix { "0123456789$.-+ #'".contains($0) }
            rest = rest.dropFirst(flags.count).drop { "hlqztjL".contains($0) }
            guard let conversion = rest.popFirst() else { break }
            if conversion == "%" {
                output += "%"
                continue
            }
            if let dollar = flags.firstIndex(of: "$") {
                next = (Int(flags[..<dollar]) ?? 1) &- 1
                flags = flags[dollar...].dropFirst()
            }
            guard arguments.indices.contains(next) else {
                throw cannotRun("the format has more conversions than arguments")
            }
            cause = cause ?? arguments[next].asUnknown
            let piece = try convert(
                arguments[next].orGuess.unwrapped, as: conversion, flags: flags.filter { $0 != "'" && $0 != "$" })
            try reserve(bytes: piece.utf8.count)
            output += piece
            next += 1
        }
        let text = SwiftValue.string(output + rest)
        return cause.map { .unknown($0.derived(type: libraryType("String"), guess: text)) } ?? text
    }

    private func convert(_ value: SwiftValue, as conversion: Character, flags: String) throws -> String {
        guard flags.split(whereSeparator: { !$0.isNumber }).allSatisfy({ $0.count <= 3 }), flags.count <= 12 else {
            throw cannotRun("the format's width is too large")
        }
        let number = value.asDouble ?? (value.asBool == true ? 1 : 0)
        switch conversion {
        case "d", "i", "u", "x", "X", "o":
            return String(format: "%\(flags)l\(conversion)", value.asInt ?? Int(exactly: number.rounded()) ?? 0)
        case "f", "F", "e", "E", "g", "G": return String(format: "%\(flags)\(conversion)", number)
        case "c", "C": return Unicode.Scalar(UInt32(clamping: value.asInt ?? 0)).map { String($0) } ?? ""
        default: return try value.asUnknown?.name ?? text(of: value)
        }
    }
}
