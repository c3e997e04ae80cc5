import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import UIModel

/// Runs the rules on one scene under condition after condition, and groups what repeats.
struct SceneCheck {
    let scene: Subject
    let rules: [CheckRule]
    private(set) var findings: [Finding] = []
    /// The places in `findings` of what each problem was explained as.
    private var explained: [Symptom.Key: [Int]] = [:]
    /// Unknown until the scene has been laid out.
    private var followsDynamicType: Bool?
    private var isTranslated = true
    private var done: [Condition] = []

    init(_ scene: Subject, rules: [CheckRule]) {
        self.scene = scene
        self.rules = rules
    }

    /// `nil` where the condition could show nothing true or nothing new.
    mutating func run(under condition: Condition) throws -> Stage? {
        var condition = condition
        if condition.environment != nil, !scene.spansScreen {
            // Its size on a device is unknown, but a translation can still be tried at the size that it was drawn.
            condition.environment = nil
            if condition.language == nil || done.contains(condition) { return nil }
        }
        if followsDynamicType == false, isCovered(condition) { return nil }
        if condition.language != nil, !isTranslated { return nil }
        let stage = try scene.stage(condition)
        isTranslated = stage.isTranslated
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
            commands: condition.commands(opening: scene.path, scene: scene.id) + ["check"])
        findings.append(finding)
        return findings.count - 1
    }
}
