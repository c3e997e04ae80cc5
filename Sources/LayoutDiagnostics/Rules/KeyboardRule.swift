import LayoutEngine
import ProjectFiles
import UIModel

extension CheckRule {
    static let underKeyboard: CheckRule = CheckRule(
        name: "under-keyboard", summary: "The keyboard covers a text field that nothing moves or scrolls.",
        help: "Keep the field above the view's keyboardLayoutGuide, or put the form in a scroll view and inset it.",
        inspect: { $0.fieldsUnderKeyboard() })
}

extension Inspection {
    fileprivate func fieldsUnderKeyboard() -> [Symptom] {
        guard model.environment.showsKeyboard else { return [] }
        let (screen, keyboard) = (model.environment.screenSize, model.environment.keyboardHeight)
        let covered = inks.compactMap { ink -> (ink: Ink, frame: Rect)? in
            guard model[ink.view].kind == .textField, runtime.touches.refusalOfTouches(by: ink.view) == nil,
                !model.ancestry(of: ink.view).contains(where: { model[$0].kind.isScrollView }),
                isRoomKnown(around: ink.view, .vertical), !mayBePlacedInCode(ink.view),
                let owner = model[ink.container].controller, runtime.hooks?.ignoresKeyboard(owner) == true,
                let frame = model.geometry.frame(of: ink.view, in: model.window),
                frame.center.y > screen.height - keyboard, frame.maxY <= screen.height
            else { return nil }
            return (ink, frame)
        }
        guard let (ink, frame) = covered.first else { return [] }
        return [
            Symptom(.underKeyboard, [blaming(ink.container)]) { [self] in
                var finding = Finding(
                    .underKeyboard, blaming(ink.container), at: origin(of: ink.view),
                    "\(title(of: ink.view)) lies at y = \(frame.minY.rounded().text) to \(frame.maxY.rounded().text), "
                        + "and the keyboard starts at about \((screen.height - keyboard).text)",
                    advice: "keep it above the keyboardLayoutGuide, or put the form in a scroll view")
                let others = covered.dropFirst().map { model.name(of: $0.ink.view) }
                if !others.isEmpty { finding.notes = ["also under it: \(listed(others, limit: 4))"] }
                finding.doubts = ["the keyboard's height is an estimate"]
                return [finding]
            }
        ]
    }
}
