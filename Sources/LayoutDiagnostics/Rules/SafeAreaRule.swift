import UIModel

extension CheckRule {
    static let outsideSafeArea: CheckRule = CheckRule(
        name: "outside-safe-area",
        summary: "Text or a control goes under a bar, the notch or the home indicator, and did not on the canvas.",
        help: "Pin the view to the safe area, and let the content shrink or scroll.",
        inspect: { inspection in
            let offScreen = Set(inspection.offScreenOverhangs.map(\.subject))
            return inspection.safeAreaOverhangs.filter { !offScreen.contains($0.subject) }.map { overhang in
                Symptom(.outsideSafeArea, [overhang.subject]) {
                    [
                        try inspection.finding(
                            .outsideSafeArea, for: overhang, of: "the safe area",
                            advice: "pin it to the safe area, and let the content shrink or scroll")
                    ]
                }
            }
        })
}

extension Inspection {
    /// The notch and the home indicator stop about 13 points short of the safe area, so nothing is hidden before that.
    fileprivate var safeAreaOverhangs: [Overhang] {
        overhangs(allowance: 13) { container in
            let now = model.geometry.bounds(of: container).inset(by: model.geometry.safeAreaInsets(of: container))
            guard let drawn = drawn(container) else { return (now, now) }
            guard let size = drawn.frame?.size, let insets = drawn.container?.safeAreaInsets else { return nil }
            return (now, Rect(size: size).inset(by: insets))
        }
    }
}
