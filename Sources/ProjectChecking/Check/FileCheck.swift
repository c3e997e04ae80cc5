import HierarchyRendering
import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// What checking one storyboard or xib found. It encodes as a line of `uidb check --json`.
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

    package init(_ path: String, options: CheckOptions = CheckOptions()) {
        file = path
        do {
            try check(InterfaceBuilderDocument(contentsOf: path), options)
        } catch {
            refusal = error as? Refusal ?? Refusal("\(error)", at: Origin(file: path, line: 0))
            (scenes, findings) = ([], [])
        }
    }

    /// Whether it was refused as a document for macOS, watchOS or tvOS, which a project may well hold.
    package var isForAnotherPlatform: Bool { refusal?.code == .otherPlatform }

    private mutating func check(_ document: InterfaceBuilderDocument, _ options: CheckOptions) throws {
        let translations = options.sweep.needsTranslations ? Translations(of: file) : Translations()
        let screens = options.sweep.isFull || options.findsWidths ? SupportedScreens(for: document) : nil
        if options.keepsDocument { kept = (document, translations) }
        omissions = translations.refusals
        isProjectMissing = options.sweep.isFull && screens?.isDeclared == false
        conditions = options.sweep.conditions(
            screens: options.sweep.isFull ? screens : nil, languages: translations.languages)
        findings = options.rules.flatMap { $0.read(document.badIDs) }
        for index in findings.indices {
            findings[index].whereabouts = Whereabouts(
                scene: nil, conditions: [], commands: ["open \(file.quotedAsPath)", "check"])
        }
        for scene in document.scenes where scene.kind != .reference {
            var check = SceneCheck(
                scene, of: document, translations: translations, rules: options.rules)
            for condition in conditions {
                do {
                    guard let stage = try check.run(under: condition) else { continue }
                    if condition == conditions.first { scenes += SceneLayout.all(on: stage) }
                    layoutCount += 1
                } catch let refusal as Refusal where condition != .canvas {
                    omissions.append(Refusal(refusal.message, notes: refusal.notes, at: refusal.origin ?? scene.origin))
                    break
                }
            }
            findings += check.findings
            if options.findsWidths, let screens, let range = try? check.widthRange(on: screens) { widths.append(range) }
        }
        findings.sort { $0.origin?.line ?? 0 < $1.origin?.line ?? 0 }
        if options.comparesSavedFrames { agreement = FrameAgreement(document.savedFrames, with: scenes) }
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
