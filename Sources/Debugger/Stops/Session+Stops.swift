import LayoutEngine
import ProjectFiles
import UIModel

/// A stop comes after the command that caused it has finished, so the model is never seen half changed.
extension Session {
    var isRunningStopCommands: Bool { scripts.contains { $0.kind == .stopCommands } }

    func reportStops(after command: Command, in outcome: inout Outcome) {
        let hasChanged = stops.checkedPoint != timeline.present
        let laysOut = command.traits.contains(.needsLayout)
        guard hasChanged || laysOut || !model.events.isEmpty || !stops.lineHits.isEmpty else { return }
        stops.checkedPoint = timeline.present
        let isWatchpointHit = hasChanged && reportWatchpoints(in: &outcome)
        // What a breakpoint runs stops nothing, or the two could go round for ever.
        guard !isRunningStopCommands else { return }
        var hits: [Breakpoint] = []
        var stopScripts: [Script] = []
        for index in stops.breakpoints.stops.indices.filter({ stops.breakpoints.stops[$0].isEnabled }) {
            let causes = counting(causes(ofBreakpointAt: index, laysOut: laysOut), atBreakpoint: index)
            guard !causes.isEmpty else { continue }
            let stop = stops.breakpoints.stops[index]
            let name = "breakpoint \(stop.number)"
            for cause in causes.prefix(10) { outcome.append("Breakpoint \(stop.number) hit: \(cause)") }
            if causes.count > 10 { outcome.append("Breakpoint \(stop.number) hit \(causes.count - 10) times more") }
            outcome.stops.append(name)
            hits.append(stop.trigger)
            stopScripts.append(Script(stopCommands: stop.trigger.commands, of: name))
        }
        stops.breakpoints.stops.removeAll { $0.trigger.isOneShot && outcome.stops.contains("breakpoint \($0.number)") }
        if isWatchpointHit || hits.contains(where: { !$0.continues }), let place = holdScripts() {
            outcome.append("stopped at \(place); 'continue' goes on")
        }
        scripts += stopScripts.reversed()
    }

    /// What a watchpoint compares and prints.
    func watchedValue(_ expression: Word) throws -> String {
        try engine.layOut()
        return try text(ofExpression: expression)
    }

    /// Brings the values up to date in silence, so that a change made while one was disabled is blamed on no command.
    func refreshWatchpoints() {
        for (index, stop) in stops.watchpoints.stops.enumerated() where stop.isEnabled {
            stops.watchpoints.stops[index].trigger.value = currentValue(of: stop.trigger)
        }
    }

    /// An interruption leaves the value as it was.
    private func currentValue(of watchpoint: Watchpoint) -> String {
        do {
            return try watchedValue(watchpoint.expression)
        } catch {
            return (error as? Refusal).map { "none: \($0.message)" } ?? watchpoint.value
        }
    }

    private func reportWatchpoints(in outcome: inout Outcome) -> Bool {
        var isHit = false
        for (index, stop) in stops.watchpoints.stops.enumerated() where stop.isEnabled {
            let value = currentValue(of: stop.trigger)
            guard value != stop.trigger.value else { continue }
            stops.watchpoints.stops[index].trigger.value = value
            stops.watchpoints.stops[index].hitCount += 1
            let cause = model.currentOrigin.map { "\($0.command ?? "") (\($0.text))" } ?? ""
            outcome.append(
                """
                Watchpoint \(stop.number) hit: \(stop.trigger.expression.text)
                old value: \(stop.trigger.value)
                new value: \(value)
                changed by: \(cause)
                """)
            outcome.stops.append("watchpoint \(stop.number)")
            isHit = true
        }
        return isHit
    }

    /// Counts the hits that pass the condition, and returns those that are not to be ignored.
    private func counting(_ causes: [String], atBreakpoint index: Int) -> [String] {
        let stop = stops.breakpoints.stops[index]
        // As in LLDB, a condition that cannot be evaluated stops.
        guard !causes.isEmpty, stop.trigger.condition.flatMap({ try? watchedValue($0) }) != "false" else { return [] }
        stops.breakpoints.stops[index].hitCount += causes.count
        return Array(causes.dropFirst(max(stop.trigger.ignoreCount - stop.hitCount, 0)))
    }

    private func causes(ofBreakpointAt index: Int, laysOut: Bool) -> [String] {
        let breakpoint = stops.breakpoints.stops[index].trigger
        switch breakpoint.cause {
        case .callback(let callback):
            return model.events.filter { $0.callback == callback && isTarget($0.target, named: breakpoint.target) }
                .map { "\(callback) of \(model.name(of: $0.target))" }
        case .line:
            return stops.lineHits[stops.breakpoints.stops[index].number] ?? []
        case .conflict:
            guard (try? engine.layOut()) != nil else { return [] }
            let (fresh, mark) = engine.brokenRules(since: breakpoint.conflictsSeen.mark)
            if breakpoint.conflictsSeen.count + fresh.count == engine.brokenCount {
                for rule in fresh { stops.breakpoints.stops[index].trigger.standing.insert(rule.id(in: model)) }
            } else {
                stops.breakpoints.stops[index].trigger.standing = Set(engine.brokenRules.map { $0.id(in: model) })
            }
            stops.breakpoints.stops[index].trigger.conflictsSeen = (mark, engine.brokenCount)
            return fresh.filter { !breakpoint.standing.contains($0.id(in: model)) }.map { rule in
                let text = "\(model.text(of: rule.equation)) (\(rule.name(in: model)))"
                return "unsatisfiable constraints; \(text) is broken"
            }
        case .ambiguity:
            // Every new view is ambiguous until its constraints follow, so only a layout pass counts.
            guard laysOut, (try? engine.layOut()) != nil else { return [] }
            let problems = engine.ambiguities().map { (name: model.name(of: $0.item), fields: $0.attributes) }
            stops.breakpoints.stops[index].trigger.standing = Set(problems.map(\.name))
            return problems.filter { !breakpoint.standing.contains($0.name) }.map {
                "ambiguous layout; \($0.name) is not settled in \(listed($0.fields))"
            }
        }
    }

    private func isTarget(_ object: Object, named name: String?) -> Bool {
        guard let name else { return true }
        let className = model.className(of: object)
        if self.object(called: name) == object || className == name || className.hasSuffix("." + name) { return true }
        switch object {
        case .controller(let id): return name == "UIViewController" || name == model[id].kind.rawValue
        case .view(let id): return sequence(first: model[id].kind, next: \.superclass).contains { $0.rawValue == name }
        default: return false
        }
    }
}
