import ProjectFiles
import UIModel
import UIRuntime

/// A visual format in a command, whose views go by the session's names.
struct TypedFormat: VisualFormat.Context {
    let format: Word
    let metrics: [String: Double]
    let session: Session

    func item(_ name: VisualFormat.Token) throws(Refusal) -> Item { try session.item(word(name)) }
    func number(_ token: VisualFormat.Token) throws(Refusal) -> Double { try word(token).number() }
    func priority(_ token: VisualFormat.Token) throws(Refusal) -> Double { try word(token).priority() }
    func container(of item: Item) throws(Refusal) -> ViewID { try session.container(of: item, blaming: format) }

    func refusal(_ message: String, at bytes: Range<Int>, metric: String?) -> Refusal {
        word(("", bytes)).refusal(message, notes: metric.map { ["give it with --metric \($0)=8"] } ?? [])
    }

    /// The token at its place in the command line, past an opening quote.
    private func word(_ token: VisualFormat.Token) -> Word {
        let start = format.span.lowerBound + (format.span.count - format.text.utf8.count) / 2
        let span = start + token.bytes.lowerBound..<start + token.bytes.upperBound
        return Word(token.text, span: span.clamped(to: format.span))
    }
}
