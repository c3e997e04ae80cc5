import HierarchyRendering
import LayoutDiagnostics
import ProjectChecking
import ProjectFiles
import UIModel

extension Command {
    static let fill = Command(
        "fill", summary: "Put a sample of text in a label, a button or a field, as 'uidb check --sweep' does.",
        details:
            "The sample stands for the app's data, so 'check' asks what it does to its neighbours, and lets it be cut off.",
        arguments: [Argument("VIEW", .view), Argument("SAMPLE", .cases(SampleText.self))],
        example: ["open Sessions/Samples/Main.storyboard", "fill nameLabel long", "check"]
    ) { session, call in
        let view = try session.view(call[0])
        guard [.label, .button, .textField].contains(session.model[view].kind) else {
            throw call[0].refusal("\(call[0].text) is not a label, a button or a text field")
        }
        try (call[1].choice("a sample") as SampleText).put(in: view, of: session.model)
        return Reply()
    }

    static let check = Command(
        "check", summary: "Look for cut-off text, overlaps, lost taps and the rest of what 'uidb check' finds.",
        details: """
            It judges the screen as it is now, on the present device. What was so on Xcode's canvas, and text that only \
            holds a place for the app's own, is left alone.
            """,
        options: [.disable],
        example: ["view add send --class UIButton --text Abschicken --frame 20,100,50,32", "check"], traits: .inspects
    ) { session, call in
        let findings = try session.findings(under: call.enabledRules())
        let errors = findings.count { $0.severity == .error }
        let summary = "\(counted(errors, "error")), \(counted(findings.count - errors, "warning"))"
        return Reply(lines: findings.flatMap(\.promptLines) + [summary]) {
            ["findings": findings.map(FindingJSON.init)]
        }
    }
}

extension Session {
    func findings(under rules: [CheckRule]) throws -> [Finding] {
        let badIDs = openDocument?.badIDs ?? []
        let views = model.allViews.filter(engine.isCounted)
        // A screen that was typed by hand is for one device, and an app's is for all.
        let isApp = openDocument != nil || loadedCode?.project != nil
        let symptoms = try Inspection(runtime, views: views, breadth: isApp ? .wide : .best).symptoms(under: rules)
        let found = try rules.flatMap { $0.read(badIDs) } + symptoms.flatMap { try $0.explain() }
        return isApp ? try withFixesTriedOnOtherDevices(found, views: views, rules: rules) : found
    }

    private func withFixesTriedOnOtherDevices(_ findings: [Finding], views: [ViewID], rules: [CheckRule]) throws
        -> [Finding]
    {
        var trial = FixTrial(findings)
        guard trial.hasCandidates else { return findings }
        let here = model.environment
        try trial.run(in: runtime, views: views, rules: rules, on: here.device.name)
        let isOnCanvas = model.state.environmentBeforeCanvas != nil
        for device in Sweep.usualDevices where device.idiom == here.device.idiom && device != here.device && !isOnCanvas
        {
            var environment = here
            environment.device = device
            try runtime.trying {
                try runtime.traits.setEnvironment(environment)
                try runtime.layoutPass.run(in: model.screenRoots)
            } inspect: { _ in
                try trial.run(in: runtime, views: views.filter(engine.isCounted), rules: rules, on: device.name)
            }
        }
        return trial.results()
    }
}
