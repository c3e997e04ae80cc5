import HierarchyRendering
import UIModel

/// Touches, the responder chain, and UIKit's private printers.
extension Evaluator {
    var hierarchyGlobals: [Member] {
        [
            .method("hittest", "hitTest", taking: "x", "y", "[a view]") {
                let point = Point(x: try self.number($0[0]), y: try self.number($0[1]))
                return try self.hit(at: point, in: $0.count > 2 ? self.view($0[2]) : nil)
            },
            .method("chain", taking: "a responder") {
                let first = try self.object($0[0])
                guard first.isResponder else { throw self.mismatch($0[0], is: .object(first), not: "a responder") }
                return Value(self.runtime.responders.responderChain(from: first))
            },
        ]
    }

    func hierarchyMembers(of id: ViewID) -> [Member] {
        [
            .property("recursiveDescription") { Value(lines: try self.laidOutEngine().recursiveDescription(of: id)) },
            .property("_autolayoutTrace") { Value(lines: try self.laidOutEngine().autolayoutTrace(of: id)) },
            .method("hitTest", taking: "a point", "[an event]") { try self.hit(at: self.point($0[0]), in: id) },
            .method("traverseHierarchy", taking: "a closure") { visitor in
                for (responder, level) in self.traversal(from: id) {
                    _ = try self.call(visitor[0], with: .object(responder), .integer(level))
                }
                return .void
            },
        ]
    }

    func responderMembers(of responder: Object) -> [Member] {
        [
            .stored("isFirstResponder", value: .boolean(model.state.firstResponder == responder)),
            .property("canBecomeFirstResponder") {
                .boolean(self.runtime.responders.canBecomeFirstResponder(responder))
            },
        ]
    }

    /// `+[UIViewController _printHierarchy]`.
    func rootControllerHierarchy() throws -> Value {
        Value(lines: ControllerText(model).printHierarchy(from: try session.controllerOrRoot(nil)))
    }

    /// `printKeyWindowHierarchy()`, which like `traverseHierarchy` is from Dmytro Anokhin's "Exploring View Hierarchy".
    func printKeyWindowHierarchy() -> Value {
        printed += traversal(from: model.window).map { indentation($0.level) + engine.description(of: $0.responder) }
        return .void
    }

    /// The visible views, depth first, with each controller before its view.
    private func traversal(from root: ViewID) -> [(responder: Object, level: Int)] {
        var outline = Outline(model)
        outline.joinsWrappers = false
        return outline.rows(from: root).rows.flatMap { row in row.objects.map { ($0, row.depth) } }
    }

    private func hit(at point: Point, in view: ViewID?) throws -> Value {
        let model = try laidOut()
        let test = view.map { runtime.touches.hitTest(point, in: $0) } ?? runtime.touches.hitTest(point)
        if !test.passedOver.isEmpty {
            let place = view.map { " --in \(model.name(of: $0))" } ?? ""
            remark("'hittest \(point.text)\(place)' says why other views do not get the touch")
        }
        if let hit = test.view { readPlace(of: hit, below: view) }
        return Value(test.view.map(Object.view))
    }

    /// A hit is no more certain than the frame of the view that is hit.
    private func readPlace(of view: ViewID, below root: ViewID?) {
        guard view != root else { return }
        anchorsRead += [Anchor(view, .width), Anchor(view, .height)]
        for view in model.ancestry(of: view).prefix(while: { $0 != root }) {
            anchorsRead += [Anchor(view, .minX), Anchor(view, .minY)]
        }
    }
}

extension Value {
    init(lines: [String]) { self = .report(lines.map(\.onOneLine).joined(separator: "\n")) }
}
