import ProjectFiles
import UIModel

/// A breakpoint or a watchpoint: what it waits for, and what the two have in common.
struct Stop<Trigger> {
    let number: Int
    var trigger: Trigger
    var isEnabled = true
    var hitCount = 0
}

/// The breakpoints, or the watchpoints. As in LLDB, each kind counts from 1 and no number is used twice.
struct StopList<Trigger> {
    /// `breakpoint` or `watchpoint`.
    let noun: String
    var stops: [Stop<Trigger>] = []
    private var lastNumber = 0

    init(_ noun: String) {
        self.noun = noun
    }

    /// Returns the number.
    mutating func add(_ trigger: Trigger) -> Int {
        lastNumber += 1
        stops.append(Stop(number: lastNumber, trigger: trigger))
        return lastNumber
    }

    /// The places in `stops` of those with the numbers; with no numbers, of all.
    func indices(of numbers: [Word]) throws(Refusal) -> [Int] {
        guard !stops.isEmpty else { throw Refusal("there are no \(noun)s") }
        var found = Set(numbers.isEmpty ? stops.indices : 0..<0)
        for word in numbers {
            if case let ends = word.text.split(separator: "-").compactMap({ Int($0) }), ends.count == 2,
                case let within = stops.indices.filter({ ends[0] <= stops[$0].number && stops[$0].number <= ends[1] }),
                !within.isEmpty
            {
                found.formUnion(within)
                continue
            }
            guard let index = stops.firstIndex(where: { $0.number == Int(word.text) }) else {
                throw word.refusal("there is no \(noun) \(word.text)", notes: ["'\(noun) list' shows their numbers"])
            }
            found.insert(index)
        }
        return found.sorted()
    }
}

struct Watchpoint {
    var expression: Word
    /// As it was last printed.
    var value: String
}

struct Stops {
    var breakpoints = StopList<Breakpoint>("breakpoint")
    var watchpoints = StopList<Watchpoint>("watchpoint")
    /// The state of the model when they were last looked at.
    var checkedPoint: Timeline.Point?

    /// What the running command has hit, by the breakpoint's number.
    var lineHits: [Int: [String]] = [:]

    var isEmpty: Bool { breakpoints.stops.isEmpty && watchpoints.stops.isEmpty }
}
