import Debugger
import HierarchyRendering
import LayoutDiagnostics
import ProjectChecking
import ProjectFiles
import UIModel

extension Subcommand {
    static let check = Subcommand(
        "check", summary: "Lay out an app's screens, in code and in storyboards, and report what is wrong with them.",
        details: """
            A folder or an Xcode project stands for its storyboards, its xibs, and each controller, view and cell class in \
            its Swift, without Pods, Carthage, tests and build folders. Unless devices are asked for, a scene is laid \
            out as it was saved, and a class on an iPhone 16. Options that take names take several, \
            between commas. The rules are \(listed(CheckRule.all.map(\.name))).
            """,
        arguments: [Argument("PATH", .path, .oneOrMore)],
        options: CheckOptions.syntax + [
            Option("widths", help: "Give the range of screen widths in which each scene holds."),
            Option("saved-frames", help: "Compare uidb's frames with those that Xcode saved."),
            Option("baseline", Argument("FILE", .path), help: "Leave out the findings that this baseline holds."),
            Option("write-baseline", Argument("FILE", .path), help: "Accept every finding into this baseline."),
            Option("fix", help: "Write the fixes that are safe to the files, and report what is left."),
            Option("dry-run", help: "With --fix, write nothing, and print a diff that 'git apply' takes."),
            Option("strict", help: "Fail on warnings too."),
            Option("json", help: "Print one line of JSON for each file."),
            Option("sarif", help: "Print a SARIF 2.1 log."),
            Option("github", help: "Print annotations for GitHub Actions."),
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
    private let files: [CheckTarget]
    /// The faults so far, where code runs.
    private var reported: [[String]: Finding.Severity] = [:]
    private let baseline: Baseline?
    private var newBaseline: Baseline?
    private var summary = CheckSummary()
    private var findings: [Finding] = []
    private var refusals: [Refusal] = []
    private var unreadTables: [Refusal] = []
    private var languages: Set<String> = []
    private let page: OutputFile?
    private var sections: [Gallery.Section] = []

    init(_ call: Invocation) throws {
        try call.checkAtMostOne(of: "json", "sarif", "github")
        try call.checkAtMostOne(of: "baseline", "write-baseline")
        try call.checkAtMostOne(of: "saved-frames", "device")
        try call.checkAtMostOne(of: "fix", "write-baseline")
        try call.checkAtMostOne(of: "dry-run", "json", "sarif", "github")
        guard call.has("fix") || !call.has("dry-run") else { throw Refusal("--dry-run goes with --fix") }
        var options = try CheckOptions(call)
        options.fixing = call.has("json") || call.has("sarif") ? .proved : call.has("fix") ? .traced : .tried
        options.findsWidths = call.has("widths") || call.has("sweep") && !call.has("sarif")
        options.comparesSavedFrames = call.has("saved-frames")
        page = try call.pageFile()
        options.keepsDocument = page != nil
        (self.call, self.options) = (call, options)
        baseline = try call[option: "baseline"].map { try Baseline(contentsOf: $0.text) }
        newBaseline = try call[option: "write-baseline"].map { try Baseline(replacing: $0.text) }
        var (seen, files) = (Set<String>(), [CheckTarget]())
        for path in call.arguments.map(\.text) {
            let (found, scope) = CheckTarget.all(at: path, options: options)
            if options.sweep.isFull, let scope, InputFile.isFolder(path) {
                unreadTables += options.benches.unreadTables(in: scope)
            }
            if found.isEmpty {
                let classes = scope != nil ? ", and no Swift that declares a controller or a view" : ""
                refusals.append(
                    Refusal("there are no storyboards or xibs here\(classes)", at: Origin(file: path, line: 0)))
            }
            files += found.filter { seen.insert($0.path).inserted }
        }
        self.files = files
    }

    mutating func checkAll() throws -> ExitStatus {
        refusals.forEach(Output.report)
        var done = 0
        let (total, wantsJSON) = (files.count, call.has("json"))
        let mended = call.has("fix") ? try mend() : nil
        let (claims, printsFindings) = (FaultClaims(), newBaseline == nil || !isText)
        OrderedWork.run(Array(files.indices)) { [options, baseline, files] index in
            var options = options
            let (path, runsCode) = (files[index].path, options.runsCode && files[index].scope != nil)
            // A page shows every scene's findings.
            if !options.keepsDocument {
                options.mayPrint = {
                    printsFindings && baseline?.holds($0, in: path) != true
                        && (!runsCode || claims.claim($0, forFile: index))
                }
            }
            var check = mended?[index] ?? FileCheck(path, in: files[index].scope, options: options)
            let excused = baseline?.excuse(&check) ?? 0
            let sections = options.keepsDocument ? check.gallerySections(showsAll: total == 1) : []
            let isFinal = wantsJSON && (!check.runsCode || check.findings.isEmpty)
            return (check: check, excused: excused, json: isFinal ? jsonLine(check) : nil, sections: sections)
        } take: { found, excused, json, drawn in
            var check = found
            // A baseline holds a finding under each file that shows it.
            newBaseline?.add(check)
            check.findings.removeAll { finding in
                guard found.runsCode, let key = FaultClaims.key(of: finding) else { return false }
                // An error is still news after a warning.
                if reported[key] == .error || reported[key] == finding.severity { return true }
                reported[key] = finding.severity
                return false
            }
            sections += drawn
            Progress.clear()
            summary.excused += excused
            if wantsJSON { Output.print(json: json ?? jsonLine(check)) }
            take(check)
            done += 1
            Progress.show("checked \(done) of \(counted(total, "file"))")
        }
        Progress.clear()
        return try finish()
    }

    /// Writes the safe fixes or prints them, and gives the checks of the files as they then are.
    private mutating func mend() throws -> [FileCheck] {
        var checks: [FileCheck] = []
        OrderedWork.run(files) { [options] in
            FileCheck($0.path, in: $0.scope, options: options)
        } take: {
            checks.append($0)
            Progress.show("checked \(checks.count) of \(counted(files.count, "file"))")
        }
        let mending = Mending(checks, options: options, baseline: baseline) {
            Progress.show("proved \(counted($0, "fix", plural: "fixes"))")
        }
        Progress.clear()
        if call.has("dry-run") {
            Output.print(diff: mending.changes.flatMap(\.diff))
        } else {
            try mending.changes.write()
        }
        say(mending.repairs.flatMap { $0.lines(isDone: !call.has("dry-run")) })
        summary.mended = (mending.repairs.count, mending.changes.count, !call.has("dry-run"))
        return mending.checks
    }

    /// Standard output is for the diff or the JSON alone, where there is one.
    private func say(_ lines: [String]) {
        if isText, !call.has("dry-run") {
            Output.print(lines: lines)
        } else {
            lines.forEach { Output.printError($0.onOneLine) }
        }
    }

    private var isText: Bool { !call.has("json") && !call.has("sarif") }

    private mutating func take(_ check: FileCheck) {
        if check.isForAnotherPlatform, !call.arguments.contains(where: { $0.text == check.file }) {
            return summary.skipped += 1
        }
        summary.add(check)
        languages.formUnion(check.conditions.compactMap(\.language))
        for refusal in [check.refusal].compactMap({ $0 }) + check.omissions { refuse(refusal) }
        if call.has("sarif") { findings += check.findings }
        guard isText, newBaseline == nil else { return }
        say(
            call.has("github")
                ? check.findings.map { Annotation($0).line } : check.lines(showsAllWidths: call.has("widths")))
    }

    private mutating func refuse(_ refusal: Refusal) {
        // Several files can share one table of strings.
        guard !refusals.contains(refusal) else { return }
        Output.report(refusal)
        if call.has("github") {
            Output.print(Annotation(refusal).line)
        } else if isText, !call.has("dry-run"), refusal.origin?.file?.hasPrefix("/") == true {
            Output.print(lines: Array(refusal.compilerLines().prefix(1)))
        }
        refusals.append(refusal)
    }

    private mutating func finish() throws -> ExitStatus {
        for table in unreadTables
        where !refusals.contains(where: {
            $0.origin?.file.map(Project.pathInRepository) == table.origin?.file.map(Project.pathInRepository)
        }) { refuse(table) }
        for language in options.sweep.languages where !languages.contains(language) {
            refuse(Refusal("no file has a translation into '\(language)'"))
        }
        if call.has("sarif") {
            Output.print(
                json: jsonLine(SARIF(findings, refusals: refusals, rules: options.rules, toolVersion: Tool.version)))
        }
        var notes = options.sweep.isFull ? options.projects.notes : []
        for note in ProjectResources.allNotes where !notes.contains(note) { notes.append(note) }
        if call.has("github") {
            Output.print(lines: notes.map { Annotation($0, level: "notice").line })
        } else {
            for line in notes.flatMap({ $0.compilerLines(level: "note") }) {
                if isText, !call.has("dry-run") { Output.print(line) } else { Output.printError(line) }
            }
        }
        if isText { say(summary.lines) }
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
        let unwritten = call.has("dry-run") ? summary.mended?.errors ?? 0 : 0
        let failures = summary.errors + unwritten + (call.has("strict") ? summary.warnings : 0)
        return failures > 0 && newBaseline == nil ? .failure : .success
    }
}
