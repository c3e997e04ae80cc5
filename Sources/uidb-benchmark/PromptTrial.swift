import Debugger
import Foundation

/// What a person at the prompt waits for, in milliseconds: each figure is a median.
struct PromptTrial {
    static let name = "prompt"
    static let headings = ["start ms", "tab ms", "undo ms", "+layout ms"]
    private static let runs = 15

    private let session = Session()
    private let workload: Workload

    init(_ workload: Workload) { self.workload = workload }

    /// To start up; to complete, at the slowest of several places; to undo an edit; and to undo it and lay out again.
    func measure() throws -> [Double] {
        try session.require(workload.commands + ["layout"])
        let completions = try ["p ", "view set ", "constraint add ", "constraint remove ", "why canvas."].map { line in
            try Self.median {
                var completion: Completion?
                let elapsed = ContinuousClock().measure { completion = session.completion(for: line) }
                guard completion?.choices.isEmpty == false else {
                    throw Failure(description: "'\(line)' offers nothing")
                }
                return elapsed
            }
        }
        let undos = try [["undo"], ["undo", "layout"]].map { commands in
            try Self.median {
                try session.require([workload.edit.make, "layout"])
                return try ContinuousClock().measure { try session.require(commands) }
            }
        }
        try session.require(workload.assertions)
        return [try Self.median(Self.startUp), completions.max() ?? 0] + undos
    }

    private static func median(_ trial: () throws -> Duration) throws -> Double {
        try (0..<runs).map { _ in try trial() }.sorted()[runs / 2] / .milliseconds(1)
    }

    /// From starting the `uidb` beside this program to its prompt on a pseudo-terminal.
    private static func startUp() throws -> Duration {
        let files = FileManager.default
        guard let binary = Bundle.main.executableURL?.deletingLastPathComponent().appendingPathComponent("uidb"),
            files.isExecutableFile(atPath: binary.path)
        else { throw Failure(description: "uidb is not built: run 'swift build -c release' first") }
        var (controller, device): (Int32, Int32) = (0, 0)
        guard openpty(&controller, &device, nil, nil, nil) == 0 else {
            throw Failure(description: "there is no pseudo-terminal")
        }
        let home = files.temporaryDirectory.appendingPathComponent("uidb-benchmark-\(UUID())")
        try files.createDirectory(at: home, withIntermediateDirectories: true)
        defer {
            close(controller)
            try? files.removeItem(at: home)
        }
        let (child, terminal) = (Process(), FileHandle(fileDescriptor: device))
        (child.executableURL, child.environment) = (binary, ["HOME": home.path, "TERM": "xterm"])
        (child.standardInput, child.standardOutput, child.standardError) = (terminal, terminal, terminal)
        var (shown, chunk) = ([UInt8](), [UInt8](repeating: 0, count: 256))
        let elapsed = try ContinuousClock().measure {
            try child.run()
            close(device)
            while !shown.contains("(uidb)".utf8) {
                let count = read(controller, &chunk, chunk.count)
                guard count > 0 else { throw Failure(description: "uidb ended without a prompt") }
                shown += chunk[..<count]
            }
        }
        kill(child.processIdentifier, SIGKILL)
        child.waitUntilExit()
        return elapsed
    }
}
