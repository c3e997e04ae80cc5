import Testing
import UIModel

/// One small document for each way in which Xcode's canvas differs from a device, beside one where it does not.
struct CanvasRuleTests {
    private static let freeform = #"<freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/>"#

    /// The frame of a view that fills the safe area.
    private func safeArea(
        _ size: String, on device: String, version: Int, rest: String = "", from first: String? = nil
    ) throws -> String {
        let scenes = [first, XML.filled(size: size, rest: rest)].compactMap { $0 }.joined(
            separator: "</objects></scene><scene><objects>")
        return try LaidOut(asSaved: XML.storyboard(scenes, version: version, device: device)).frame("box")
    }

    /// A scene whose one view starts at the top left, and is sized by its content.
    private func size(of view: String, version: Int = 23504, device: String = "retina6_12", document: String = "")
        throws -> String
    {
        let scene = XML.controller(
            subviews: view, constraints: ["t it.top mainView.top 0", "l it.left mainView.left 0"])
        let saved = try LaidOut(asSaved: XML.storyboard(scene, version: version, device: device, rest: document))
        return saved.model.geometry.frame(of: try saved.view("it")).size.text
    }

    @Test(arguments: [("300x400", "0,59,300,341"), ("500x400", "0,59,500,307"), ("300x800", "0,59,300,707")])
    func aShortFreeformViewEndsBeforeTheHomeIndicator(size: String, frame: String) throws {
        #expect(try safeArea(size, on: "retina6_12", version: 23504, rest: Self.freeform) == frame)
    }

    @Test(arguments: [("300x200", "0,0,300,200"), ("300x500", "0,20,300,480")])
    func aShortViewHadNoStatusBarBeforeXcode11(size: String, frame: String) throws {
        #expect(try safeArea(size, on: "retina4_7", version: 14113, rest: Self.freeform) == frame)
    }

    @Test(arguments: [
        ("retina6_0", 20037, "390x844", "0,44,390,766"), ("retina6_0", 21507, "390x844", "0,47,390,763"),
        ("retina5_9", 20037, "375x812", "0,44,375,734"), ("retina5_9", 21507, "375x812", "0,50,375,728"),
        // The status bar came back, and one version of Xcode 15 has a number from the future.
        ("retina4_7", 21507, "375x667", "0,20,375,647"), ("retina6_12", 32700, "393x852", "0,59,393,759"),
    ])
    func aScreensTopInsetChangedBetweenVersions(device: String, version: Int, size: String, frame: String) throws {
        #expect(try safeArea(size, on: device, version: version) == frame)
    }

    @Test(arguments: [(14113, "0,0,375,667"), (21507, "0,20,375,647")])
    func aHiddenStatusBarCountedBeforeXcode14(version: Int, frame: String) throws {
        let hidden = #"<nil key="simulatedStatusBarMetrics"/>"#
        #expect(try safeArea("375x667", on: "retina4_7", version: version, rest: hidden) == frame)
    }

    @Test(arguments: [
        (24127, "393x783", "0,59,393,724"), (24127, "393x600", "0,0,393,600"), (14113, "393x783", "0,59,393,690"),
    ])
    func aSheetsInsetsDependOnItsHeightAndVersion(version: Int, size: String, frame: String) throws {
        let presenter = XML.controller("first", rest: XML.segue("presentation", to: "main"))
        #expect(try safeArea(size, on: "retina6_12", version: version, from: presenter) == frame)
    }

    @Test(arguments: [
        ("simulatedTabBarMetrics", 23504, "0,59,393,710"), ("simulatedTabBarMetrics", 23727, "0,118,393,617"),
        ("simulatedToolbarMetrics", 23504, "0,59,393,710"),
    ])
    func aBottomBarStandsOnTheInset(bar: String, version: Int, frame: String) throws {
        let metric = #"<\#(bar) key="simulatedBottomBarMetrics"/>"#
        #expect(try safeArea("393x852", on: "retina6_12", version: version, rest: metric) == frame)
    }

