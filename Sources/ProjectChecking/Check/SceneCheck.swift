import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// Runs the rules on one scene under condition after condition, and groups what repeats.
struct SceneCheck {
    let scene: Scene
    let document: InterfaceBuilderDocument
    let translations: Translations
    let rules: [CheckRule]
    private(set) var findings: [Finding] = []
    /// The places in `findings` of what each problem was explained as.
    private var explained: [Symptom.Key: [Int]] = [:]
    /// Unknown until the scene has been laid out.
    private var followsDynamicType: Bool?
    private var done: [Condition] = []

    init(
        _ scene: Scene, of document: InterfaceBuilderDocument, translations: Translations,
        rules: [CheckRule]
    ) {
        self.scene = scene
        self.document = document
        self.translations = translations
        self.rules = rules
    }

    /// `nil` where the condition could show nothing true or nothing new.
    mutating func run(under condition: Condition) throws -> Stage? {
        var condition = condition
        if condition.environment != nil, !document.spansScreen(scene) {
            // Its size on a device is unknown, but a translation can still be tried at the size that it was drawn.
            condition.environment = nil
            if condition.language == nil || done.contains(condition) { return nil }
        }
        if followsDynamicType == false, isCovered(condition) { return nil }
        let stage = try Stage(scene, of: document, under: condition, translations: translations)
        if followsDynamicType == nil { followsDynamicType = stage.followsDynamicType }
        done.append(condition)
        for problem in try stage.symptoms(under: rules) {
            let places = try explained[problem.key] ?? problem.explain().map { place(of: $0, under: condition) }
            explained[problem.key] = places
            for place in places where findings[place].whereabouts?.conditions.last != condition.name {
                findings[place].whereabouts?.conditions.append(condition.name)
            }
        }
        return stage
    }

    /// Whether the same condition has been run at the usual text size.
    private func isCovered(_ condition: Condition) -> Bool {
        var plain = condition
        plain.environment?.textSize = .large
        return done.contains(plain)
    }

    private mutating func place(of finding: Finding, under condition: Condition) -> Int {
        if let known = findings.firstIndex(where: { $0.fingerprint == finding.fingerprint }) { return known }
        var finding = finding
        finding.whereabouts = Whereabouts(
            scene: (scene.id, scene.name), conditions: [],
            commands: condition.commands(opening: document.path, scene: scene.id) + ["check"])
        findings.append(finding)
        return findings.count - 1
    }
}
