import Foundation

/// `swift run -c release uidb-benchmark [NAME...] [VIEWS...]` prints a line for each benchmark at each size.
/// The name `prompt` times start-up, completion and undo instead, `files` the reading of users' files, and `code` the
/// running of an app with so many screens.
@main
enum Runner {
    private static let usualSizes = [100, 1000, 10_000]
    /// Peak memory belongs to a process, so each line is measured by a copy of this one, started with this flag.
    private static let childFlag = "--one-line"

    static func main() {
        do {
            try run(Array(CommandLine.arguments.dropFirst()))
        } catch {
            FileHandle.standardError.write(Data("error: \(error)\n".utf8))
            exit(1)
        }
    }

    private static func run(_ words: [String]) throws {
        let sizes = words.compactMap { Int($0) }
        guard sizes.allSatisfy((20...90_000).contains) else {
            throw Failure(description: "a size is from 20 to 90000 views")
        }
        if words.contains(PromptTrial.name) { return try runPromptTrial(sizes: sizes.isEmpty ? usualSizes : sizes) }
        if words.contains(CodeTrial.name) { return try runCodeTrials(words, sizes: sizes.isEmpty ? [30, 300] : sizes) }
        if words.contains(FileTrial.name) { return try runFileTrials(words, sizes: sizes.isEmpty ? usualSizes : sizes) }
        let named = try words.filter { Int($0) == nil && $0 != childFlag }.map(benchmark(named:))
        let isChild = words.contains(childFlag)
        if !isChild { printRow("", ["views", "build ms", "layout ms", "edit ms", "peak MB"]) }
        for benchmark in named.isEmpty ? Benchmark.all : named {
            for size in sizes.isEmpty ? usualSizes : sizes {
                guard isChild else {
                    try runChild([childFlag, benchmark.name, String(size)])
                    continue
                }
                let figures = try Trial(benchmark.workload(size)).measure()
                printRow(benchmark.name, size: size, figures)
            }
        }
    }

    private static func runPromptTrial(sizes: [Int]) throws {
        printRow("", ["views"] + PromptTrial.headings)
        for size in sizes {
            let figures = try PromptTrial(Benchmark.messages.workload(size)).measure()
            printRow(PromptTrial.name, size: size, figures)
        }
    }

    private static func runCodeTrials(_ words: [String], sizes: [Int]) throws {
        if words.contains(childFlag) {
            return printRow(CodeTrial.name, size: sizes[0], try CodeTrial(screens: sizes[0]).measure())
        }
        printRow("", ["screens"] + CodeTrial.headings)
        for size in sizes { try runChild([childFlag, CodeTrial.name, String(size)]) }
    }

    private static func runFileTrials(_ words: [String], sizes: [Int]) throws {
        if words.contains(childFlag), let trial = FileTrial.all.first(where: { words.contains($0.name) }) {
            return printRow(trial.name, size: sizes[0], try trial.measure(views: sizes[0]))
        }
        printRow("", ["views"] + FileTrial.headings)
        for trial in FileTrial.all {
            for size in sizes { try runChild([childFlag, FileTrial.name, trial.name, String(size)]) }
        }
    }

    private static func printRow(_ name: String, size: Int, _ figures: [Double]) {
        printRow(name, [String(size)] + figures.map { String(format: "%.1f", $0) })
    }

    private static func benchmark(named name: String) throws -> Benchmark {
        if let benchmark = Benchmark.all.first(where: { $0.name == name }) { return benchmark }
        let names = Benchmark.all.map(\.name).joined(separator: ", ")
        throw Failure(description: "'\(name)' is neither a number of views nor a benchmark: \(names)")
    }

    private static func runChild(_ arguments: [String]) throws {
        let child = Process()
        child.executableURL = Bundle.main.executableURL
        child.arguments = arguments
        try child.run()
        child.waitUntilExit()
        guard child.terminationStatus == 0 else {
            throw Failure(description: "\(arguments.dropFirst().joined(separator: " ")) failed")
        }
    }

    /// Unbuffered, so that the lines of several processes come out in order.
    private static func printRow(_ name: String, _ cells: [String]) {
        let padded = cells.map { String(repeating: " ", count: max(0, 11 - $0.count)) + $0 }
        let line = name.padding(toLength: 10, withPad: " ", startingAt: 0) + padded.joined() + "\n"
        FileHandle.standardOutput.write(Data(line.utf8))
    }
}
