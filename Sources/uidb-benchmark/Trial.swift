import Debugger
import Foundation

struct Failure: Error, CustomStringConvertible {
    var description: String
}

extension Session {
    func require(_ commands: [String]) throws {
        for command in commands {
            guard let outcome = run(command), !outcome.succeeded else { continue }
            throw Failure(description: "\(command)\n\(outcome.text)")
        }
    }
}

/// One workload, run in a new session. Making its commands and checking its frames are off the clock.
struct Trial {
    private static let edits = 10

    private let session = Session()
    private let workload: Workload

    init(_ workload: Workload) { self.workload = workload }

    /// Milliseconds to build, to lay out, and to edit and lay out again (the median), and then the peak in megabytes.
    func measure() throws -> [Double] {
        let build = try time(workload.commands)
        let layout = try time(["layout"])
        _ = try time(workload.assertions)
        var edits: [Double] = []
        for _ in 0..<Self.edits {
            edits += try [time([workload.edit.make, "layout"]), time([workload.edit.undo, "layout"])]
        }
        _ = try time(workload.assertions)
        return [build, layout, edits.sorted()[edits.count / 2], Self.peakMegabytes]
    }

    private func time(_ commands: [String]) throws -> Double {
        try ContinuousClock().measure { try session.require(commands) } / .milliseconds(1)
    }

    static var peakMegabytes: Double {
        var usage = rusage()
        #if canImport(Darwin)
            getrusage(RUSAGE_SELF, &usage)
            return Double(usage.ru_maxrss) / 1e6
        #else
            getrusage(RUSAGE_SELF.rawValue, &usage)
            return Double(usage.ru_maxrss) * 1024 / 1e6
        #endif
    }
}
