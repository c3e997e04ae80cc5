import Foundation
import SwiftInterpreter

extension Session {
    /// Runs work that touches nothing of the session's, such as parsing a file. A parser cannot be stopped, so at a
    /// terminal it runs on another thread, which Ctrl-C leaves to finish by itself.
    func interruptibly<Value>(_ work: @escaping @Sendable () throws -> Value) throws -> Value {
        guard isInteractive else { return try work() }
        let job = Job<Value>()
        Thread.detachNewThread {
            job.result = Result { try DeepStack.run(work) }
            job.done.signal()
        }
        while job.done.wait(timeout: .now() + .milliseconds(20)) == .timedOut { try engine.checkInterruption() }
        return try job.result.get()
    }
}

/// The worker lets go of the result before the session reads it.
private final class Job<Value>: @unchecked Sendable {
    let done = DispatchSemaphore(value: 0)
    var result: Result<Value, any Error> = .failure(CancellationError())
}
