/// Writes small storyboards. The root view is `main`, and is drawn on a 414x736 canvas with a status bar of 20.
package enum Sketch {
    /// `frame` is `x,y,w,h`. A view is placed by constraints unless `isFramed`.
    package static func view(
        _ tag: String, _ id: String, _ frame: String, _ attributes: String = "", isFramed: Bool = false,
        holding inner: String = ""
    ) -> String {
        let rect = zip(["x", "y", "width", "height"], frame.split(separator: ",")).map { "\($0)=\"\($1)\"" }
        return """
            <\(tag) id="\(id)" \(attributes) \(isFramed ? "" : "translatesAutoresizingMaskIntoConstraints=\"NO\"")>
            <rect key="frame" \(rect.joined(separator: " "))/>\(inner)</\(tag)>

            """
    }

    package static func label(_ id: String, _ text: String, _ frame: String, _ attributes: String = "") -> String {
        view("label", id, frame, "text=\"\(text)\" userInteractionEnabled=\"NO\" \(attributes)")
    }

    package static func button(_ id: String, _ frame: String, isFramed: Bool = false, isConnected: Bool = true)
        -> String
    {
        let action = "<connections><action selector=\"go\" destination=\"page\" id=\"\(id)-go\"/></connections>"
        return view(
            "button", id, frame, "buttonType=\"system\"", isFramed: isFramed,
            holding: "<state key=\"normal\" title=\"Go\"/>" + (isConnected ? action : ""))
    }

    /// Each is `a.top b.bottom 8` or `a.width 50`, and then any attributes. Its id is `a-top`.
    package static func constraints(_ lines: [String]) -> String {
        let elements = lines.map { line in
            var words = line.split(separator: " ")[...]
            let sides = words.prefix { $0.first?.isLetter == true }.map { $0.split(separator: ".") }
            words = words.dropFirst(sides.count)
            let items = zip(["first", "second"], sides).map { "\($0)Item=\"\($1[0])\" \($0)Attribute=\"\($1[1])\"" }
            return "<constraint \(items.joined(separator: " ")) constant=\"\(words.first ?? "0")\" "
                + "\(words.dropFirst().joined(separator: " ")) id=\"\(sides[0].joined(separator: "-"))\"/>\n"
        }
        return "<constraints>\n\(elements.joined())</constraints>"
    }

    /// Constraints that put the view at its saved place, from the top leading corner.
    package static func place(_ id: String, _ x: Int, _ y: Int) -> [String] {
        ["\(id).leading main.leading \(x)", "\(id).top main.top \(y)"]
    }

    package static func storyboard(_ subviews: String, _ lines: [String] = [], outlets: [String] = []) -> String {
        let connections = outlets.map {
            "<outlet property=\"the_\($0.filter(\.isLetter))\" destination=\"\($0)\" id=\"to-\($0)\"/>"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" toolsVersion="23504" \
            targetRuntime="iOS.CocoaTouch" useAutolayout="YES" initialViewController="page">
            <device id="retina5_5"/>
            <scenes><scene sceneID="scene"><objects><viewController id="page" sceneMemberID="viewController">
            <view key="view" id="main"><rect key="frame" x="0" y="0" width="414" height="736"/>
            <subviews>
            \(subviews)</subviews>
            \(constraints(lines))
            </view><connections>\(connections.joined())</connections></viewController></objects></scene></scenes></document>
            """
    }
}
