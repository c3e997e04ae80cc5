import Debugger
import ProjectChecking
import ProjectFiles
import UIModel

extension Subcommand {
    static let explain = Subcommand(
        "explain", summary: "Explain the conflicts, exceptions and warnings in a console log, and say what to change.",
        details: """
            Finds every "Unable to simultaneously satisfy constraints" among a log's other lines, and counts repeats. \
            It also explains what UIKit logs about constraints, presentations, containment and lists. \
            A FILE of - or none is standard input. To try a fix, open the log at the prompt: open FILE --conflict N.
            """,
        arguments: [Argument("FILE", .path, .optional)],
        options: [
            Option("json", help: "Print one line of JSON, with an entry for each message."),
            Option("all", short: "a", help: "Explain every distinct conflict, and not only the first ten."),
            Option(
                "project", Argument("PATH", .path),
                help: "Find the lines of this app that make each conflict, and offer a patch."),
            .html("Also write a page that draws each conflict."),
        ]
    ) { call in
        let path = call.optional(0)?.text ?? "-"
        let page = try call.pageFile()
        do {
            var explanation = try LogExplanation(contentsOf: path)
            if let project = call[option: "project"] { try explanation.trace(in: ProjectScreens(at: project.text)) }
            try page?.write(explanation.gallery().html)
            if call.has("json") {
                Output.print(json: explanation.json)
            } else {
                Output.print(lines: explanation.lines(limit: call.has("all") ? .max : 10))
            }
        } catch let refusal as Refusal where call.has("json") {
            Output.print(json: LogExplanation.json(file: path, error: refusal.headline))
            throw refusal
        }
        return .success
    }
}
