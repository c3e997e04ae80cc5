/// Past one of these, input is refused at once.
package enum Limit {
    package static let fileBytes = 64 << 20
    package static let commandBytes = 1 << 20
    /// Of views, controllers and XML.
    package static let depth = 1_000
    package static let views = 100_000
    /// Of scripts and aliases.
    package static let nesting = 64
    package static let magnitude = 1e9

    /// The number, if it is one that uidb computes with.
    package static func checked(_ number: Double) throws(Refusal) -> Double {
        guard abs(number) <= magnitude else {
            throw Refusal("a number must be finite and within the limit of 1e9 either way")
        }
        return number
    }
}
