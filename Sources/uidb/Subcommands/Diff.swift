import Debugger
import HierarchyRendering
import ProjectChecking

extension Subcommand {
    static let diff = Subcommand(
        "diff", summary: "Say which frames and findings changed between two versions of a storyboard or xib.",
        details: """
            Frames are compared as on the canvas, or on the first device that is named. A change is a result, and not a \
            failure. With Git: git difftool -y -x 'uidb diff' -- '*.storyboard'.
            """,
        arguments: [Argument("OLD", .path), Argument("NEW", .path)],
        options: CheckOptions.syntax + [
            Option("json", help: "Print one line of JSON."),
            .html("Also write a page with each changed scene, before and after."),
        ]
    ) { call in
        let page = try call.pageFile()
        var options = try CheckOptions(call)
        options.keepsDocument = page != nil
        let diff = try FileDiff(old: call[0].text, new: call[1].text, options: options)
        let omissions = diff.old.omissions + diff.new.omissions
        if omissions.isEmpty { try page?.write(diff.gallery.html) }
        if call.has("json") { Output.print(json: jsonLine(diff)) } else { Output.print(lines: diff.lines) }
        guard !omissions.isEmpty else { return .success }
        omissions.forEach(Output.report)
        Output.noteUnwritten([page?.path])
        return .badInput
    }
}
