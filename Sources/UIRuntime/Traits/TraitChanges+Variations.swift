import UIModel

extension TraitChanges {
    /// Gives the controller's scene the values for its present size classes, if they have changed since it last did.
    package func applyVariations(of id: ControllerID) {
        guard !model[id].variations.isEmpty else { return }
        let traits = Variation.Condition(
            horizontal: model.horizontalSizeClass(of: id), vertical: model.environment.verticalSizeClass,
            idiom: model.environment.device.idiom)
        guard traits != model[id].variedFor else { return }
        model.update(id) { $0.variedFor = traits }
        apply(model[id].variations, under: traits)
    }

    /// Applies those that match, in order. Views come and go first, because constraints need them.
    package func apply(_ variations: [Variation], under traits: Variation.Condition) {
        let settings = variations.filter { $0.condition.covers(traits) }.map(\.setting)
        var installed: [ViewID: (superview: ViewID, isInstalled: Bool)] = [:]
        for case .installed(let view, let superview, let isOn) in settings { installed[view] = (superview, isOn) }
        for (view, place) in installed.sorted(by: { $0.key < $1.key }) {
            setInstalled(place.isInstalled, view, in: place.superview)
        }
        settings.forEach(apply)
    }

    private func apply(_ setting: Variation.Setting) {
        switch setting {
        case .installed: break
        // One that mentions a view which is not installed stays inactive.
        case .active(let id, true): if model[id].identity.exists { try? runtime.constraints.activate(id) }
        case .active(let id, false): model.deactivate(id)
        case .view(let view, let setting): model.update(view) { setting.write(to: &$0) }
        case .constraint(let id, let setting): model.update(id) { setting.write(to: &$0) }
        }
    }

    private func setInstalled(_ isInstalled: Bool, _ view: ViewID, in parent: ViewID) {
        guard isInstalled else {
            runtime.views.removeFromSuperview(view)
            return
        }
        guard model.superview(of: view) == nil else { return }
        // A scene's views are made in the order of their siblings. Adding fails only if the hierarchy was since rearranged.
        try? runtime.views.addSubview(view, to: parent, at: model.subviews(of: parent).count { $0 < view })
        guard model[parent].kind == .stackView else { return }
        try? runtime.views.addArrangedSubview(
            view, to: parent, at: model.links[parent.index].arrangedSubviews.count { $0 < view })
    }
}
