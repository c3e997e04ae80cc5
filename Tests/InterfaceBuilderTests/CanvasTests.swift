import Testing
import UIModel

/// The expected frames follow from the insets that Xcode is seen to save.
struct CanvasTests {
    @Test(arguments: [
        ("retina4_7", 14113, "375x667", "0,20,375,647"), ("retina4_7", 17701, "375x667", "0,0,375,667"),
        ("retina6_1", 17701, "414x896", "0,44,414,818"), ("retina6_1", 21507, "414x896", "0,48,414,814"),
        ("retina6_1", 23727, "414x896", "0,96,414,732"),
    ])
    func theSafeAreaDependsOnTheVersionThatSavedIt(device: String, version: Int, size: String, frame: String) throws {
        let xml = XML.storyboard(XML.filled(size: size), version: version, device: device)
        #expect(try LaidOut(asSaved: xml).frame("box") == frame)
        #expect(try LaidOut(live: xml).frame("box") == "0,59,393,759")
    }

    @Test(arguments: [("push", "0,103,393,715"), ("show", "0,103,393,715"), ("embed", "0,59,393,759")])
    func barsComeThroughSegues(kind: String, frame: String) throws {
        let xml = XML.storyboard(
            XML.navigation(root: "first"), XML.controller("first", rest: XML.segue(kind, to: "main")), XML.filled())
        #expect(try LaidOut(asSaved: xml).frame("box") == frame)
    }

    @Test func anOpaqueBarHasAlreadyShortenedTheView() throws {
        let xml = XML.storyboard(XML.navigation(root: "main", bar: "translucent=\"NO\""), XML.filled(size: "393x749"))
        #expect(try LaidOut(asSaved: xml).frame("box") == "0,0,393,715")
    }

    @Test func aSheetHasNoTopInset() throws {
        let xml = XML.storyboard(
            XML.controller("first", rest: XML.segue("presentation", to: "main")), XML.filled(size: "393x842"))
        #expect(try LaidOut(asSaved: xml).frame("box") == "0,0,393,808")
    }

    @Test func oldGuidesLieOnTheSafeArea() throws {
        let guides = """
            <layoutGuides><viewControllerLayoutGuide type="top" id="up"/>
            <viewControllerLayoutGuide type="bottom" id="down"/></layoutGuides>
            """
        let scene = XML.controller(
            subviews: "<view \(XML.solved) id=\"box\"/>",
            constraints: [
                "t box.top up.bottom 8", "b down.top box.bottom 8", "l box.leading mainView.leadingMargin 0",
                "r mainView.trailingMargin box.trailing 0",
            ], rest: guides)
        #expect(try LaidOut(live: XML.storyboard(scene)).frame("box") == "16,67,361,743")
    }

    @Test func aFixedFrameAndAViewWithNoConstraintsStayWhereTheyLie() throws {
        let views = """
            <view fixedFrame="YES" \(XML.solved) id="fixed">\(XML.rect("40x30"))</view>
            <view \(XML.solved) id="loose">\(XML.rect("20x10"))</view>
            """
        let saved = try LaidOut(asSaved: XML.storyboard(XML.controller(subviews: views)))
        #expect(try [saved.frame("fixed"), saved.frame("loose")] == ["0,0,40,30", "0,0,20,10"])
        #expect(saved.engine.ambiguities().isEmpty)
    }

    @Test func verifyAmbiguitySilencesWithoutHidingTheFact() throws {
        let scene = XML.controller(
            subviews: "<view verifyAmbiguity=\"off\" \(XML.solved) id=\"box\"/>", constraints: ["w box.width - 40"])
        let saved = try LaidOut(asSaved: XML.storyboard(scene))
        #expect(saved.engine.ambiguities().isEmpty)
        #expect(saved.engine.ambiguities(includesSilenced: true).map(\.attributes) == [["x", "y", "height"]])
    }

    @Test func aSavedSizeStandsInOnlyForAFontThatIsNotKnown() throws {
        func label(font: String) throws -> (size: String, isImported: Bool) {
            let label = """
                <label text="Welcome" \(XML.solved) id="label">\(XML.rect("77x23"))
                <fontDescription key="fontDescription" name="\(font)" pointSize="17"/></label>
                """
            let scene = XML.controller(subviews: label, constraints: ["t label.top mainView.top 0"])
            let saved = try LaidOut(asSaved: XML.storyboard(scene))
            let view = try saved.view("label")
            return (saved.model.geometry.frame(of: view).size.text, saved.model[view].content.givenSize == .observed)
        }
        #expect(try label(font: "HouseGrotesk-Book") == ("77x23", true))
        // Seven characters of 0.602 em at 17 points are 71.6 wide, and a line is 19.8 high.
        #expect(try label(font: "Menlo-Regular") == ("72x20", false))
    }

    @Test func savedFramesUnderAMisplacedViewAreNotTrusted() throws {
        let views = """
            <view misplaced="YES" \(XML.solved) id="outer">\(XML.rect("9x9"))
            <subviews><view \(XML.solved) id="inner">\(XML.rect("8x8"))</view></subviews></view>
            <view \(XML.solved) id="other">\(XML.rect("7x7"))</view>
            """
        let frames = try document(XML.storyboard(XML.controller(subviews: views))).savedFrames
        #expect(frames.map { "\($0.id) \($0.isTrusted)" } == ["outer false", "inner false", "other true"])
    }
}
