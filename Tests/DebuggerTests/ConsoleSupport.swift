import Foundation
import ProjectChecking
import Testing

@testable import Debugger

func explained(_ log: String) throws -> LogExplanation {
    try LogExplanation(Data(log.utf8), name: "app.log")
}

extension Session {
    /// Pastes the text, which must be accepted, and returns the answer.
    @discardableResult
    func paste(_ text: String, options: String = "", sourceLocation: SourceLocation = #_sourceLocation) -> String {
        let outcome = run("paste \(options)", block: text)
        #expect(outcome?.succeeded == true, "\(outcome?.text ?? "")", sourceLocation: sourceLocation)
        return outcome?.text ?? ""
    }
}
