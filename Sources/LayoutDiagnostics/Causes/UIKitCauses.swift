import UIModel

/// Conflicts that UIKit has with itself. Each is known from public bug reports.
extension Suspects {
    var uikitsOwn: Cause? {
        if let sheet = actionSheet { return sheet }
        guard own.isEmpty, first(by: .prototyping) == nil,
            members.contains(where: { $0.maker == .uikit || touchesPrivateView($0) })
        else { return nil }
        let marks = members.flatMap { member in
            let (first, second) = model.owners(of: member.equation)
            return [member.constraint.className, member.constraint.identifier ?? ""]
                + [first, second ?? first].map { model[$0].className }
        }
        func mentions(_ words: String...) -> Bool { marks.contains { mark in words.contains { mark.contains($0) } } }
        if mentions("AutomaticContentSize") {
            return harmless(
                "a scroll view worked out a negative content size for itself",
                silencing: "in a table view, an estimatedRowHeight nearer the real heights avoids it")
        }
        if mentions("UIIBSystemGenerated") {
            return harmless("Interface Builder pins a cell's content view, and the view's mask disagrees with it")
        }
        if mentions("Keyboard", "UIKB", "assistant", "Assistant", "UIInputSet", "_UIUCB") {
            return harmless("the keyboard's own constraints contradict each other")
        }
        if mentions("_UIToolbarContentView") {
            return harmless(
                "a toolbar laid out its own buttons before it had a real size",
                silencing: "to silence the message, make the UIToolbar with a frame of about its final size")
        }
        if mentions("Bar") {
            return harmless("a bar's own constraints contradict each other, as they do before it has its size")
        }
        return harmless("every constraint here is one of UIKit's own")
    }

    /// The keyboard's window holds an accessory view below the screen until it slides in.
    var accessoryView: Cause? {
        guard let lowering, members.contains(where: { model[subject(of: $0)].className.hasPrefix("UIInputSet") }) else {
            return nil
        }
        return Cause(
            kind: .notSizedYet,
            summary: "an input accessory view is tied to the safe area, and was laid out while it still lay outside it",
            advice: lowering, yielding: "only until the view is in place")
    }

    /// Observed since iOS 12.2: an action sheet gives one of its own plain views a width of -16.
    private var actionSheet: Cause? {
        guard members.count == 1, let only = members.first, only.fixesSize, only.equation.constant == -16,
            only.equation.first.attribute == .width, only.constraint.className == "NSLayoutConstraint",
            model[subject(of: only)].className == "UIView"
        else { return nil }
        return harmless("this is what an action sheet logs as it appears, a known fault since iOS 12.2")
    }

    private func harmless(_ summary: String, silencing: String? = nil) -> Cause {
        Cause(
            kind: .uikitInternal, fault: .uikit, summary: summary,
            advice: "the app needs no change" + (silencing.map { "; \($0)" } ?? ""))
    }
}
