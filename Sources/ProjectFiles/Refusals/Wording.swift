/// `1 view`, `2 views`.
package func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
    "\(count) \(count == 1 ? noun : plural ?? noun + "s")"
}

/// `a`, `a and b`, `a, b and c`; past `limit`, `a, b and 3 more`.
package func listed(_ words: [String], conjunction: String = "and", limit: Int = .max) -> String {
    let words = words.count - 1 > limit ? words.prefix(limit) + ["\(words.count - limit) more"] : words
    guard let last = words.last, words.count > 1 else { return words.first ?? "" }
    return "\(words.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
}
