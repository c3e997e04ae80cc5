import Foundation

/// Objective-C's strings and numbers, and the host functions that Foundation's preludes rest on.
extension Interpreter {
    func declareBridgedValues() {
        declareGuise("NSString", builtin: .string, inherits: ["Hashable", "CVarArg"], Self.stringMembers)
        declareGuise("NSNumber", builtin: nil, inherits: ["Hashable", "CVarArg"], Self.numberMembers)
        for name in ["Int", "Double", "CGFloat", "Float"] {
            extend(name) { $0.swift("init(truncating number: NSNumber) { self.init(number.doubleValue) }") }
        }
        extend("String") { members in
            members.function("init(decoding bytes: Sequence<UInt8>, as encoding: Any)") { call in
                let units = try call.interpreter.elements(of: call[0]).map { try $0.int() }
                return call[1].asType?.info?.name == "UTF16"
                    ? .string(String(decoding: units.map(UInt16.init(truncatingIfNeeded:)), as: UTF16.self))
                    : .string(String(decoding: units.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self))
            }
        }
        declareGlobals(Self.support)
    }

    private static func stringMembers(_ members: HostMembers) {
        members.function("init(string: String = \"\")") { $0[0] }
        members.function("init(format: String, _ arguments: Any...)") {
            try $0.interpreter.format($0[0], with: $0[1].array())
        }
        members.swift(
            """
            func range(of other: String, options: NSStringCompareOptions = []) -> NSRange {
                let text = self as String
                guard let found = text.range(of: other, options: options) else { return NSMakeRange(NSNotFound, 0) }
                return NSRange(found, in: text)
            }
            """)
        members.swift("func substring(with range: NSRange) -> String { (self as String)[Range(range, in: self)!] }")
        members.swift("func substring(to end: Int) -> String { substring(with: NSMakeRange(0, end)) }")
        members.swift("func substring(from i: Int) -> String { substring(with: NSMakeRange(i, length - i)) }")
        members.swift(
            """
            func replacingCharacters(in range: NSRange, with new: String) -> String {
                substring(to: range.location) + new + substring(from: range.upperBound)
            }
            """)
        members.swift("var integerValue: Int { Int(doubleValue) }")
        members.swift("var doubleValue: Double { Double(prefix { $0.isNumber || \"+-.\".contains($0) }) ?? 0 }")
        members.swift("var lastPathComponent: String { URL(fileURLWithPath: self).lastPathComponent }")
        members.swift("var pathExtension: String { URL(fileURLWithPath: self).pathExtension }")
    }

    private static func numberMembers(_ members: HostMembers) {
        for label in ["value", "decimal", "integerLiteral", "floatLiteral", "booleanLiteral", "_ value"] {
            members.function("init(\(label): Any)") { $0[0] }
        }
        func number(_ call: HostCall) throws -> Double {
            try call.receiver.asBool.map { $0 ? 1 : 0 } ?? call.receiver.double()
        }
        for (name, type) in [("double", "Double"), ("float", "Float"), ("decimal", "Double")] {
            members.property("var \(name)Value: \(type)") { .double(try number($0)) }
        }
        for type in ["Int", "Int32", "Int64", "UInt", "UInt32", "UInt64"] {
            members.property("var \(type.lowercased())Value: \(type)") {
                .int(try $0.receiver.asInt ?? Int(exactly: number($0).rounded(.towardZero)) ?? 0)
            }
        }
        members.swift("func multiplying(byPowerOf10 power: Int) -> NSNumber { doubleValue * pow(10, Double(power)) }")
        members.swift("var boolValue: Bool { doubleValue != 0 }")
        members.swift("var stringValue: String { \"\\(self)\" }")
    }

    private static func support(_ globals: HostMembers) {
        globals.function("func _unknown(_ name: String, guess: Any) -> Any") {
            $0.interpreter.makeUnknown(try $0[0].string(), guess: $0[1].orGuess)
        }
        // The format may be unknown, and the text must still have a guess.
        globals.function("func _pattern(_ text: String?, else other: String) -> String") { call in
            call[0].asString?.isEmpty == false
                ? call[0] : call[1].asString?.isEmpty == false ? call[1] : .string("M/d/yy")
        }
        globals.function("func _base64(of bytes: [UInt8]) -> String") { call in
            let bytes = try call.interpreter.elements(of: call[0]).map { UInt8(truncatingIfNeeded: try $0.int()) }
            return .string(Data(bytes).base64EncodedString())
        }
        globals.function("func _decoded(base64 text: String) -> [UInt8]?") { call in
            try call.interpreter.reserve(elements: call[0].string().utf8.count)
            return .optional(Data(base64Encoded: try call[0].string()).map { .list($0.map { .int(Int($0)) }) })
        }
        globals.function("func _part(_ name: String, ofURL text: String) -> String?") { call in
            try call.interpreter.spend(steps: 20 + call[1].string().utf8.count / 4)
            guard let url = URL(string: try call[1].string()) else { return .null }
            let parts: [String: String?] = [
                "scheme": url.scheme, "host": url.host, "port": url.port?.description, "query": url.query,
                "fragment": url.fragment, "path": url.path,
            ]
            return .optional((parts[try call[0].string()] ?? nil).map { .string($0) })
        }
        globals.function("func _text(ofDate seconds: Double, format: String) -> String") { call in
            try call.interpreter.spend(steps: 20 + call[1].string().utf8.count)
            return .string(CivilDate(seconds: call[0].asDouble ?? 0).text(in: try call[1].string()))
        }
    }
}
