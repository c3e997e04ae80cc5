import ProjectFiles
import UIModel

/// Reads the Visual Format Language: `H:|-[name(>=60)]-8@750-[date]-|`.
package struct VisualFormat {
    /// A name or a number, with its bytes in the format.
    package typealias Token = (text: String, bytes: Range<Int>)

    /// What the format's words mean, which differs between a command and code.
    package protocol Context {
        var metrics: [String: Double] { get }
        func item(_ name: Token) throws(Refusal) -> Item
        func number(_ token: Token) throws(Refusal) -> Double
        func priority(_ token: Token) throws(Refusal) -> Double
        func container(of item: Item) throws(Refusal) -> ViewID
        /// `metric` is the name that has no value, if that is the fault.
        func refusal(_ message: String, at bytes: Range<Int>, metric: String?) -> Refusal
    }

    private struct Predicate {
        var relation = Relation.equal
        var constant = 0.0
        var view: Item?
        var priority = Priority.required
    }

    /// `nil` is the standard spacing.
    private typealias Connection = [Predicate]?

    private let context: any Context
    private var rest: Bytes
    private var metrics: [String: Double] { context.metrics }

    package private(set) var axis = Axis.horizontal
    package private(set) var views: [Item] = []
    package private(set) var equations: [Equation] = []

    package init(_ format: String, in context: any Context) throws(Refusal) {
        self.context = context
        rest = Bytes(format.utf8)
        if rest.take("V:") { axis = .vertical } else { rest.take("H:") }
        let (start, end) = (Attribute.start(axis), Attribute.end(axis))
        let opening: Connection? = rest.take("|") ? .some(try connection()) : .none
        var (previous, sizes) = try view()
        if let opening {
            join(Anchor(previous, start), to: try edge(start, around: previous, opening), by: opening, standard: 0)
        }
        equations += sizes
        while !rest.isEmpty {
            let gap = try connection()
            if rest.take("|") {
                join(try edge(end, around: previous, gap), to: Anchor(previous, end), by: gap, standard: 0)
                guard rest.isEmpty else { throw failure("Expected the end of the format string") }
                return
            }
            let (next, sizes) = try view()
            join(Anchor(next, start), to: Anchor(previous, end), by: gap, standard: 8)
            equations += sizes
            previous = next
        }
    }

    /// Beside `|`, the standard spacing means the superview's margins (documented).
    private func edge(_ attribute: Attribute, around item: Item, _ connection: Connection) throws(Refusal) -> Anchor {
        let superview = try context.container(of: item)
        return Anchor(connection == nil ? .system(superview, .margins) : .view(superview), attribute)
    }

    private mutating func join(_ later: Anchor, to earlier: Anchor, by connection: Connection, standard: Double) {
        equations += (connection ?? [Predicate(constant: standard)]).map {
            Equation(later, $0.relation, earlier, constant: $0.constant, priority: $0.priority)
        }
    }

    private mutating func view() throws(Refusal) -> (Item, sizes: [Equation]) {
        guard rest.take("[") else { throw failure("Expected a view") }
        let item = try item(named: name(allowing: "-."))
        let size = Anchor(item, .size(axis))
        let predicates = rest.take("(") ? try predicates(allowsViews: true) : []
        guard rest.take("]") else { throw failure("A ']' is expected here") }
        views.append(item)
        let sizes = predicates.map {
            Equation(
                size, $0.relation, $0.view.map { Anchor($0, size.attribute) }, constant: $0.constant,
                priority: $0.priority)
        }
        return (item, sizes)
    }

    private mutating func connection() throws(Refusal) -> Connection {
        guard rest.take("-") else { return [Predicate()] }
        if rest.first?.isOne(of: "[|") == true { return nil }
        let predicates =
            rest.take("(") ? try predicates(allowsViews: false) : [try predicate(allowsViews: false, isBare: true)]
        guard rest.take("-") else { throw failure("A '-' is expected here, to end the connection") }
        return predicates
    }

    private mutating func predicates(allowsViews: Bool) throws(Refusal) -> [Predicate] {
        var predicates: [Predicate] = []
        repeat { predicates.append(try predicate(allowsViews: allowsViews, isBare: false)) } while rest.take(",")
        guard rest.take(")") else { throw failure("A ')' is expected here") }
        return predicates
    }

    private mutating func predicate(allowsViews: Bool, isBare: Bool) throws(Refusal) -> Predicate {
        var predicate = Predicate()
        for relation in Relation.allCases where !isBare && rest.take(text: relation.rawValue) {
            predicate.relation = relation
        }
        let word = try name(allowing: isBare ? "." : "-.")
        if allowsViews, metrics[word.text] == nil, Double(word.text) == nil {
            predicate.view = try item(named: word)
        } else {
            predicate.constant = try value(of: word)
        }
        if rest.take("@") {
            let word = try name(allowing: ".")
            predicate.priority = try context.priority((metrics[word.text].map { String($0) } ?? word.text, word.bytes))
        }
        return predicate
    }

    private func value(of word: Token) throws(Refusal) -> Double {
        if let metric = metrics[word.text] { return metric }
        guard Double(word.text) != nil else {
            throw context.refusal(
                "Unable to parse constraint format: Encountered metric with name \"\(word.text)\", but value was not specified",
                at: word.bytes, metric: word.text)
        }
        return try context.number(word)
    }

    private func item(named word: Token) throws(Refusal) -> Item {
        do {
            return try context.item(word)
        } catch {
            var refusal = context.refusal(
                "Unable to parse constraint format: \(error.message)", at: word.bytes, metric: nil)
            refusal.notes = error.notes
            throw refusal
        }
    }

    private mutating func name(allowing extra: StaticString) throws(Refusal) -> Token {
        let name = rest.take { $0 >= 0x80 || $0.isLetter || $0.isDigit || $0.isOne(of: "_") || $0.isOne(of: extra) }
        guard !name.isEmpty else { throw failure("Expected a name or a number") }
        return (name.string, name.indices)
    }

    private func failure(_ reason: String) -> Refusal {
        context.refusal(
            "Unable to parse constraint format: \(reason)", at: rest.startIndex..<rest.startIndex + 1, metric: nil)
    }
}
