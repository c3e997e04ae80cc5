import ProjectFiles
import UIModel

/// A word of a command line, with its place, so that an error can underline it.
package struct Word: Equatable {
    package var text: String
    /// In bytes of the line.
    var span: Range<Int>
    var isQuoted = false

    init(_ text: String, span: Range<Int>, isQuoted: Bool = false) {
        self.text = text
        self.span = span
        self.isQuoted = isQuoted
    }

    package func refusal(_ message: String, notes: [String] = []) -> Refusal {
        Refusal(message, notes: notes, span: span)
    }

    /// Runs `body`, and points any refusal that has no place yet at this word.
    func blaming<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var refusal as Refusal {
            if refusal.span == nil { refusal.span = span }
            throw refusal
        }
    }

    package func number() throws(Refusal) -> Double {
        guard let number = Double(text) else {
            throw refusal("'\(text)' is not a number")
        }
        do {
            // Adding 0 turns -0 into 0.
            return try Limit.checked(number) + 0
        } catch {
            throw refusal(error.message)
        }
    }

    package func number(in range: ClosedRange<Double>) throws(Refusal) -> Double {
        let number = try number()
        guard range.contains(number) else {
            throw refusal("\(text) is not between \(range.lowerBound.text) and \(range.upperBound.text)")
        }
        return number
    }

    /// A whole number that is not negative.
    package func count() throws(Refusal) -> Int {
        guard let count = Int(exactly: try number()), count >= 0 else {
            throw refusal("'\(text)' is not a whole number from 0 up")
        }
        return count
    }

    func boolean() throws(Refusal) -> Bool {
        switch text.lowercased() {
        case "true", "yes", "on", "1": true
        case "false", "no", "off", "0": false
        default: throw refusal("'\(text)' is neither true nor false")
        }
    }

    /// The numbers of a form such as `X,Y` or `WxH`.
    func numbers(_ form: String, separator: Character = ",") throws(Refusal) -> [Double] {
        let parts = text.split(separator: separator, omittingEmptySubsequences: false)
        guard parts.count == form.split(separator: separator).count else {
            throw refusal("expected \(form), not '\(text)'")
        }
        return try parts.map { part throws(Refusal) in try Word(part.filter { $0 != " " }, span: span).number() }
    }

    func point() throws(Refusal) -> Point {
        let numbers = try numbers("X,Y")
        return Point(x: numbers[0], y: numbers[1])
    }

    func rect() throws(Refusal) -> Rect {
        let numbers = try numbers("X,Y,W,H")
        guard numbers[2] >= 0, numbers[3] >= 0 else { throw refusal("a width or height cannot be negative") }
        return Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }

    func insets() throws(Refusal) -> Insets {
        guard text.contains(",") else { return Insets(all: try number()) }
        let numbers = try numbers("TOP,LEFT,BOTTOM,RIGHT")
        return Insets(top: numbers[0], left: numbers[1], bottom: numbers[2], right: numbers[3])
    }

    /// One case of an enumeration, by its raw value.
    package func choice<Choice: CaseIterable & RawRepresentable<String>>(_ noun: String) throws(Refusal) -> Choice {
        let cases = Array(Choice.allCases)
        let name = try choice(noun, among: cases.map(\.rawValue))
        return cases.first { $0.rawValue == name } ?? cases[0]
    }

    /// Case is ignored.
    func choice(_ noun: String, among names: [String]) throws(Refusal) -> String {
        if names.contains(text) { return text }
        if let name = names.first(where: { $0.lowercased() == text.lowercased() }) { return name }
        var error = refusal("'\(text)' is not \(noun)").suggesting(text, among: names)
        if error.notes.isEmpty { error.notes = ["it can be \(listed(names, conjunction: "or"))"] }
        throw error
    }

    /// The two sides of `key=value`.
    func assignment() throws(Refusal) -> (key: Word, value: Word) {
        guard let equals = text.firstIndex(of: "=") else { throw refusal("expected PROPERTY=VALUE, not '\(text)'") }
        let split = min(span.lowerBound + text[..<equals].utf8.count, span.upperBound - 1)
        return (
            Word(String(text[..<equals]), span: span.lowerBound..<split),
            Word(String(text[equals...].dropFirst()), span: split + 1..<span.upperBound, isQuoted: isQuoted)
        )
    }
}

extension ValueKind {
    static func cases<Choice: CaseIterable & RawRepresentable<String>>(_: Choice.Type) -> ValueKind {
        .choice(Choice.allCases.map(\.rawValue))
    }
}
