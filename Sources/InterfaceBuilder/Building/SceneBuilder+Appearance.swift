import UIModel

/// What only pictures need.
extension SceneBuilder {
    func readAppearance(of element: Element, into appearance: inout Appearance) {
        let (normal, configuration) = (element.child(key: "normal"), element.child(key: "configuration"))
        appearance.backgroundColor = color(element.child(key: "backgroundColor"))
        appearance.textColor = color(
            element.child(key: "textColor") ?? configuration?.child(key: "baseForegroundColor")
                ?? normal?.child(key: "titleColor"))
        appearance.tintColor = color(
            configuration?.child(key: "baseBackgroundColor")
                ?? element.child(key: element.tag == "switch" ? "onTintColor" : "tintColor"))
        let attribute = { (path: String) in element.list("userDefinedRuntimeAttributes").first { $0["keyPath"] == path }
        }
        let number = { (path: String) in
            max(attribute(path).flatMap { ($0.child(key: "value") ?? $0).number("value") } ?? 0, 0)
        }
        (appearance.cornerRadius, appearance.borderWidth) = (number("layer.cornerRadius"), number("layer.borderWidth"))
        let accessibility = element.child("accessibility")
        appearance.accessibilityLabel = accessibility?["label"]
        appearance.accessibilityIdentifier = accessibility?["identifier"]
        appearance.contentMode =
            element.choice("contentMode") ?? (element["contentMode"] == nil ? .scaleToFill : .center)
        (appearance.backgroundImageName, appearance.buttonFill) = (
            normal?["backgroundImage"], configuration?.choice("style")
        )
        appearance.isGrouped = element.tag == "tableView" && element["style"]?.hasSuffix("rouped") == true
        (appearance.value, appearance.accessory) = (value(of: element), element["accessoryType"])
    }

    private func value(of control: Element) -> Double? {
        switch control.tag {
        case "switch": return control.flag("on") == true ? 1 : 0
        case "progressView": return control.number("progress") ?? 0
        case "segmentedControl": return control.number("selectedSegmentIndex") ?? -1
        case "pageControl": return control.number("currentPage")
        case "slider":
            let (low, high) = (control.number("minValue") ?? 0, control.number("maxValue") ?? 1)
            return high > low ? ((control.number("value") ?? 0) - low) / (high - low) : 0
        default: return nil
        }
    }

    private func color(_ element: Element?) -> Color? {
        guard let element else { return nil }
        let system = element["systemColor"] ?? element["cocoaTouchSystemColor"]
        let known = system.flatMap(Color.init(system:))
        var color = element.color ?? (element["name"] ?? system).flatMap { document.index.colors[$0] } ?? known
        if let known { color = color?.withDark(known.resolved(isDark: true)) }
        color?.assetName = element["name"]
        return color
    }
}
