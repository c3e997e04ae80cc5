import Testing
import UIModel

@testable import Debugger

extension Session {
    /// A new session after the commands, each of which must succeed.
    convenience init(_ script: String, sourceLocation: SourceLocation = #_sourceLocation) {
        self.init()
        output(script, sourceLocation: sourceLocation)
    }

    /// Runs the commands, each of which must succeed, and returns the last one's text.
    @discardableResult
    func output(_ script: String, sourceLocation: SourceLocation = #_sourceLocation) -> String {
        let outcomes = script.split(separator: "\n").compactMap { run(String($0)) }
        for outcome in outcomes {
            #expect(outcome.succeeded, "\(outcome.command)\n\(outcome.text)", sourceLocation: sourceLocation)
        }
        return outcomes.last?.text ?? ""
    }

    /// The error of a command that must fail.
    func error(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) -> String {
        let before = Records(of: model)
        let outcome = run(line)
        #expect(Records(of: model) == before, "\(line) changed the session", sourceLocation: sourceLocation)
        #expect(outcome?.succeeded == false, "\(line) succeeded", sourceLocation: sourceLocation)
        return outcome?.text ?? ""
    }

    /// The laid-out frame as `x,y,w,h`.
    func frame(_ name: String) throws -> String {
        let view = try view(Word(name, span: 0..<0))
        try engine.layOut()
        return model.geometry.frame(of: view).text
    }
}
