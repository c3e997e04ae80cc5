import Foundation

/// Why something that was asked for was not done. Whoever catches it rolls the model back.
package struct Refusal: Error, Equatable, Sendable {
    /// For the few refusals that a caller treats apart, whatever their wording.
    package enum Code: Sendable {
        /// A document for macOS, watchOS or tvOS.
        case otherPlatform
        /// Swift that names something unknown, as against Swift that would crash.
        case cannotRun
        /// An expression that was understood and cannot be done, so that no other reading of it is tried.
        case understood
        /// UIKit raises an exception for it, as against logging it and going on.
        case exception
    }

    package var code: Code?
    package var message: String
    /// What led there, and what to do instead; a line each.
    package var notes: [String]
    /// The place in a file that is at fault. A line of 0 means the whole file.
    package var origin: Origin?
    /// The bytes of the command line that are at fault.
    package var span: Range<Int>?

    package init(
        _ message: String, notes: [String] = [], at origin: Origin? = nil, span: Range<Int>? = nil, code: Code? = nil
    ) {
        self.code = code
        self.message = message
        self.notes = notes
        self.origin = origin
        self.span = span
    }

    package func coded(_ code: Code) -> Refusal {
        var refusal = self
        refusal.code = code
        return refusal
    }

    /// Adds "did you mean" where one of the candidates is close to the word.
    package func suggesting(_ word: String, among candidates: some Sequence<String>) -> Refusal {
        var refusal = self
        if let nearest = NearMiss.nearest(to: word, among: candidates) {
            refusal.notes.append("did you mean '\(nearest)'?")
        }
        return refusal
    }
}

/// The library's public API throws these, and its users can only print them.
extension Refusal: CustomStringConvertible, LocalizedError {
    /// `file:line: message`, without the `error: ` that leads it on a terminal.
    package var headline: String {
        guard let origin, let file = origin.file else { return message }
        return origin.line > 0 ? "\(file):\(origin.line): \(message)" : "\(file): \(message)"
    }

    package var description: String { ([headline] + notes).joined(separator: "\n  ") }
    package var errorDescription: String? { description }
}
