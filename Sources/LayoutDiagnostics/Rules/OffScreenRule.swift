import UIModel

extension CheckRule {
    static let offScreen: CheckRule = CheckRule(
        name: "off-screen", summary: "Text or a control leaves the screen, or its cell, and did not on the canvas.",
        help: "Pin the view to both sides and let it shrink or wrap, or put the content in a scroll view.",
        inspect: { inspection in
            inspection.offScreenOverhangs.map { overhang in
                Symptom(.offScreen, [overhang.subject]) {
                    let (model, container) = (inspection.model, overhang.worst.container)
                    let isScreen = model.geometry.frame(of: container).size == model.environment.screenSize
                    let area = isScreen ? "the screen" : inspection.title(of: container)
                    return [
                        try inspection.finding(
                            .offScreen, for: overhang, of: "\(area) (\(model.geometry.frame(of: container).size.text))",
                            advice: overhang.edge.axis == .vertical
                                ? "let the content shrink, or put it in a scroll view"
                                : "pin it to both sides, and let it shrink or wrap")
                    ]
                }
            }
        })
}

extension Inspection {
    var offScreenOverhangs: [Overhang] {
        overhangs(allowance: 4) { container in
            let bounds = model.geometry.bounds(of: container)
            return (bounds, drawn(container)?.frame.map { Rect(size: $0.size) } ?? bounds)
        }
    }
}
