import InterfaceBuilder
import LayoutDiagnostics
import ProjectFiles
import SourcePatching
import UIKitBridge
import UIModel
import UIRuntime

/// Runs the rules on one scene under condition after condition, and groups what repeats.
struct SceneCheck {
    /// Each one that is tried costs three layouts.
    private static let mostSampledViews = 12

    let scene: Subject
    let rules: [CheckRule]
    let fixing: CheckOptions.Fixing
    var findings: [Finding] = []
    /// The paths of the files that its views and constraints come from, where fixes are traced.
    var sources: Set<String> = []
    /// The ids of the scenes that it is embedded in.
    var hosts: Set<String> = []
    let outlines = CodeOutlines()
    /// The places in `findings` of what each problem was explained as.
    private var explained: [Symptom.Key: [Int]] = [:]
    /// Unknown until the scene has been laid out.
    private(set) var followsDynamicType: Bool?
    private(set) var hasTextField = true
    private(set) var done: [Condition] = []
    /// The orientations that the scene's code has refused, which saves building it for each other device of the kind.
    private var refusedTurns: [(idiom: Device.Idiom, isLandscape: Bool)] = []
    /// What stood on a device with the scene's own code running; `nil` until that has been tried.
    private var confirmed: Set<Finding.Fingerprint>?

    init(_ scene: Subject, rules: [CheckRule], fixing: CheckOptions.Fixing) {
        (self.scene, self.rules, self.fixing) = (scene, rules, fixing)
    }

    private var breadth: FixBreadth { fixing == .none ? .none : .wide }

    /// With the keyboard up, the rest of the screen is meant to be out of reach.
    func rules(under condition: Condition) -> [CheckRule] {
        condition.environment?.showsKeyboard == true ? rules.filter(\.concernsKeyboard) : rules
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
        if condition.environment?.showsKeyboard == true, !hasTextField { return nil }
        guard !isRefused(condition) else { return nil }
        let stage = try scene.stage(condition)
        if let environment = condition.environment {
            guard stage.allowsOrientation else {
                refusedTurns.append((environment.device.idiom, environment.isLandscape))
                return nil
            }
            hasTextField = stage.views.contains { stage.model[$0].kind == .textField }
        }
        if followsDynamicType != true, condition.environment != nil || !scene.runsCode {
            followsDynamicType = stage.followsDynamicType
        }
        done.append(condition)
        noteSources(of: stage)
        let symptoms = try stage.symptoms(under: rules(under: condition), breadth: breadth)
        let places = try take(symptoms, on: stage, under: condition)
        if stage.ranOwnCode, condition.language == nil {
            confirmed = (confirmed ?? []).union(places.map { findings[$0].fingerprint })
        }
        if condition.triesSamples { try trySamples(on: stage, under: condition, beyond: Set(symptoms.map(\.key))) }
        if stage.ranOwnCode, condition.language != nil || condition.environment?.textSize != .large {
            try tryLaterText(on: stage, under: condition, beyond: Set(symptoms.map(\.key)))
        }
        return stage
    }

    /// A drawn view that code has hidden is shown at some other time, and a field that it has filled can be empty. Their
    /// text has to fit then.
    private mutating func tryLaterText(on stage: Stage, under condition: Condition, beyond standing: Set<Symptom.Key>)
        throws
    {
        let model = stage.model
        let views = stage.views.filter { view in
            model[view].isHidden
                ? model[view].identity.drawn?.isHidden == false
                    && model.subtree(of: view).contains { model[$0].content.text != nil }
                : model[view].content.placeholder != nil && model[view].code.doubts.contains { $0.shownText != nil }
        }
        for view in views.prefix(Self.mostSampledViews) {
            var later = condition
            let (name, isHidden) = (model[view].identity.name, model[view].isHidden)
            later.state = isHidden ? .showing(name) : .sample(.empty, in: name)
            try stage.runtime.trying {
                if isHidden {
                    model.update(view) { $0.isHidden = false }
                } else {
                    SampleText.empty.put(in: view, of: model)
                }
            } inspect: { _ in
                let found = try Inspection(stage.runtime, views: model.subtree(of: view), breadth: breadth).symptoms(
                    under: rules.filter(\.concernsTextSize))
                _ = try take(found.filter { !standing.contains($0.key) }, on: stage, under: later)
            }
        }
    }

