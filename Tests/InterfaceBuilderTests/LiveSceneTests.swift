import LayoutSolver
import Testing
import UIModel

struct LiveSceneTests {
    @Test func variationsFollowTheDevice() throws {
        let variations = """
            <variation key="default"><mask key="constraints"><exclude reference="wide"/></mask></variation>
            <variation key="heightClass=compact"><mask key="subviews"><exclude reference="logo"/></mask>
            <mask key="constraints"><exclude reference="narrow"/><include reference="wide"/></mask></variation>
            """
        let scene = XML.controller(
            subviews: "<view \(XML.solved) id=\"logo\"/><view \(XML.solved) id=\"box\"/>",
            constraints: ["narrow box.width - 100", "wide box.width - 300", "same logo.width box.width 0"],
            inView: variations)
        let live = try LaidOut(live: XML.storyboard(scene))
        let (box, logo, root) = try (live.view("box"), live.view("logo"), live.view("mainView"))
        #expect(live.model.geometry.frame(of: box).width == 100)

        try live.change { $0.isLandscape = true }
        #expect(live.model.geometry.frame(of: box).width == 300)
        #expect(live.model.subviews(of: root) == [box])

        try live.change { $0.isLandscape = false }
        #expect(live.model.subviews(of: root) == [logo, box])
        #expect(live.model.geometry.frame(of: logo).width == 100)
        #expect(live.engine.conflicts().isEmpty)
    }

    @Test func aPushedSceneOpensUnderItsBars() throws {
        let tabs = "<tabBarController id=\"tabs\">\(XML.segue("relationship", to: "nav"))</tabBarController>"
        let xml = XML.storyboard(
            tabs, XML.navigation(root: "first"), XML.controller("first", rest: XML.segue("show", to: "main")),
            XML.filled())
        // The navigation bar ends at 97.667, and the tab bar is 83 high.
        #expect(try LaidOut(live: xml).frame("box") == "0,97.667,393,671.333")
    }

    @Test func anEmbeddedSceneOpensInsideItsHost() throws {
        let container =
            "<containerView id=\"c\">\(XML.rect("200x300"))\(XML.segue("embed", to: "main"))</containerView>"
        let live = try LaidOut(live: XML.storyboard(XML.controller("host", subviews: container), XML.filled()))
        #expect(live.imported.scene.id == "main")
        #expect(try live.frame("box") == "0,59,200,241")
    }

    @Test func cellsStandInTheirTableAndGrowWithTheirText() throws {
        func cell(_ id: String) -> String {
            let edges = ["top", "bottom", "leading"].map { "\(id)-\($0) \(id)Label.\($0) \(id)Content.\($0)Margin 0" }
            return """
                <tableViewCell id="\(id)">\(XML.rect("375x44"))<tableViewCellContentView key="contentView" id="\(id)Content">
                \(XML.rect("375x44"))<subviews><label text="Row" \(XML.solved) id="\(id)Label">
                <fontDescription key="fontDescription" style="UICTFontTextStyleBody"/></label></subviews>
                \(XML.constraints(edges))</tableViewCellContentView></tableViewCell>
                """
        }
        let xml = XML.storyboard(
            """
            <tableViewController id="main"><tableView key="view" rowHeight="-1" id="table">\(XML.rect("375x667"))
            <prototypes>\(cell("a"))\(cell("b"))</prototypes></tableView></tableViewController>
            """)
        let live = try LaidOut(live: xml)
        // A line of 20.333 between margins of 11.
        #expect(try live.frame("b") == "0,42.333,393,42.333")
        #expect(try live.model.geometry.frame(of: live.view("bLabel")).origin == Point(x: 20, y: 11))
        // At 40 points a line is 48.
        try live.change { $0.textSize = .accessibility3 }
        #expect(try live.frame("b") == "0,70,393,70")
        #expect(live.engine.conflicts().isEmpty)
        #expect(try LaidOut(asSaved: xml).imported.roots.count == 3)
    }

    @Test func translationsReplaceTextByID() throws {
        let views = """
            <label text="Name" id="label"/><button id="button"><state key="normal" title="Send"/></button>
            <textField placeholder="Town" id="field"/>
            """
        let live = try LaidOut(
            live: XML.storyboard(XML.controller(subviews: views)),
            strings: ["button.normalTitle": "Senden", "field.placeholder": "Ort"])
        let contents = try ["label", "button", "field"].map { try live.model[live.view($0)].content }
        #expect(contents.map { $0.text ?? $0.placeholder } == ["Name", "Senden", "Ort"])
    }

    @Test func outletsAndLabelsNameViews() throws {
        let scene = XML.controller(
            subviews: "<view id=\"a\"/><view userLabel=\"URL field\" id=\"b\"/><view userLabel=\"Window\" id=\"c\"/>",
            rest: "<connections><outlet property=\"card\" destination=\"a\" id=\"o\"/></connections>")
        let live = try LaidOut(live: XML.storyboard(scene))
        #expect(try ["a", "b", "c"].map { try live.model.name(of: live.view($0)) } == ["card", "urlField", "window2"])
    }

    @Test func actionsAndRecognizersKeepTheirTargets() throws {
        let button = """
            <button id="button"><connections><action selector="save:" destination="main" eventType="touchUpInside" id="x"/>
            <action selector="copy:" destination="first" eventType="touchDown" id="y"/>
            <outletCollection property="gestureRecognizers" destination="press" id="z"/></connections></button>
            """
        let companions = """
            <placeholder placeholderIdentifier="IBFirstResponder" id="first"/><pongPressGestureRecognizer id="press"/>
            """
        let live = try LaidOut(live: XML.storyboard(XML.controller(subviews: button) + companions))
        let interaction = try live.model[live.view("button")].interaction
        #expect(interaction.actions.map(\.target) == [live.model.names["main"], nil])
        #expect(interaction.actions.map(\.event) == [.touchUpInside, .touchDown])
        #expect(interaction.gestureRecognizers.map(\.kind) == [.longPress])
    }
}
