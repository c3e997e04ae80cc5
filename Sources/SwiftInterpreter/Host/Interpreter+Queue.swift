import SwiftReader

/// Work that `Task` or a dispatch queue was given.
struct QueuedWork {
    let function: SwiftValue
    let delay: Double
    let place: CodePlace
}

extension Interpreter {
    package var hasQueuedWork: Bool { !queue.value.isEmpty }

    /// Queues a closure for `drainQueue`. No time passes: a delay only orders the work.
    package func enqueue(_ function: SwiftValue, delay: Double = 0) {
        let work = QueuedWork(function: function, delay: delay.isNaN ? 0 : delay, place: appPlace)
        queue.update(in: journal) { $0.insert(work, at: ($0.lastIndex { $0.delay <= work.delay } ?? -1) + 1) }
    }

    /// Runs the queued work that is due within `seconds`, and what that queues, for at most `rounds` generations,
    /// since code may queue itself for ever. The rest stays queued. An error that a task throws is dropped.
    package func drainQueue(within seconds: Double = 0, rounds: Int = 8) throws {
        try enter {
            for _ in 0..<rounds {
                let due = queue.value.prefix { $0.delay <= seconds }
                guard !due.isEmpty else { return }
                queue.update(in: journal) { $0.removeFirst(due.count) }
                for work in due {
                    place = work.place
                    do { try call(work.function) } catch is ThrownValue {}
                }
            }
        }
    }
}
