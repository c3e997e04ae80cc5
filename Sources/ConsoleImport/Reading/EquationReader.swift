import ProjectFiles
import UIModel

/// Reads the body of a description, as an equation or in visual format. A label's text can hold anything, so each part
/// is found from the outside in.
struct EquationReader {
    private static let attributes = Dictionary(
        Attribute.allCases.map { ($0.rawValue, $0) } + [
            ("baseline", .lastBaseline), ("Width", .width), ("Height", .height),
        ]
    ) { first, _ in first }

    let names: ItemNames

    func equation(_ body: Bytes) throws(Refusal) -> LoggedEquation {
        let isVisual =
            (body.begins("H:") || body.begins("V:")) && body.dropFirst(2).trimmed.first?.isOne(of: "[|") == true
        guard var equation = isVisual ? try visual(body) : algebraic(body) else { throw .unknownSpelling }
        // UIKit also names the superview of a view whose `minX` it prints.
        if equation.first.attribute?.isInSuperview == true { equation.superview = names.superview }
        return equation
    }

    // MARK: Equations

    private func algebraic(_ body: Bytes) -> LoggedEquation? {
        for index in body.indices.lazy.filter({ body[$0] == 0x3d }).prefix(16) where index > body.startIndex {
            var rest = body[(index - 1)...]
            guard let relation = rest.takeRelation(), let first = anchor(body[..<(index - 1)].trimmed) else { continue }
            var equation = LoggedEquation(first: first, relation: relation)
            return readRightSide(rest.trimmed, into: &equation) ? equation : nil
        }
        return nil
    }

    private func readRightSide(_ text: Bytes, into equation: inout LoggedEquation) -> Bool {
        if let constant = text.constant {
            equation.constant = constant
            return true
        }
        var (text, ahead) = (text, text)
        if let multiplier = ahead.takeNumber(), ahead.take("*") || ahead.take(" * ") {
            (equation.multiplier, text) = (multiplier, ahead)
        }
        // The anchor ends at one of the last few spaces: what follows is at most `* 2 + 8`.
        let spaces = text.indices.reversed().lazy.filter { text[$0] == 0x20 }.prefix(5)
        for end in [text.endIndex] + spaces {
            var tail = text[end...].trimmed
            var multiplier: Double? = 1
            if tail.take("*") {
                tail.skipSpaces()
                multiplier = tail.takeNumber()
            }
            guard let multiplier, let constant = tail.trimmed.constant,
                let second = anchor(text[..<end].trimmed, isSecond: true)
            else { continue }
            equation.second = second
            equation.multiplier *= multiplier
            equation.constant = constant
            return true
        }
        return false
    }

    /// An anchor, or arithmetic on anchors in brackets: `(b - a)`, `(a+0.5*(b - a))`, `(a+b)` or `(a-6)`.
    private func anchor(_ text: Bytes, isSecond: Bool = false, depth: Int = 0) -> LoggedAnchor? {
        guard text.begins("("), text.ends(")"), depth < 6 else { return simpleAnchor(text, isSecond: isSecond) }
        let inner = text.dropFirst().dropLast()
        let part = { (text: Bytes) in anchor(text.trimmed, depth: depth + 1) }
        var open = 0
        let signs = inner.indices.filter { index in
            open += inner[index] == 0x28 ? 1 : inner[index] == 0x29 ? -1 : 0
            return open == 0 && inner[index].isOne(of: "+-")
        }
        for index in signs.suffix(4) {
            guard let first = part(inner[..<index]) else { continue }
            if let constant = inner[index...].constant, abs(constant) <= Limit.magnitude {
                return .advanced(first, by: nil, times: 0, plus: constant)
            }
            var (rest, ahead, times) = (inner[(index + 1)...], inner[(index + 1)...], 1.0)
            if let number = ahead.takeNumber(), ahead.take("*") { (rest, times) = (ahead, number) }
            guard let second = part(rest), abs(times) <= Limit.magnitude else { continue }
            if inner[index] == 0x2d { return .distance(second, first) }
            if times == 0.5, case .distance(first, let end) = second { return .midpoint(first, end) }
            return .advanced(first, by: second, times: times, plus: 0)
        }
        return nil
    }

