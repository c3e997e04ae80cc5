import ConsoleImport
import Foundation
import LayoutEngine
import ProjectFiles
import UIModel
import UIRuntime

/// Every conflict in a log, each solved once however often it repeats.
package struct LogExplanation: Sendable {
    /// One message, as it stands in the log.
    package struct Block: Sendable {
        package var line: Int
        /// Its place in `distinct`.
        package var entry: Int
        /// As listed, with repeats.
        package var listed: [LoggedID]
        package var broken: LoggedID?
        package var core: [LoggedID]
        package var unread: [UnreadLine]
    }

    /// The blocks that are the same but for their addresses and their labels' text.
    package struct DistinctConflict: Sendable {
        /// The blocks' numbers, from 1, as `open --conflict` takes them.
        package var numbers: [Int] = []
        /// The first of them.
        package var list: ConstraintList
        package var verdict: Verdict
        /// Once a project has been searched.
        package var sources: ConflictSources?
    }

    package let file: String
    private let document: ConsoleDocument
    package private(set) var blocks: [Block] = []
    package private(set) var distinct: [DistinctConflict] = []
    package private(set) var messages: [MessageExplanation]
    /// Whether the file holds dumps and no constraints.
    private(set) var hasOnlyDumps = false

    /// `-` is standard input.
    package init(contentsOf path: String) throws {
        try self.init(InputFile.data(at: path), name: path)
    }

    package init(_ data: Data, name: String) throws {
        file = name
        let output = try ConsoleOutput(data, name: Self.originName(name), readsDumps: false)
        (document, messages) = (output.document, MessageExplanation.all(output.messages))
        var known: [LoggedConflict.Shape: Int] = [:]
        // A list that was pasted with no header and no quotes can only be told from a listing by solving it.
        for list in output.conflicts.isEmpty ? output.listings : output.conflicts {
            let logged = list.read()
            let shape = logged.shape
            let index = known[shape] ?? distinct.count
            if index == distinct.count {
                let (runtime, ids) = try Self.rebuild(logged, from: document)
                distinct.append(
                    DistinctConflict(list: list, verdict: try Verdict(on: logged, in: list, as: ids, in: runtime)))
                known[shape] = index
            }
            let ids = logged.builtIDs
            blocks.append(
                Block(
                    line: list.line, entry: index, listed: logged.listedIDs, broken: logged.brokenID,
                    core: distinct[index].verdict.core.filter(ids.indices.contains).map { ids[$0] },
                    unread: logged.unread))
            distinct[index].numbers.append(blocks.count)
        }
        if blocks.isEmpty { hasOnlyDumps = try ConsoleOutput(data, name: name).hasDumps }
    }

    /// Finds the lines that make each conflict's constraints, and those that declare the classes in other messages.
    package mutating func trace(in project: ProjectScreens) throws {
        var searches = try distinct.map { entry in
            let (runtime, ids) = try Self.rebuild(entry.list.read(), from: document)
            return SourceSearch(ids, in: runtime.model, verdict: entry.verdict)
        }
        project.run(&searches)
        for (index, search) in searches.enumerated() { distinct[index].sources = search.sources }
        for index in messages.indices {
            messages[index].declarations = project.declarations(of: messages[index].classes)
        }
    }

    /// The entry's views and constraints, laid out again in a model of their own. The ids in its verdict hold there.
    package func runtime(for entry: DistinctConflict) throws -> Runtime {
        let runtime = try Self.rebuild(entry.list.read(), from: document).runtime
        try runtime.engine.layOut()
        return runtime
    }

    static func originName(_ path: String) -> String { path == "-" ? "stdin" : path }

    /// It starts as a new session does, so that the names in a fix are the ones that `open` gives.
    private static func rebuild(_ logged: LoggedConflict, from document: ConsoleDocument) throws -> (
        runtime: Runtime, ids: [ConstraintID]
    ) {
        let runtime = Runtime()
        try runtime.keyWindow.launch()
        return (runtime, try logged.add(to: runtime.model, from: document).conflict)
    }
}
