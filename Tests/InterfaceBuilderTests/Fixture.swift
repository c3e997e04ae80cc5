import Foundation
import InterfaceBuilder
import LayoutEngine
import ProjectFiles
import Testing
import UIModel
import UIRuntime

/// Small documents in Interface Builder's format.
enum XML {
    static let solved = #"translatesAutoresizingMaskIntoConstraints="NO""#

    /// A storyboard with one scene for each of `scenes`. The first line of the first is line 4.
    static func storyboard(_ scenes: String..., version: Int = 23504, device: String? = "retina6_12", rest: String = "")
        -> String
    {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" toolsVersion="\(version)" targetRuntime="iOS.CocoaTouch">
        \(device.map { #"<device id="\#($0)"/>"# } ?? "")<scenes>
        \(scenes.map { "<scene><objects>\($0)</objects></scene>" }.joined(separator: "\n"))
        </scenes>\(rest)</document>
        """
    }

    /// A controller `id` whose view is `idView`, with the safe area `idSafe`.
    static func controller(
        _ id: String = "main", size: String = "393x852", subviews: String = "", constraints: [String] = [],
        inView: String = "", rest: String = ""
    ) -> String {
        """
        <viewController id="\(id)"><view key="view" id="\(id)View">\(rect(size))<viewLayoutGuide key="safeArea" id="\(id)Safe"/>
        <subviews>\(subviews)</subviews>\(self.constraints(constraints))\(inView)</view>\(rest)</viewController>
        """
    }

    static func rect(_ size: String) -> String {
        let parts = size.split(separator: "x")
        return #"<rect key="frame" x="0" y="0" width="\#(parts[0])" height="\#(parts[1])"/>"#
    }

    /// Each is `id a.top b.top 8`, or `id a.width - 40` with no second item.
    static func constraints(_ lines: [String]) -> String {
        let elements = lines.map { line in
            let words = line.split(separator: " ")
            let items = zip(["first", "second"], words[1...2]).filter { $1 != "-" }.map { place, anchor in
                let parts = anchor.split(separator: ".")
                return #"\#(place)Item="\#(parts[0])" \#(place)Attribute="\#(parts[1])""#
            }
            return #"<constraint \#(items.joined(separator: " ")) constant="\#(words[3])" id="\#(words[0])"/>"#
        }
        return "<constraints>\(elements.joined())</constraints>"
    }

    /// A view `box` that fills the safe area of the controller.
    static func filled(_ id: String = "main", size: String = "393x852", rest: String = "") -> String {
        controller(
            id, size: size, subviews: #"<view \#(solved) id="box"/>"#,
            constraints: ["top", "bottom", "leading", "trailing"].map { "\($0) box.\($0) \(id)Safe.\($0) 0" },
            rest: rest)
    }

    static func segue(_ kind: String, to destination: String, _ more: String = "") -> String {
        #"<connections><segue destination="\#(destination)" kind="\#(kind)" \#(more) id="to-\#(destination)"/></connections>"#
    }

    static func navigation(_ id: String = "nav", root: String, bar: String = "") -> String {
        """
        <navigationController id="\(id)"><navigationBar key="navigationBar" \(bar) id="\(id)Bar"/>
        \(segue("relationship", to: root, #"relationship="rootViewController""#))</navigationController>
        """
    }
}

func document(_ xml: String) throws(Refusal) -> InterfaceBuilderDocument {
    try InterfaceBuilderDocument(Data(xml.utf8), path: "Test.storyboard")
}

/// One scene, built and laid out.
struct LaidOut {
    let runtime: Runtime
    var model: Model { runtime.model }
    var engine: Engine { runtime.engine }
    let imported: ImportedScene

    init(asSaved xml: String, scene: String = "main") throws {
        let document = try document(xml)
        runtime = Runtime(Model(environment: document.canvasEnvironment))
        imported = try document.buildAsSaved(document.scene(named: scene), in: runtime)
        try engine.layOut()
    }

    init(live xml: String, scene: String = "main", strings: [String: String] = [:]) throws {
        let document = try document(xml)
        runtime = Runtime()
        imported = try SceneLoader(document, strings: strings).show(
            document.scene(named: scene), of: document, in: runtime)
        try runtime.runUpdateCycle()
    }

    func view(_ name: String) throws -> ViewID {
        guard case .view(let view) = model.names[name] else { throw Refusal("no view is named \(name)") }
        return view
    }

    func frame(_ name: String) throws -> String { try model.geometry.frame(of: view(name)).text }

    func change(_ change: (inout Environment) throws -> Void) throws {
        var environment = model.environment
        try change(&environment)
        try runtime.traits.setEnvironment(environment)
        try runtime.runUpdateCycle()
    }
}
