import SwiftReader

package struct CodeLimits: Sendable {
    package var callDepth = 1000
    package var bytes = 512 << 20
    /// For each entry from the host. About five seconds in a release build, since dearer work counts as more steps.
    package var steps = 20_000_000

    package init() {}
}

/// What one entry from the host has used so far.
struct Budget {
    var steps = 0
    var nextPoll = 0
    var stackFloor: UInt = 0
    /// Allocated since the heap was last measured.
    var unmeasuredBytes = 0
    var heapAtStart: Int?
}

extension Interpreter {
    /// Runs work for the host. The outermost entry gets a deep stack and a fresh budget.
    func enter<Output>(_ work: () throws -> Output) throws -> Output {
        guard !isRunning else { return try work() }
        return try DeepStack.run {
            isRunning = true
            budget = Budget(stackFloor: DeepStack.floor ?? 0)
            defer {
                isRunning = false
                standingGuesses = []
                place = nil
            }
            do {
                return try work()
            } catch let thrown as ThrownValue {
                var fault = CodeFault(
                    .uncaught, "error not caught: \((try? text(of: thrown.value, isDebug: true)) ?? "")")
                fault.backtrace = thrown.backtrace
                throw fault
            } catch let operand as UnknownOperand {
                throw cannotRun("\(operand.unknown.name) is unknown")
            } catch is ChainBreak {
                throw cannotRun("an optional chain is out of place")
            }
        }
    }

    @inline(__always) func step() throws {
        budget.steps += 1
        if budget.steps >= budget.nextPoll { try poll() }
    }

    func spend(steps: Int) throws {
        budget.steps += min(max(steps, 0), limits.steps)
        try step()
    }

    private func poll() throws {
        budget.nextPoll = budget.steps + 256
        if hooks.isInterrupted?() == true { throw fault(.interrupted, "interrupted") }
        if budget.steps > limits.steps {
            budget.nextPoll = 0
            throw fault(.limit, "the code ran past the limit of \(limits.steps) steps")
        }
        if DeepStack.currentAddress < budget.stackFloor { throw fault(.limit, "the code is nested too deeply to run") }
    }

    func reserve(elements count: Int) throws {
        let (bytes, overflow) = count.multipliedReportingOverflow(by: MemoryLayout<SwiftValue>.stride)
        try reserve(bytes: overflow ? .max : bytes)
    }

    /// Call before allocating. Most of what is counted is soon freed, so the count only decides when to measure.
    func reserve(bytes: Int, isGrowth: Bool = true) throws {
        var isOver = bytes < 0 || bytes > limits.bytes / 2
        if isGrowth && !isOver {
            budget.steps += bytes / 128
            budget.unmeasuredBytes += bytes
            guard budget.unmeasuredBytes > limits.bytes / 32 else { return }
            budget.unmeasuredBytes = 0
            let used = heapBytesInUse()
            budget.heapAtStart = budget.heapAtStart ?? used
            isOver = used - (budget.heapAtStart ?? used) + bytes > limits.bytes - limits.bytes / 8
        }
        if isOver { throw fault(.limit, "the code needs more than the limit of \(limits.bytes >> 20) MB of memory") }
    }

    /// Runs `work` as a call, which backtraces show and the depth limit counts.
    func inFrame<Output>(_ member: MemberInfo?, _ work: () throws -> Output) throws -> Output {
        guard callers.count < limits.callDepth else {
            throw fault(.limit, "the code went past the limit of \(limits.callDepth) calls deep")
        }
        try spend(steps: 8)
        let (caller, standing) = (place, standingGuesses.count)
        callers.append((member, caller, guesses))
        defer {
            callers.removeLast()
            place = caller
            dropGuesses(after: standing)
        }
        return try work()
    }

    /// The calls in progress, the innermost first, without those inside the library.
    package var callStack: [CodeFrame] {
        var frames: [CodeFrame] = []
        var current = place
        for caller in callers.reversed() {
            if let current, !current.source.isBuiltIn {
                frames.append(CodeFrame(function: caller.callee?.qualifiedName ?? "closure", place: current))
            }
            current = caller.place
        }
        if let current, !current.source.isBuiltIn { frames.append(CodeFrame(function: "top level", place: current)) }
        return frames
    }

    /// The innermost place in the app's code.
    var appPlace: CodePlace {
        if let place, !place.source.isBuiltIn { return place }
        return callers.last { $0.place?.source.isBuiltIn == false }?.place
            ?? CodePlace(source: libraryContext.source, bytes: 0..<0)
    }

    func fault(_ kind: CodeFault.Kind, _ message: String) -> CodeFault {
        var fault = CodeFault(kind, message)
        fault.backtrace = callStack
        return fault
    }

    func cannotRun(_ message: String) -> CodeFault { fault(.cannotRun, message) }
    func trap(_ message: String) -> CodeFault { fault(.trap, message) }
    func foundNil() -> CodeFault { trap("unexpectedly found nil while unwrapping an Optional value") }
}
