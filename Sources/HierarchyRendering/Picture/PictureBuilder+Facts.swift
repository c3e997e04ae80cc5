import LayoutEngine
import ProjectFiles
import UIModel

/// What the inspector says of each view and controller.
extension PictureBuilder {
    mutating func addFactsAndResponders() {
        var (numbers, others) = ([Object: Int](), [Object]())
        let (model, places, layerCount) = (model, places, picture.layers.count)
        func number(of object: Object) -> Int {
            if case .view(let view) = object, let place = places[view] { return place }
            if let known = numbers[object] { return known }
            numbers[object] = layerCount + others.count
            others.append(object)
            return layerCount + others.count - 1
        }
        for (place, view) in picture.layers.map(\.view).enumerated() where !engine.shouldStop() {
            picture.layers[place].facts = facts(of: view, at: picture.layers[place].box)
            picture.layers[place].next = runtime.responders.next(after: .view(view)).map { number(of: $0.responder) }
        }
        // Numbering one responder can bring in more, such as the controllers that are buried in a navigation stack.
        while picture.responders.count < others.count {
            let object = others[picture.responders.count]
            var responder = Picture.Responder(name: model.name(of: object), className: model.className(of: object))
            responder.next = runtime.responders.next(after: object).map { number(of: $0.responder) }
            if case .controller(let id) = object {
                responder.isController = true
                responder.layer = model[id].view.flatMap { places[$0] }
                responder.parent = (model[id].parent ?? model[id].presenting).map { number(of: .controller($0)) }
                responder.facts = facts(of: id)
                for child in model[id].children { _ = number(of: .controller(child)) }
            }
            picture.responders.append(responder)
        }
    }

    private func facts(of view: ViewID, at box: Rect) -> [Picture.Fact] {
        let (record, measurement) = (model[view], engine.measurement(of: view))
        let lengths = Axis.allCases.map { measurement.size[$0] }
        let hasContent = lengths != [nil, nil]
        let intrinsic =
            lengths.map { $0?.text ?? "none" }.joined(separator: " × ")
            + (measurement.isEstimated ? " (estimated)" : "")
        let pair = { (priorities: PerAxis<Double>) in
            "\(priorities.horizontal.text) across, \(priorities.vertical.text) down"
        }
        let safeArea = record.controller == nil ? .zero : model.geometry.safeAreaInsets(of: view)
        let font = record.content.text == nil ? nil : model.sizing.font(of: view)
        let stack = record.stack
        return Self.facts([
            "frame": model.geometry.frame(of: view).spacedText
                + (model.isFrameKnown(view) ? "" : " (solved, not printed)"),
            "in the picture": box == model.geometry.frame(of: view) || picture.unknownAxis != nil
                ? nil : box.spacedText,
            "placed by": placement(of: view),
            "intrinsic size": hasContent ? intrinsic : nil,
            "hugging": hasContent ? pair(record.hugging) : nil,
            "resistance": hasContent ? pair(record.resistance) : nil,
            "safe area": safeArea == .zero ? nil : safeArea.text.replacing(",", with: ", "),
            "content size": record.kind.isScrollView
                ? engine.contentSize(of: view)?.text.replacing("x", with: " × ") : nil,
            "stack": record.kind == .stackView
                ? "\(stack.axis), \(stack.distribution), aligned \(stack.alignment), spacing \(stack.spacing.text)"
                : nil,
            "text": record.content.text,
            "placeholder": record.content.placeholder,
            "font": font.map { "\($0.name ?? "system \($0.weight)") \($0.size.text)" },
            "image": record.content.imageName,
            "background": record.appearance.backgroundColor?.hexWithAlpha,
            "hidden": record.isHidden ? "yes" : nil,
            "alpha": record.alpha < 1 ? record.alpha.text : nil,
            "clips": record.clipsToBounds ? "yes" : nil,
            "interaction": record.isUserInteractionEnabled ? nil : "off",
            "actions": record.interaction.actions.isEmpty
                ? nil : record.interaction.actions.map(\.selector).joined(separator: ", "),
            "id": record.identity.id == record.identity.name ? nil : record.identity.id,
            "address": record.identity.addressText,
            "from": record.isPrivate ? "UIKit" : record.identity.origin?.text,
        ])
    }

    private func facts(of id: ControllerID) -> [Picture.Fact] {
        let record = model[id]
        return Self.facts([
            "kind": record.className != record.kind.rawValue ? record.kind.rawValue : nil,
            "title": record.navigationItem.title ?? record.title,
            "state": record.appearanceState.rawValue,
            "view": record.loadedView.map(model.name) ?? "not loaded",
            "parent": record.parent.map(model.name),
            "children": record.children.isEmpty ? nil : listed(record.children.map(model.name), limit: 20),
            "presented by": record.presenting.map(model.name),
            "presents": record.presented.map(model.name),
            "address": record.identity.addressText,
            "from": record.identity.origin?.text,
        ])
    }

    private func placement(of view: ViewID) -> String {
        let mask = model[view].autoresizingMask.text
        return switch model[view].placement {
        case .constraints: model.links[view.index].isArranged ? "its stack view" : "constraints"
        case .frame: mask.isEmpty ? "its frame" : "its frame and mask (\(mask))"
        case .fill, .system: "UIKit"
        case .observed: "constraints and the printed frame"
        case .fitting: "its fitting size"
        }
    }

    private static func facts(_ pairs: KeyValuePairs<String, String?>) -> [Picture.Fact] {
        pairs.compactMap { name, value in value.map { Picture.Fact(name: name, value: $0) } }
    }
}

extension Rect {
    fileprivate var spacedText: String { "\(minX.text), \(minY.text), \(width.text) × \(height.text)" }
}