    @Test(arguments: [
        ("", 23504, 103), ("", 24127, 113), (#"largeTitles="YES""#, 23504, 155), (#"prompted="YES""#, 23504, 133),
    ])
    func aNavigationBarsHeightIsAdded(attributes: String, version: Int, top: Int) throws {
        let navigation = XML.navigation(root: "main", bar: attributes)
        #expect(try safeArea("393x852", on: "retina6_12", version: version, from: navigation).hasPrefix("0,\(top),"))
    }

    @Test(arguments: [(23504, 120), (12121, 103)]) func aBarsSavedFrameIsBelievedFromXcode9(version: Int, top: Int)
        throws
    {
        let navigation = XML.navigation(root: "main").replacing(
            #"id="navBar"/>"#,
            with: #"id="navBar"><rect key="frame" x="0" y="76" width="393" height="44"/></navigationBar>"#)
        #expect(try safeArea("393x852", on: "retina6_12", version: version, from: navigation).hasPrefix("0,\(top),"))
    }

    /// The frame of a view that fills the margins of a xib's top view, which has the tag.
    private func margins(in tag: String, size: String, version: Int, device: String = "retina4_7", more: String = "")
        throws -> String
    {
        let holder = tag == "tableViewCell" ? "content" : "main"
        let pins = ["top", "bottom", "leading", "trailing"].map { "\($0) box.\($0) \(holder).\($0)Margin 0" }
        let subviews = #"<subviews><view \#(XML.solved) id="box"/></subviews>"#
        let inside =
            switch tag {
            case "tableViewCell":
                #"<tableViewCellContentView key="contentView" id="content">\#(XML.rect(size))\#(subviews)\#(XML.constraints(pins))</tableViewCellContentView>"#
            case "collectionViewCell":
                #"<view key="contentView">\#(XML.rect(size))\#(subviews)</view>\#(XML.constraints(pins))"#
            default: subviews + XML.constraints(pins)
            }
        let xml = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" toolsVersion="\(version)" targetRuntime="iOS.CocoaTouch">
            <device id="\(device)"/><objects><\(tag) \(more) id="main">\(XML.rect(size))\(inside)</\(tag)></objects></document>
            """
        return try LaidOut(asSaved: xml).frame("box")
    }

    @Test(arguments: [
        (12121, "320x100", "8,8,304,84"), (17701, "320x100", "16,0,288,100"), (17701, "414x100", "20,0,374,100"),
    ])
    func aXibsViewHasARootViewsMarginsFromXcode9(version: Int, size: String, frame: String) throws {
        #expect(try margins(in: "view", size: size, version: version) == frame)
    }

    @Test(arguments: [(14113, "16,0,168,100"), (17701, "8,8,184,84")])
    func soHadACollectionCellForTwoVersions(version: Int, frame: String) throws {
        #expect(try margins(in: "collectionViewCell", size: "200x100", version: version) == frame)
    }

    @Test(arguments: [
        (12121, "320x60", "", "8,8,304,44"), (14460, "320x60", "", "16,11,288,38"),
        (15705, "320x60", "", "15,11,290,38"),
        (17701, "390x60", "", "20,11,350,38"), (17701, "320x60", #"accessoryType="checkmark""#, "16,11,296,38"),
    ])
    func aTableCellsMarginsFollowItsWidthAndVersion(version: Int, size: String, more: String, frame: String) throws {
        #expect(try margins(in: "tableViewCell", size: size, version: version, more: more) == frame)
    }

    @Test(arguments: [("52.5", 0), ("55", 1)]) func aCellThatIsAPixelOutIsNoConflict(height: String, conflicts: Int)
        throws
    {
        let pins = ["t box.top content.top 4", "h box.height - 44", "b content.bottom box.bottom 4"]
        let xml = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" toolsVersion="17701" targetRuntime="iOS.CocoaTouch">
            <device id="retina4_7"/><objects><tableViewCell id="main">\(XML.rect("320x\(height)"))
            <tableViewCellContentView key="contentView" id="content">\(XML.rect("320x\(height)"))
            <subviews><view \(XML.solved) id="box"/></subviews>\(XML.constraints(pins))</tableViewCellContentView>
            </tableViewCell></objects></document>
            """
        #expect(try LaidOut(asSaved: xml).engine.brokenCount == conflicts)
    }

    private func stack(_ members: String, more: String = "") -> String {
        #"<stackView \#(more) \#(XML.solved) id="it"><subviews>\#(members)</subviews></stackView>"#
    }

    @Test func anEmptyViewInAStackKeepsItsSavedSizeOrIsFiftyEachWay() throws {
        let view = { (more: String) in #"<view \#(more) \#(XML.solved) id="blank">\#(XML.rect("75x128"))</view>"# }
        #expect(try size(of: stack(view(""))) == "75x128")
        #expect(try size(of: stack(view(#"ambiguous="YES""#))) == "50x50")
    }

    @Test func configuredButtonsShareAStackEqually() throws {
        let buttons = ["OK", "Remind me"].enumerated().map { index, title in
            #"<button \#(XML.solved) id="b\#(index)"><buttonConfiguration key="configuration" style="plain" title="\#(title)"/></button>"#
        }
        let scene = XML.controller(
            subviews: stack(buttons.joined()),
            constraints: ["t it.top mainView.top 0", "l it.left mainView.left 0", "w it.width - 300"])
        let saved = try LaidOut(asSaved: XML.storyboard(scene))
        #expect(try ["b0", "b1"].map { saved.model.geometry.frame(of: try saved.view($0)).width } == [150, 150])
        #expect(saved.engine.ambiguities().isEmpty)
    }

    private func label(font: String = #"type="system" pointSize="17""#) -> String {
        #"<label text="Alpha" \#(XML.solved) id="it"><fontDescription key="fontDescription" \#(font)/></label>"#
    }

    /// A line is 20.3 points high.
    @Test(arguments: [(14113, "x20.5"), (17701, "x21")])
    func aLabelIsRoundedToWholePointsFromXcode11(version: Int, size: String) throws {
        #expect(try self.size(of: label(), version: version, device: "retina4_7").hasSuffix(size))
    }

    @Test func textStylesWereDrawnAtOtherSizes() throws {
        let height = { (style: String, version: Int) in
            try size(of: label(font: #"style="UICTFontTextStyle\#(style)""#), version: version, device: "retina4_7")
                .split(separator: "x")[1]
        }
        // Lines of 17 and 14 points, and of 28 and 26.
        #expect(try [height("Body", 17701), height("Body", 19529)] == ["20.5", "17"])
        #expect(try [height("Title1", 17701), height("Title1", 14113)] == ["33.5", "31.5"])
    }

    @Test func aPlaceholderSizeIsLiteral() throws {
        let label = """
            <label text="A long text that would wrap" numberOfLines="0" placeholderIntrinsicWidth="30" \
            placeholderIntrinsicHeight="12" \(XML.solved) id="it"/>
            """
        #expect(try size(of: label) == "30x12")
    }

    @Test(arguments: [
        ("slider", "retina6_12", 23727, "34"), ("slider", "retina6_12", 23504, "31"),
        ("toolbar", "retina6_12", 23504, "49"),
        ("toolbar", "retina4_7", 23504, "44"), ("navigationBar", "ipad9_7", 14460, "50"),
        ("navigationBar", "ipad9_7", 13771, "44"),
    ])
    func controlsAndBarsHaveTheirVersionsHeights(tag: String, device: String, version: Int, height: String) throws {
        #expect(
            try size(of: #"<\#(tag) \#(XML.solved) id="it"/>"#, version: version, device: device).hasSuffix(
                "x" + height))
    }

    @Test func aStoppedSpinnerIsStillDrawn() throws {
        let spinner =
            #"<activityIndicatorView hidden="YES" hidesWhenStopped="YES" style="medium" \#(XML.solved) id="spinner"/>"#
        #expect(try size(of: stack(spinner)) == "20x20")
    }
}
