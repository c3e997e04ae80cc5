import Debugger
import Foundation
import HierarchyRendering
import ProjectChecking
import ProjectFiles

extension Subcommand {
    static let diff = Subcommand(
        "diff", summary: "Say which frames and findings have changed since a git revision, or between two files.",
        details: """
            With a revision, such as HEAD or main, it compares the working tree's screens, in code and in storyboards, \
            under each PATH or else in this folder. With two storyboards or xibs, it compares those. Frames are compared \
            as on the canvas, or on the first device that is named. A change is a result, and not a failure.
            """,
        arguments: [Argument("REVISION|OLD", .path), Argument("PATH|NEW", .path, .any)],
        options: CheckOptions.syntax + [
            Option("json", help: "Print one line of JSON for each changed file."),
            .html("Also write a page with each changed scene, before and after."),
        ]
    ) { call in
        var run = DiffRun(call: call, page: try call.pageFile(), options: try CheckOptions(call))
        run.options.keepsDocument = run.page != nil
        let (first, rest) = (call[0].text, call.arguments.dropFirst().map(\.text))
        let isFile = FileManager.default.fileExists(atPath: first) && !InputFile.isFolder(first)
        guard isFile || first == "-" || first.hasSuffix(".storyboard") || first.hasSuffix(".xib") else {
            do {
                return try run.compare(GitRevision(first), paths: rest.isEmpty ? ["."] : rest)
            } catch is Refusal where rest.count == 1 && (try? GitRevision(first)) == nil && !InputFile.isFolder(rest[0])
            {
                return try run.compare(first, with: rest[0])
            }
        }
        guard rest.count == 1 else {
            throw Refusal(
                "a file is compared with one other file",
                notes: ["to compare with git: uidb diff HEAD \(first.quotedForShell)"])
        }
        return try run.compare(first, with: rest[0])
    }
}

/// One run of `uidb diff`.
private struct DiffRun {
    let call: Invocation
    let page: OutputFile?
    var options: CheckOptions

    func compare(_ old: String, with new: String) throws -> ExitStatus {
        let diff = try FileDiff(old: old, new: new, options: options)
        let omissions = diff.old.omissions + diff.new.omissions
        if omissions.isEmpty { try page?.write(diff.gallery.html) }
        if call.has("json") {
            Output.print(json: jsonLine(diff))
        } else {
            Output.print(lines: diff.lines + [FileDiff.summary(of: [diff])])
        }
        return finish(omissions)
    }

    func compare(_ revision: GitRevision, paths: [String]) throws -> ExitStatus {
        var (diffs, sections, refusals) = ([FileDiff](), [Gallery.Section](), [Refusal]())
        try revision.withFiles { folder in
            let plan = try RevisionDiff(revision, in: folder, paths: paths, options: options)
            var done = 0
            OrderedWork.run(plan.pairs) { [drawsPage = page != nil] pair in
                Result { () throws(Refusal) in
                    try plan.compare(pair).map {
                        (diff: $0, sections: drawsPage ? $0.sections(prefix: "\($0.name): ") : [])
                    }
                }
            } take: { result in
                Progress.clear()
                done += 1
                defer { Progress.show("compared \(done) of \(counted(plan.pairs.count, "file"))") }
                do throws(Refusal) {
                    guard let (diff, drawn) = try result.get() else { return }
                    diffs.append(diff)
                    sections += drawn
                    refusals += diff.new.omissions
                    if call.has("json") { return Output.print(json: jsonLine(diff)) }
                    Output.print(lines: ["\(diff.name):" + (diff.isEmpty ? " no screen has changed" : "")] + diff.lines)
                } catch {
                    refusals.append(error)
                }
            }
            Progress.clear()
        }
        let summary = "\(counted(diffs.count, "file")) changed since \(revision.name): \(FileDiff.summary(of: diffs))"
        if !call.has("json") { Output.print(lines: [summary]) }
        if refusals.isEmpty {
            try page?.write(
                Gallery(title: "\(revision.name) → the working tree", summary: summary, sections: sections).html)
        }
        return finish(refusals)
    }

    private func finish(_ refusals: [Refusal]) -> ExitStatus {
        guard !refusals.isEmpty else { return .success }
        refusals.forEach(Output.report)
        Output.noteUnwritten([page?.path])
        return .badInput
    }
}
