import ProjectFiles
import UIModel

extension Evaluator {
    func members(ofView id: ViewID) -> [Member] {
        // Any view answers for text, so that a list of subviews can be mapped.
        let properties = ViewProperties.all.filter {
            $0.classes != [ViewKind.stackView.rawValue] || model[id].kind == .stackView
        }
        return geometryMembers(of: id) + layoutMembers(of: id) + stateMembers(of: id) + contentMembers(of: id)
            + hierarchyMembers(of: id) + Member.fields(properties, of: model[id])
    }

    func laidOut() throws -> Model { try laidOutEngine().model }

    /// `width`, `top` and the rest, as `constraint add` and `why` name them.
    func anchorMembers(of item: Item, frame: @escaping () throws -> Rect) -> [Member] {
        let isMirrored = model.layoutDirection(of: model.owner(of: item)) == .rightToLeft
        let table: [(Attribute, [String])] = [
            (.width, []), (.height, []), (.midX, ["centerX"]), (.midY, ["centerY"]),
            (.minX, ["x", "left", isMirrored ? "trailing" : "leading"]), (.minY, ["y", "top"]),
            (.maxX, ["right", isMirrored ? "leading" : "trailing"]), (.maxY, ["bottom"]),
        ]
        return table.map { attribute, names in
            Member([attribute.rawValue] + names, taking: []) { _ in
                self.solved(try frame()[attribute], for: Anchor(item, attribute))
            }
        }
    }

    func solved(_ kind: Shape.Kind, _ numbers: [Double], for item: Item, _ attributes: Attribute?...) -> Value {
        .shape(Shape(kind, numbers, anchors: attributes.map { $0.map { Anchor(item, $0) } }))
    }

    private func geometryMembers(of id: ViewID) -> [Member] {
        let item = Item.view(id)
        let frame = { try self.laidOut().geometry.frame(of: id) }
        let inner = Attribute.allCases.filter { $0.isMargin || $0.isBaseline }.map { attribute in
            Member.property(attribute.rawValue) {
                let anchor = Anchor(id, attribute)
                return self.solved(try self.engine.range(of: anchor).value, for: anchor)
            }
        }
        return anchorMembers(of: item, frame: frame) + inner + [
            .property("frame") { self.solved(.rect, try frame().components, for: item, .minX, .minY, .width, .height) },
            .property("bounds") {
                self.solved(
                    .rect, try self.laidOut().geometry.bounds(of: id).components, for: item, nil, nil, .width, .height)
            },
            .property("center") {
                let center = try self.laidOut().frames[id.index].center
                return self.solved(.point, [center.x, center.y], for: item, .midX, .midY)
            },
            .property("frameInWindow") {
                self.anchorsRead += [Anchor(id, .width), Anchor(id, .height)]
                return Value(try self.transform(from: id, to: nil).apply(to: self.model.geometry.bounds(of: id)))
            },
            .method("convert", "convertRect", "convertPoint", taking: "a point or rectangle", "a view or nil") {
                var (source, target): (ViewID?, ViewID?) = (id, nil)
                if case .object = try self.value(of: $0[1]) { target = try self.view($0[1]) }
                if $0[1].label?.hasPrefix("from") == true { swap(&source, &target) }
                let transform = try self.transform(from: source ?? self.model.root(of: id), to: target)
                guard try self.value(of: $0[0]).numbers?.count == 2 else {
                    return Value(transform.apply(to: try self.rect($0[0])))
                }
                return Value(transform.apply(to: try self.point($0[0])))
            },

            .property("safeAreaInsets") { Value(try self.laidOut().geometry.safeAreaInsets(of: id)) },
            .property("layoutMargins") { Value(try self.laidOut().geometry.layoutMargins(of: id)) },
            .property("directionalLayoutMargins") {
                var margins = try self.laidOut().geometry.layoutMargins(of: id)
                if self.model.layoutDirection(of: id) == .rightToLeft { margins = margins.mirrored }
                return .shape(Shape(.directionalInsets, Value(margins).numbers ?? []))
            },
        ]
    }

    /// To `nil` is to the window. The answer rests on the origin of every view on the way.
    private func transform(from source: ViewID, to target: ViewID?) throws -> Transform {
        let target = target ?? model.root(of: source)
        guard let transform = try laidOut().geometry.transform(from: source, to: target) else {
            throw Refusal("there is no way from \(model.name(of: source))'s coordinates to \(model.name(of: target))'s")
        }
        let ancestor = model.commonAncestor(source, target)
        for view in [source, target].flatMap({ model.ancestry(of: $0).prefix { $0 != ancestor } }) {
            anchorsRead += [Anchor(view, .minX), Anchor(view, .minY)]
        }
        return transform
    }

    private func stateMembers(of id: ViewID) -> [Member] {
        [
            .stored("effectiveUserInterfaceLayoutDirection", value: Value(model.layoutDirection(of: id))),
            .property("traitCollection") {
                let owner = self.model.controller(owning: id)
                return .traits(
                    width: owner.map(self.model.horizontalSizeClass) ?? self.model.environment.horizontalSizeClass)
            },
            // A layer has its view's geometry.
            .stored("layer", value: .object(.view(id))),
            .method("isDescendant", "isDescendantOfView", taking: "a view") {
                .boolean(self.model.isDescendant(id, of: try self.view($0[0])))
            },
        ]
    }

    private func contentMembers(of id: ViewID) -> [Member] {
        guard model[id].kind.isScrollView else { return [] }
        return [
            .stored("contentOffset", value: Value(model.geometry.boundsOrigin(of: id))),
            .stored("adjustedContentInset", value: Value(model.geometry.adjustedContentInset(of: id))),
        ]
    }
}
