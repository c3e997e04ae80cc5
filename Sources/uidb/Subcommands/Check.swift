import Debugger
import HierarchyRendering
import LayoutDiagnostics
import ProjectChecking
import ProjectFiles
import UIModel

extension Subcommand {
    static let check = Subcommand(
        "check", summary: "Lay out storyboards and xibs, and report what is wrong with them.",
        details: """
            A folder or an Xcode project stands for its storyboards and xibs, without Pods, Carthage and build folders. \
            Each scene is laid out as it was saved, unless devices are asked for. Options that take names take several, \
            between commas. The rules are \(listed(CheckRule.all.map(\.name))).
            """,
        arguments: [Argument("PATH", .path, .oneOrMore)],
        options: CheckOptions.syntax + [
            Option("widths", help: "Give the range of screen widths in which each scene holds."),
            Option("saved-frames", help: "Compare uidb's frames with those that Xcode saved."),
            Option("baseline", Argument("FILE", .path), help: "Leave out the findings that this baseline holds."),
            Option("write-baseline", Argument("FILE", .path), help: "Accept every finding into this baseline."),
            Option("strict", help: "Fail on warnings too."),
            Option("json", help: "Print one line of JSON for each file."),
            Option("sarif", help: "Print a SARIF 2.1 log."),
            .html("Also write a page with each scene on every device, and its findings marked."),
        ]
    ) { call in
        var run = try CheckRun(call)
        return try run.checkAll()
    }
}

/// One run of `uidb check`.
private struct CheckRun {
    private let call: Invocation
    private let options: CheckOptions
    private let files: [String]
    private let baseline: Baseline?
    private var newBaseline: Baseline?
    private var summary = CheckSummary()
    private var findings: [Finding] = []
    private var refusals: [Refusal] = []
    private var languages: Set<String> = []
    private let page: OutputFile?
    private var sections: [Gallery.Section] = []

    init(_ call: Invocation) throws {
        try call.checkAtMostOne(of: "json", "sarif")
        try call.checkAtMostOne(of: "baseline", "write-baseline")
        try call.checkAtMostOne(of: "saved-frames", "device")
        var options = try CheckOptions(call)
        options.findsWidths = call.has("widths") || call.has("sweep") && !call.has("sarif")
        options.comparesSavedFrames = call.has("saved-frames")
        page = try call.pageFile()
        options.keepsDocument = page != nil
        (self.call, self.options) = (call, options)
        baseline = try call[option: "baseline"].map { try Baseline(contentsOf: $0.text) }
        newBaseline = try call[option: "write-baseline"].map { try Baseline(replacing: $0.text) }
        var (seen, files) = (Set<String>(), [String]())
        for path in call.arguments.map(\.text) {
            let found = Project.documents(in: path)
            if found.isEmpty {
                refusals.append(Refusal("there are no storyboards or xibs here", at: Origin(file: path, line: 0)))
            }
            files += found.filter { seen.insert($0).inserted }
        }
        self.files = files
    }

    mutating func checkAll() throws -> ExitStatus {
        refusals.forEach(Output.report)
        var done = 0
        let (total, wantsJSON) = (files.count, call.has("json"))
        OrderedWork.run(files) { [options, baseline] path in
            var check = FileCheck(path, options: options)
            let excused = baseline?.excuse(&check) ?? 0
            let sections = options.keepsDocument ? check.gallerySections(showsAll: total == 1) : []
            return (check: check, excused: excused, json: wantsJSON ? jsonLine(check) : nil, sections: sections)
        } take: { check, excused, json, drawn in
            sections += drawn
            Progress.clear()
            summary.excused += excused
            if let json { Output.print(json: json) }
            take(check)
            done += 1
            Progress.show("checked \(done) of \(counted(total, "file"))")
        }
        Progress.clear()
        return try finish()
    }

    private var isText: Bool { !call.has("json") && !call.has("sarif") }

    private mutating func take(_ check: FileCheck) {
        if check.isForAnotherPlatform, !call.arguments.contains(where: { $0.text == check.file }) {
            return summary.skipped += 1
        }
        summary.add(check)
        newBaseline?.add(check)
        languages.formUnion(check.conditions.compactMap(\.language))
        for refusal in [check.refusal].compactMap({ $0 }) + check.omissions { refuse(refusal) }
        if call.has("sarif") { findings += check.findings }
        if isText, newBaseline == nil { Output.print(lines: check.lines(showsAllWidths: call.has("widths"))) }
    }

    private mutating func refuse(_ refusal: Refusal) {
        Output.report(refusal)
        refusals.append(refusal)
    }

    private mutating func finish() throws -> ExitStatus {
        for language in options.sweep.languages where !languages.contains(language) {
            refuse(Refusal("no file has a translation into '\(language)'"))
        }
        if call.has("sarif") {
            Output.print(
                json: jsonLine(SARIF(findings, refusals: refusals, rules: options.rules, toolVersion: Tool.version)))
        }
        if isText { Output.print(lines: summary.lines) }
        guard refusals.isEmpty else {
            Output.noteUnwritten([newBaseline?.path, page?.path])
            return .badInput
        }
        if let newBaseline {
            try newBaseline.write()
            if isText { Output.print("wrote \(counted(newBaseline.count, "finding")) to \(newBaseline.path)") }
        }
        if let page {
            let gallery = Gallery(
                title: listed(call.arguments.map(\.text), limit: 3), summary: summary.lines.last ?? "",
                sections: sections)
            try page.write(gallery.html)
        }
        let failures = summary.errors + (call.has("strict") ? summary.warnings : 0)
        return failures > 0 && newBaseline == nil ? .failure : .success
    }
}
