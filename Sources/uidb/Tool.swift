import Debugger
import Foundation
import UIModel

@main
enum Tool {
    static let version = "0.1.0"

    static func main() {
        // A closed pipe is then an error from `write`, which `Output` deals with.
        signal(SIGPIPE, SIG_IGN)
        Thread.startWithLargeStack {
            let status = run(Array(CommandLine.arguments.dropFirst()))
            exit(Output.finish() ? status.code : ExitStatus.badInput.code)
        }
        // Signals must reach the thread that reads the terminal, and so must not stop at this one.
        var signals = sigset_t()
        sigfillset(&signals)
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        while true { pause() }
    }

    private static func run(_ words: [String]) -> ExitStatus {
        let named = Subcommand.all.first { $0.word == words.first }
        let subcommand = named ?? .debug
        let words = words == ["help"] ? ["--help"] : named == nil ? words : Array(words.dropFirst())
        if words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
            Output.print(subcommand.help)
            return .success
        }
        do {
            return try subcommand.run(Invocation(subcommand, shellWords: words))
        } catch {
            Output.report(error)
            return .badInput
        }
    }
}

struct ExitStatus: Equatable {
    static let success = ExitStatus(code: 0)
    /// A command failed, a replay differed or a check found an error.
    static let failure = ExitStatus(code: 1)
    /// Bad usage, an input that cannot be read or an output that cannot be written.
    static let badInput = ExitStatus(code: 2)

    let code: Int32
}

extension Thread {
    /// Starts a thread with room for input that is nested as deeply as the limits allow.
    static func startWithLargeStack(_ body: @escaping @Sendable () -> Void) {
        let thread = Thread(block: body)
        thread.stackSize = 128 << 20
        thread.start()
    }
}
