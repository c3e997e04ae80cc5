import ProjectFiles
import UIModel

extension Word {
    func relation() throws(Refusal) -> Relation {
        if let relation = Relation(rawValue: text) ?? (text == "=" ? .equal : nil) { return relation }
        let meant = text.contains("<") ? ["did you mean '<='?"] : text.contains(">") ? ["did you mean '>='?"] : []
        throw refusal("expected ==, <= or >=, not '\(text)'", notes: meant)
    }

    /// A number above 0 and up to 1000, or a priority's name.
    func priority() throws(Refusal) -> Double {
        guard text.first?.isLetter != true else {
            if let named = Priority.names[text] { return named }
            let names = Priority.names.sorted { $0.value > $1.value }.map(\.key)
            throw refusal("a priority is a number, or \(listed(names, conjunction: "or"))").suggesting(
                text, among: names)
        }
        let priority = try number()
        guard priority > 0, priority <= Priority.required else {
            throw refusal("a priority must be above 0 and at most 1000")
        }
        return priority
    }

    /// `1.5`, `3:2` or `3/2`.
    func ratio() throws(Refusal) -> Double {
        guard let separator = text.first(where: { $0 == ":" || $0 == "/" }) else { return try number() }
        let parts = try numbers("A\(separator)B", separator: separator)
        return try Word(String(parts[0] / parts[1]), span: span).number()
    }

    func axis() throws(Refusal) -> Axis {
        text == "h" ? .horizontal : text == "v" ? .vertical : try choice("an axis")
    }
}
