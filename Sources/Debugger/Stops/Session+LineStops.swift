import ProjectFiles
import SwiftInterpreter
import SwiftReader
import UIKitBridge
import UIModel

/// Breakpoints on lines of Swift. The code runs on, and what it looked like there is reported when the command ends.
extension Session {
    func watchLines() {
        code.interpreter.hooks.statement = { [unowned self] place, variables in
            for stop in stops.breakpoints.stops where stop.isEnabled {
                guard case .line(_, place.line) = stop.trigger.cause, stop.trigger.isIn(place.file) else { continue }
                // Only the first few are shown, but all are counted.
                let isShown = stops.lineHits[stop.number, default: []].count < 10 + stop.trigger.ignoreCount
                stops.lineHits[stop.number, default: []].append(isShown ? report(at: place, variables()) : "")
            }
        }
    }

    private func report(at place: CodePlace, _ variables: [(name: String, value: SwiftValue)]) -> String {
        let frames = code.interpreter.callStack.prefix(8).enumerated().map {
            "  #\($0) \($1.function) at \(code.origin(of: $1.place).text)"
        }
        let values = variables.distinct(by: \.name).prefix(12).map {
            "  \($0) = \(summary(of: $1))"
        }
        return ([place.excerpt] + frames + values).map(\.onOneLine).joined(separator: "\n")
    }

    /// It runs none of the app's code, which could hit the breakpoint again.
    private func summary(of value: SwiftValue) -> String {
        if let object = code.object(of: value) { return "\(model.name(of: object)) (\(model.className(of: object)))" }
        if let unknown = value.asUnknown { return "unknown (\(unknown.name))" }
        if let elements = value.asArray { return "\(elements.count) of \(code.interpreter.typeName(of: value))" }
        if let section = value["section"]?.asInt, let row = value["row"]?.asInt { return "[\(section), \(row)]" }
        return Value.plain(value)?.text(in: model) ?? code.interpreter.typeName(of: value)
    }
}