    /// The canvas runs no code. What it showed is dropped if the scene's code, on a device, mends it.
    mutating func dropWhatCodeMends(on environment: Environment) throws {
        let isOnCanvasAlone = { (finding: Finding) in
            finding.whereabouts?.conditions == [Condition.canvas.name] && !CheckRule.ofCanvas.contains(finding.rule)
        }
        guard scene.runsCode, scene.spansScreen, findings.contains(where: isOnCanvasAlone) else { return }
        if confirmed == nil, let stage = try? scene.stage(Condition(environment)), stage.ranOwnCode {
            confirmed = Set(
                try stage.symptoms(under: rules, breadth: .none).flatMap { try $0.explain() }.map(\.fingerprint))
        }
        guard let confirmed else { return }
        findings.removeAll { isOnCanvasAlone($0) && !confirmed.contains($0.fingerprint) }
        explained = [:]
    }

    /// Puts each sample in each view that shows data, one at a time. What a short text brings about is no fault of a long one.
    private mutating func trySamples(on stage: Stage, under condition: Condition, beyond standing: Set<Symptom.Key>)
        throws
    {
        let (model, asked) = (stage.model, rules.filter(\.concernsSamples))
        let views = stage.views.filter {
            SampleText.suits($0, in: model) && !model.ancestry(of: $0).contains { model[$0].isHidden }
        }
        // The rows of a list are all alike.
        for view in views.distinct(by: { model[$0].identity.origin }).prefix(Self.mostSampledViews) {
            var known = standing
            for sample in SampleText.allCases {
                var filled = condition
                filled.state = .sample(sample, in: model[view].identity.name)
                try stage.runtime.trying {
                    sample.put(in: view, of: model)
                    try stage.runtime.layoutPass.run(in: [model.root(of: view)])
                } inspect: { _ in
                    let fresh = try stage.symptoms(under: asked, breadth: breadth).filter {
                        known.insert($0.key).inserted
                    }
                    let own = sample == .long ? fresh : fresh.filter(\.isConflict)
                    _ = try take(own, on: stage, under: filled)
                }
            }
        }
    }

    private mutating func take(_ symptoms: [Symptom], on stage: Stage, under condition: Condition) throws -> [Int] {
        stage.model.describesUnnamedViews = true
        defer { stage.model.describesUnnamedViews = false }
        return try symptoms.flatMap { problem in
            let places =
                try explained[problem.key] ?? problem.explain().map { place(of: $0, on: stage, under: condition) }
            explained[problem.key] = places
            for place in places where findings[place].whereabouts?.conditions.last != condition.name {
                findings[place].whereabouts?.conditions.append(condition.name)
            }
            return places
        }
    }

    private func isRefused(_ condition: Condition) -> Bool {
        refusedTurns.contains { $0 == condition.environment?.device.idiom && $1 == condition.environment?.isLandscape }
    }

    /// Whether the same condition has been run at the usual text size.
    private func isCovered(_ condition: Condition) -> Bool {
        var plain = condition
        plain.environment?.textSize = .large
        return done.contains { $0.environment == plain.environment && $0.language == plain.language }
    }

    private mutating func place(of finding: Finding, on stage: Stage, under condition: Condition) -> Int {
        if let known = findings.firstIndex(where: { $0.isSameFault(as: finding) }) {
            findings[known].merge(finding)
            return known
        }
        var finding = finding
        if let state = condition.state { finding.doubts.append(state.doubt) }
        finding.whereabouts = Whereabouts(
            scene: (scene.id, scene.name), conditions: [],
            commands: condition.commands(
                opening: stage.loader?.origin.file ?? scene.path, scene: stage.loader?.name ?? scene.id) + ["check"])
        addPatches(to: &finding, in: stage.model)
        findings.append(finding)
        return findings.count - 1
    }
}