    private func simpleAnchor(_ text: Bytes, isSecond: Bool = false) -> LoggedAnchor? {
        guard let (itemText, tail) = text.cut(atLast: ".") else { return nil }
        let word = tail.prefix { $0.isLetter || $0 == 0x2d }
        guard word.count == tail.count || tail.has("{id", at: word.endIndex) && tail.ends("}"),
            let item = names.item(itemText, isSecond: isSecond)
        else { return nil }
        let name = word.string
        if let attribute = Self.attributes[name] { return .attribute(item, attribute) }
        if name == "contentWidth" { return .contentSize(item, .horizontal) }
        if name == "contentHeight" { return .contentSize(item, .vertical) }
        return word.contains(0x2d) ? .named(item, name) : nil
    }

    // MARK: Visual format

    private func visual(_ body: Bytes) throws(Refusal) -> LoggedEquation? {
        let axis: Axis = body.begins("H") ? .horizontal : .vertical
        var text = body.dropFirst(2).trimmed
        let isAbsolute = text.takeLast("(LTR)") && axis == .horizontal
        let (start, end): (Attribute, Attribute) = isAbsolute ? (.left, .right) : (.start(axis), .end(axis))
        func anchor(_ text: Bytes, _ attribute: Attribute, isSecond: Bool = false) -> LoggedAnchor? {
            names.item(text, isSecond: isSecond).map { .attribute($0, attribute) }
        }
        func superview() throws(Refusal) -> LoggedItem {
            guard let superview = names.superview else { throw Refusal("it does not say which view '|' is") }
            return superview
        }

        if text.take("|-(") {
            guard text.takeLast("]"), let (gap, item) = text.cut(at: ")-["), let first = anchor(item, start) else {
                return nil
            }
            let outer = try superview()
            return gap.predicate(LoggedEquation(first: first, second: .attribute(outer, start), superview: outer))
        }
        guard text.take("[") else { return nil }
        if text.takeLast(")-|") {
            guard let (item, gap) = text.cut(atLast: "]-("), let second = anchor(item, end) else { return nil }
            let outer = try superview()
            return gap.predicate(LoggedEquation(first: .attribute(outer, end), second: second, superview: outer))
        }
        guard text.takeLast("]") else { return nil }
        if let (earlier, rest) = text.cut(at: "]-("), let (gap, later) = rest.cut(at: ")-[") {
            guard let first = anchor(later, start), let second = anchor(earlier, end, isSecond: true) else {
                return nil
            }
            return gap.predicate(LoggedEquation(first: first, second: second))
        }
        guard text.takeLast(")"), let (item, size) = text.cut(atLast: "("), let first = anchor(item, .size(axis)) else {
            return nil
        }
        return size.predicate(LoggedEquation(first: first))
    }
}

extension Bytes {
    fileprivate mutating func takeRelation() -> Relation? {
        take("==") ? .equal : take(">=") ? .greaterThanOrEqual : take("<=") ? .lessThanOrEqual : nil
    }

    /// All of `8`, `- 16`, `+ 11` or `NSSpace(8)`. Nothing at all is 0.
    fileprivate var constant: Double? {
        guard !isEmpty else { return 0 }
        var rest = self
        let sign: Double = rest.take("-") ? -1 : 1
        rest.take("+")
        rest.skipSpaces()
        if rest.take("NSSpace(") || rest.take("NSLayoutAnchorConstraintSpace(") { rest.takeLast(")") }
        guard let number = rest.takeNumber(), rest.isEmpty else { return nil }
        return sign * number + 0
    }

    /// Completes the equation from `>=8@750`.
    fileprivate func predicate(_ equation: LoggedEquation) -> LoggedEquation? {
        var (rest, equation) = (trimmed, equation)
        equation.relation = rest.takeRelation() ?? .equal
        if let (before, after) = rest.cut(at: "@") {
            guard let priority = after.constant else { return nil }
            (rest, equation.priority) = (before, priority)
        }
        guard !rest.isEmpty, let constant = rest.trimmed.constant else { return nil }
        equation.constant = constant
        return equation
    }
}
