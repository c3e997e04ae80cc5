import UIModel

extension SceneBuilder {
    /// The scene's size-class variations, least specific first, after the values that they replace.
    func variations() -> [Variation] {
        var (usual, varied) = ([Variation.Setting](), [Variation]())
        var optional: Set<ViewID> = []
        func collect(from element: Element, _ settings: (Element) -> [(new: Variation.Setting, old: Variation.Setting)])
        {
            for variation in element.children where variation.tag == "variation" {
                guard let condition = Variation.Condition(key: variation.key ?? "") else { continue }
                for (new, old) in settings(variation) {
                    usual.append(old)
                    varied.append(Variation(new, when: condition))
                    if case .installed(let view, _, _) = new { optional.insert(view) }
                }
            }
        }
        for (element, view) in made {
            collect(from: element) { masks(of: $0) + properties(of: $0, for: view) }
            for child in element.list("constraints") where !child.children.isEmpty {
                guard let id = child.id.flatMap({ constraints[$0] }) else { continue }
                collect(from: child) { variation in
                    variation.settings(ConstraintProperties.all).map {
                        (.constraint(id, $0), .constraint(id, $0.undoing(in: model[id])))
                    }
                }
            }
        }
        // A view that comes back brings its constraints.
        let returning = Set(optional.flatMap(model.subtree).flatMap(model.constraints(mentioning:)))
        usual += returning.sorted().map { .active($0, true) }
        return usual.map { Variation($0) } + varied.sorted { $0.condition.specificity < $1.condition.specificity }
    }

    private func masks(of variation: Element) -> [(Variation.Setting, Variation.Setting)] {
        variation.children.filter { $0.tag == "mask" }.flatMap(\.children).compactMap { entry in
            guard let reference = entry["reference"] else { return nil }
            let isIncluded = entry.tag == "include"
            if let id = constraints[reference] { return (.active(id, isIncluded), .active(id, true)) }
            guard case .view(let view) = items[reference], let superview = model.superview(of: view) else { return nil }
            return (.installed(view, in: superview, isIncluded), .installed(view, in: superview, true))
        }
    }

    private func properties(of variation: Element, for id: ViewID) -> [(Variation.Setting, Variation.Setting)] {
        variation.settings(ViewProperties.all).map { (.view(id, $0), .view(id, $0.undoing(in: model[id]))) }
    }
}

extension Variation.Condition {
    /// Reads `default` or `heightClass=compact-widthClass=regular`. `nil` for a trait that uidb's devices never have.
    fileprivate init?(key: String) {
        self.init()
        for part in key.split(separator: "-") where part != "default" {
            let words = part.split(separator: "=").map(String.init)
            switch (words.first, words.last) {
            case ("widthClass", let value?) where SizeClass(rawValue: value) != nil:
                horizontal = SizeClass(rawValue: value)
            case ("heightClass", let value?) where SizeClass(rawValue: value) != nil:
                vertical = SizeClass(rawValue: value)
            case ("userInterfaceIdiom", "phone"), ("userInterfaceIdiom", "iphone"): idiom = .phone
            case ("userInterfaceIdiom", "pad"), ("userInterfaceIdiom", "ipad"): idiom = .pad
            default: return nil
            }
        }
    }
}

extension PropertySetting {
    /// The setting that gives the property the value which it has in the record.
    fileprivate func undoing(in record: Record) -> Self { Self(property, property.value(in: record) ?? .unset) }
}
