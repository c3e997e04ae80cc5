import ProjectFiles
import UIModel

/// Reads what surrounds a constraint's equation, in the spellings of UIKit, AppKit, SnapKit and Masonry:
///
///     <Class:id[@file#line] [h=--& v=--&] ['identifier'] equation [priority:n] [(active, names: ...)]>
extension LoggedConstraint {
    /// `text` starts at the class. `isBracketed` says that a `<` came before it, so that a `>` must close it.
    init(description text: Bytes, isBracketed: Bool) throws(Refusal) {
        guard text.contains(0x0a) else {
            self = try Self(line: text, isBracketed: isBracketed)
            return
        }
        // An editor wraps at a space and drops it; a terminal wraps anywhere.
        let lines = text.split(separator: 0x0a)
        for joined in [lines.map(\.trimmed).joined(separator: [0x20]), lines.joined(separator: [])] {
            if let constraint = try? Self(line: Bytes(joined), isBracketed: isBracketed) {
                self = constraint
                return
            }
        }
        self = try Self(line: lines.first ?? text, isBracketed: isBracketed)
    }

    private init(line: Bytes, isBracketed: Bool) throws(Refusal) {
        guard let (className, afterClass) = line.cut(at: ":") else { throw .unknownSpelling }
        var rest = afterClass.trimmed
        let id = rest.takeAddress().map(LoggedID.address) ?? .key(rest.take { !$0.isOne(of: " @>") }.string)
        let source = rest.takeSource()
        // A library that overrides `description` can close the bracket here, and add words of its own at the end.
        let isClosed = rest.take(">")
        let isEarlySnapKit = isClosed && rest.holds(">.")
        if isEarlySnapKit { rest = rest.withoutItemBrackets }
        rest.skipSpaces()
        let mask = rest.takeMask()
        var identifier: String?
        if rest.begins("'"), let (quoted, after) = rest.dropFirst().cut(at: "' ") {
            (identifier, rest) = (quoted.string, after.trimmed)
        }

        let info = rest.infoStart
        let names = info.map { ItemNames(info: rest[$0...]) } ?? ItemNames()
        var failure = Refusal("it is cut short")
        let bodies =
            rest.possibleBodies(isBracketed: isBracketed && !isClosed) + (isClosed ? rest.bodiesBeforeRemarks : [])
        for body in info.map({ [rest[..<$0]] }) ?? bodies {
            var body = body.trimmed
            let priority = body.takeLastPriority(after: " priority:") ?? body.takeLastPriority(after: " ^")
            let resistance = body.takeLastPriority(after: " CompressionResistance:")
            let hugging = body.takeLastPriority(after: " Hug:")
            do {
                var equation = try EquationReader(names: names).equation(body)
                if let priority { equation.priority = priority }
                guard equation.priority > 0, equation.priority <= Priority.required else {
                    throw Refusal("its priority is not between 1 and 1000")
                }
                _ = try (Limit.checked(equation.constant), Limit.checked(equation.multiplier))
                self.init(
                    id: id, className: className.trimmed.string, equation: equation, identifier: identifier,
                    source: source, mask: mask, hugging: hugging, resistance: resistance,
                    isActive: info.map { !rest.has("(inactive", at: $0) } ?? true,
                    hasUnstableAddresses: isEarlySnapKit)
                return
            } catch {
                failure = error as? Refusal ?? failure
            }
        }
        throw failure
    }
}

extension Refusal {
    static let unknownSpelling = Refusal("it is in no spelling of a constraint that uidb knows")
}

extension Bytes {
    /// `@Cell.swift#88`, whose path may hold spaces.
    fileprivate mutating func takeSource() -> Origin? {
        guard begins("@"), let (file, after) = dropFirst().cut(at: "#") else { return nil }
        self = after
        return Int(take(while: \.isDigit).string).map { Origin(file: file.string, line: $0) }
    }

    /// `h=--& v=-&-`, where `&` marks a flexible part.
    fileprivate mutating func takeMask() -> AutoresizingMask? {
        guard begins("h="), let (horizontal, after) = dropFirst(2).cut(at: " v="), horizontal.count <= 9 else {
            return nil
        }
        self = after
        let parts = Array(horizontal) + take { !$0.isSpace }
        skipSpaces()
        guard parts.count == 6 else { return nil }
        return AutoresizingMask(rawValue: parts.reversed().reduce(0) { $0 << 1 | ($1 == 0x26 ? 1 : 0) })
    }

    /// `<UIView:0x1>.top == <UIView:0x2>.top>` as later versions spell it.
    fileprivate var withoutItemBrackets: Bytes {
        Bytes(indices.filter { !has(">.", at: $0) && (!has("<", at: $0) || has("<=", at: $0)) }.map { self[$0] })
    }

    /// Where `(active` or `(Names:` starts.
    fileprivate var infoStart: Int? {
        indices.first { index in
            self[index] == 0x28 && index > startIndex && self[index - 1].isSpace
                && (has("(active", at: index) || has("(inactive", at: index) || has("(Names:", at: index)
                    || has("(names:", at: index))
        }
    }

    /// The text up to each mark that may close the description. A label's text can hold such marks too.
    fileprivate func possibleBodies(isBracketed: Bool) -> [Bytes] {
        let closers = indices.lazy.filter { self[$0] == 0x3e && !has(">=", at: $0) }.prefix(8).map { self[..<$0] }
        return Array(closers) + (isBracketed ? [] : [droppingLast { $0.isSpace || $0.isOne(of: "\",*`") }])
    }

    fileprivate var bodiesBeforeRemarks: [Bytes] {
        indices.lazy.filter { has(" (", at: $0) }.prefix(4).map { self[..<$0] }
    }

    /// Masonry spells the usual priorities as words.
    fileprivate mutating func takeLastPriority(after label: StaticString) -> Double? {
        guard let (before, value) = suffix(40).cut(atLast: label),
            let priority = Double(value.string) ?? Priority.names[value.string], (0...1000).contains(priority)
        else { return nil }
        self = self[..<before.endIndex].trimmed
        return priority
    }
}
