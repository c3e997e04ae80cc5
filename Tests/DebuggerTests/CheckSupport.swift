import LayoutDiagnostics
import ProjectChecking
import Testing
import UIModel

@testable import Debugger

extension CheckOptions {
    /// From a command line.
    init(_ line: String) throws {
        struct Words: Syntax {
            let name = "check"
            let arguments: [Argument] = []
            let options = CheckOptions.syntax
        }
        try self.init(Invocation(Words(), shellWords: line.split(separator: " ").map(String.init)))
    }
}

extension Session {
    /// What `check` finds now.
    func findings() throws -> [Finding] {
        try runtime.runUpdateCycle()
        return try findings(under: CheckRule.all)
    }
}
