import HierarchyRendering
import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import UIKitBridge
import UIModel

/// What checking one storyboard, xib or Swift file found. It encodes as a line of `uidb check --json`.
package struct FileCheck: Sendable {
    /// As it was given.
    package let file: String
    /// Why the file could not be read.
    package private(set) var refusal: Refusal?
    /// The translations that could not be read, and the scenes that could not be put on a device.
    package private(set) var omissions: [Refusal] = []
    /// Under the first of the conditions.
    package private(set) var scenes: [SceneLayout] = []
    /// In the order of the file.
    package var findings: [Finding] = []
    /// What the scenes were laid out under. `Stage` lays any of them out again.
    package private(set) var conditions: [Condition] = []
    package private(set) var layoutCount = 0
    package private(set) var widths: [WidthRange] = []
    package private(set) var agreement: FrameAgreement?
    /// Whether a sweep had no project to tell it the devices and orientations.
    package private(set) var isProjectMissing = false
    /// Kept on request, because a pipe cannot be read twice.
    private(set) var kept: (document: InterfaceBuilderDocument, translations: Translations)?

    /// The classes that could not be shown. Each costs only itself, and does not fail the run.
    package private(set) var failures: [Refusal] = []
    let scope: CodeScope?
    let benches: Workbenches
    let overlay: FileOverlay
    /// For each scene, those that it embeds, which a change to it can resize.
    private(set) var guests: [String: [String]] = [:]
    /// For each scene, the names of the conditions that it was laid out under.
    private(set) var covered: [String: [String]] = [:]
    /// For each of `scenes`, the scene that it is part of.
    private var owners: [String: String] = [:]
    /// For each scene, the real paths of the files that it is made from.
    private(set) var sources: [String: Set<String>] = [:]

    /// `scope` is the code that runs with it. A Swift file must have one.
    package init(_ path: String, in scope: CodeScope? = nil, options: CheckOptions = CheckOptions()) {
        (file, self.scope, benches) = (path, options.runsCode ? scope : nil, options.benches)
        overlay = options.overlay
        defer { if options.fixing == .proved { proveFixes(options) } }
        do {
            if path.hasSuffix(".swift"), let scope {
                _ = try InputFile.text(at: path)
                try options.benches.with(scope, overlay: overlay) { try checkClasses(on: $0, options) }
                return
            }
            let document = try InterfaceBuilderDocument(overlay.data(at: path) ?? InputFile.data(at: path), path: path)
            guard let scope, options.runsCode, !document.customClasses.isEmpty else {
                try check(document, on: nil, options)
                return
            }
            try options.benches.with(scope, overlay: overlay) {
                try check(
                    document, on: $0.project.classNames.isDisjoint(with: document.customClasses) ? nil : $0, options)
            }
        } catch {
            refusal = error as? Refusal ?? Refusal("\(error)", at: Origin(file: path, line: 0))
            (scenes, findings) = ([], [])
        }
    }

    /// Git's name for the side on which a file does not exist.
    static let absent = FileCheck("/dev/null")

    func owner(ofLayout id: String) -> String? { owners[id] }

    package var runsCode: Bool { scope != nil }

    /// Whether it was refused as a document for macOS, watchOS or tvOS, which a project may well hold.
    package var isForAnotherPlatform: Bool { refusal?.code == .otherPlatform }

    private mutating func checkClasses(on bench: Workbench, _ options: CheckOptions) throws {
        let project = options.projects.settings(around: file)
        var screens = options.sweep.isFull ? project?.screens(for: file) : nil
        let rules = project?.isForAnotherPlatform(file) == true ? [] : options.rules
        if options.sweep.isFull, screens == nil {
            (screens, isProjectMissing) = (.portraitPhone, true)
        }
        let languages = Self.languages(of: bench, options)
        // Code has no canvas.
        conditions = options.sweep.conditions(screens: screens, languages: languages, shipped: project?.languages)
            .filter { $0 != .canvas }
        if conditions.isEmpty { conditions = [Condition(Environment())] }
        for scene in bench.project.scenes where scene.place.file == file && options.scene ?? scene.name == scene.name {
            var check = SceneCheck(Subject(scene, bench: bench), rules: rules, fixing: options.fixing)
            do {
                try run(&check, on: bench, own: [], options)
            } catch let refusal as Refusal {
                failures.append(
                    Refusal(
                        "\(scene.name) could not be shown: \(refusal.message)", notes: refusal.notes,
                        at: refusal.origin ?? scene.origin))
                let why = SkippedCode(at: refusal.origin ?? scene.origin, why: refusal.message)
                if scenes.last?.id != scene.name { scenes.append(.failed(scene.name, why: why)) }
            }
            take(&check, options) {
                Sweep.extremes(of: project?.screens(for: $0) ?? .portraitPhone)
            }
        }
    }

    /// Tries the scene's fixes, and keeps its findings.
    private mutating func take(
        _ check: inout SceneCheck, _ options: CheckOptions, usual: (_ file: String) -> [Condition]
    ) {
        let isWhole = options.sweep.isFull && options.sweep.devices.isEmpty
        if options.fixing != .none {
            for index in check.findings.indices where !options.mayPrint(check.findings[index]) {
                check.findings[index].fixes = []
            }
            try? check.tryFixes { [file] in isWhole ? [] : usual(file).map(options.sweep.onRelease) }
        }
        findings += check.findings
        for host in check.hosts { guests[host, default: []].append(check.scene.id) }
        covered[check.scene.id] = check.done.map(\.name)
        sources[check.scene.id] = Set(check.sources.map(InputFile.realPath))
    }

    private static func languages(of bench: Workbench?, _ options: CheckOptions) -> [String] {
        guard let bench, options.sweep.needsTranslations else { return [] }
        return bench.project.contents.strings.languages.filter { $0 != "Base" && $0 != "en" }
    }

    /// Of the languages that only the code has, a sweep tries those in which the scene's strings are longest. `own` are the file's.
    private mutating func run(_ check: inout SceneCheck, on bench: Workbench?, own: [String], _ options: CheckOptions)
        throws
    {
        let strings = bench?.project.contents.strings
        strings?.forgetUse()
        var wanted: Set<String>?
        for condition in conditions {
            if let language = condition.language, options.sweep.languages.isEmpty {
                wanted =
                    wanted
                    ?? Set(own + (strings?.longestLanguages(among: conditions.compactMap(\.language), limit: 3) ?? []))
                guard wanted?.contains(language) == true else { continue }
            }
            guard let stage = try check.run(under: condition) else { continue }
            if condition == conditions.first {
                scenes += SceneLayout.all(on: stage)
                for root in stage.roots { owners[root.id] = check.scene.id }
            }
            layoutCount += 1
        }
    }

    private mutating func check(_ document: InterfaceBuilderDocument, on bench: Workbench?, _ options: CheckOptions)
        throws
    {
        let translations = options.sweep.needsTranslations ? Translations(of: file) : Translations()
        let isSwept = options.sweep.isFull || options.findsWidths
        let project = isSwept ? options.projects.settings(around: file) : nil
        let screens =
            isSwept ? (project?.screens(for: file) ?? SupportedScreens(designedIn: document)).loading(file) : nil
        document.noteEmbedded(options.embedded.references(to: document))
        if options.keepsDocument { kept = (document, translations) }
        omissions = translations.refusals
        isProjectMissing = options.sweep.isFull && screens?.isDeclared == false
        conditions = options.sweep.conditions(
            screens: options.sweep.isFull ? screens : nil,
            languages: Set(translations.languages + Self.languages(of: bench, options)).sorted(),
            shipped: project?.languages)
        findings = options.rules.flatMap { $0.read(document.badIDs) }
        for index in findings.indices {
            findings[index].whereabouts = Whereabouts(
                scene: nil, conditions: [], commands: ["open \(file.quotedAsPath)", "check"])
        }
        for scene in document.scenes where scene.kind != .reference && options.scene ?? scene.id == scene.id {
            let subject = Subject(scene, of: document, translations: translations, bench: bench)
            var check = SceneCheck(subject, rules: options.rules, fixing: options.fixing)
            let laidOut = layoutCount
            do {
                try run(&check, on: bench, own: translations.languages, options)
                try check.dropWhatCodeMends(on: document.canvasEnvironment)
            } catch let refusal as Refusal where layoutCount > laidOut || conditions.first != .canvas {
                omissions.append(Refusal(refusal.message, notes: refusal.notes, at: refusal.origin ?? scene.origin))
            }
            take(&check, options) { file in
                let project = options.projects.settings(around: file)
                let screens = project?.screens(for: file) ?? SupportedScreens(designedIn: document)
                return [.canvas] + Sweep.extremes(of: screens.loading(file))
            }
            if options.findsWidths, let screens,
                let range = try? check.widthRange(on: screens, drawnAt: document.canvasEnvironment.screenSize.width)
            {
                widths.append(range)
            }
        }
        findings.sort { $0.origin?.line ?? 0 < $1.origin?.line ?? 0 }
        if options.comparesSavedFrames { agreement = FrameAgreement(document.savedFrames, with: scenes) }
    }
}

extension SupportedScreens {
    /// What code is shown on where no project says more.
    fileprivate static var portraitPhone: SupportedScreens {
        var screens = SupportedScreens()
        screens.phone.portrait = true
        return screens
    }
}

extension FileCheck: Encodable {
    private enum CodingKeys: CodingKey {
        case file, ok, error, line, omissions, scenes, findings, widths, savedFrames
    }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(file, forKey: .file)
        try fields.encode(refusal == nil, forKey: .ok)
        try fields.encodeIfPresent(refusal?.message, forKey: .error)
        try fields.encodeIfPresent(refusal?.origin?.line, forKey: .line)
        try fields.encode(scenes, forKey: .scenes)
        try fields.encode(findings.map(FindingJSON.init), forKey: .findings)
        try fields.encodeIfPresent(agreement, forKey: .savedFrames)
        if !omissions.isEmpty { try fields.encode(omissions.map(\.headline), forKey: .omissions) }
        if !widths.isEmpty { try fields.encode(widths, forKey: .widths) }
    }
}
