import Foundation
import LayoutDiagnostics
import ProjectChecking
import TestSupport
import Testing
import TextMetrics
import UIModel

@testable import Debugger
@testable import HierarchyRendering

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// 8 + 52 + 8 in a card 50 high, whose top left corner is at 16,100.
private let shortCard = """
    view add card --frame 16,100,361,50
    view add avatar --to card
    constraint add avatar.top == card.top + 8
    constraint add avatar.height == 52
    constraint add card.bottom >= avatar.bottom + 8
    constraint add avatar.leading == card.leading + 8
    constraint add avatar.width == 52
    """

private let sampleLog = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Sessions/Samples/feed.log")
    .standardized.path

extension Session {
    fileprivate func picture() throws -> Picture {
        try engine.layOut()
        var builder = PictureBuilder(runtime)
        builder.addDetails(with: try Diagnoser(runtime).report(limit: 10))
        return builder.picture
    }
}

extension Picture {
    fileprivate func layer(_ name: String) throws -> Layer { try #require(layers.first { $0.name == name }) }

    fileprivate func texts(of name: String) throws -> [HierarchyRendering.Shape.Text] {
        try layer(name).shapes.compactMap { if case .text(let text) = $0.geometry { text } else { nil } }
    }
}

private func isWellFormed(_ xml: String) -> Bool {
    let parser = XMLParser(data: Data(xml.utf8))
    return parser.parse() && parser.parserError == nil
}

struct PictureTests {
    @Test func viewsAreWhereScrollingAndClippingLeaveThem() throws {
        let picture = try Session(
            """
            view add scroll --class UIScrollView --frame 10,100,200,200
            view add row --to scroll --frame 0,30,200,44
            view set scroll contentOffset=0,50 alpha=0.5
            view add gone --frame 0,900,10,10
            """
        ).picture()
        let row = try picture.layer("row")
        #expect(row.box.text == "10,80,200,44")
        #expect(row.clip?.rect.text == "10,100,200,200")
        #expect(row.opacity == 0.5)
        #expect(picture.safeArea?.text == "0,59,393,759")
        #expect(picture.offScreenNote == "outside the picture: gone")
    }

    @Test func textIsWrappedAndCutShortAsALabelWouldDoIt() throws {
        let picture = try Session(
            """
            view add long --class UILabel --text "one two three four five six seven" --frame 0,100,80,41
            view set long lines=0
            view add single --class UILabel --text "one two three four" --frame 0,200,80,21
            """
        ).picture()
        let lines = try picture.texts(of: "long")
        #expect(lines.count == 2 && lines[0].string == "one two" && lines[1].string.hasSuffix("…"))
        #expect(try picture.texts(of: "single").map { $0.string.hasSuffix("…") && $0.width <= 80 } == [true])
    }

    @Test func aConflictIsDrawnAsItsChain() throws {
        let problem = try #require(Session(shortCard).picture().problems.first)
        let sum = try #require(problem.sum)
        #expect(sum.terms.map(\.value) == [8, 52, 8] && sum.limit.value == 50)
        #expect(sum.terms.map(\.view) == [nil, "avatar", nil])
        #expect(SumDiagram(sum, at: .zero, width: 400).sketch.svg.contains("18 too tall"))
        // The chain runs down the middle of the avatar, from the card's top to its bottom.
        #expect(Set(problem.dimensions.map(\.from.x)) == [50])
        #expect(Set(problem.dimensions.flatMap { [$0.from.y, $0.to.y] }) == [100, 108, 142, 150])
    }

    @Test func anAmbiguityIsDrawnAtBothEndsOfItsRange() throws {
        let session = Session(
            """
            view add box
            constraint add box.width == 50
            constraint add box.height == 50
            constraint add box.top == root.view.top + 100
            constraint add box.left >= root.view.left + 20
            constraint add box.left <= root.view.left + 120
            """)
        #expect(try session.picture().problems.map { $0.ghosts.map(\.text) } == [["20,100,50,50", "120,100,50,50"]])
    }

    @Test func aLeadingConstraintIsDrawnOnTheRightUnderRightToLeft() throws {
        let picture = try Session(shortCard + "\ndevice set iphone-16 --rtl").picture()
        let leading = try #require(picture.rules.first { $0.equation.contains("leading") }?.dimension)
        #expect((leading.from.x, leading.to.x, leading.label) == (377, 369, "8"))
    }

    @Test func constraintsAndBordersAreDrawnOnRequest() throws {
        let session = Session("view add card\nconstraint pin card --inset 23")
        #expect(try !session.picture().svg(showsConstraints: false).contains(">23</text>"))
        #expect(try session.picture().svg(showsConstraints: true).contains(">23</text>"))
        for (command, isMarked) in [("border root.view -d 1 -c mint", true), ("unborder", false), ("undo", true)] {
            session.output(command)
            let picture = try session.picture()
            #expect(try (picture.layer("card").border != nil) == isMarked)
            #expect(picture.svg(showsConstraints: false).contains("#00c7be") == isMarked)
        }
    }

    @Test func textStaysTextEverywhere() throws {
        let session = Session("view add label --class UILabel --frame 0,100,393,100")
        let hostile = "</script><\u{338}!-- & \"]]>\u{1b}[2J\u{0}\u{ffff}"
        let label = try session.view(Word("label", span: 0..<0))
        session.model.update(label) {
            ($0.content.text, $0.content.font, $0.className) = (hostile, Font(size: 9), hostile)
        }
        var picture = try session.picture()
        picture.problems = [Picture.Callout(.error, title: hostile, headline: hostile, notes: [hostile])]
        let (svg, page) = (picture.svg(showsConstraints: true), picture.html(showsConstraints: false))
        #expect(isWellFormed(svg))
        #expect(svg.contains("&lt;/script&gt;") && svg.contains(#"\u{1b}[2J\u{0}\u{ffff}"#))
        #expect(page.components(separatedBy: "</script>").count == 3)
        let section = Gallery.Section(
            title: hostile, figures: [Gallery.Figure(picture, caption: hostile)], problems: picture.problems)
        let gallery = Gallery(title: hostile, summary: hostile, sections: [section]).html
        #expect(!gallery.contains("</script>"))
        for output in [svg, page, gallery, session.output("draw")] {
            #expect(!output.unicodeScalars.contains { $0.value < 0x20 && $0 != "\n" })
        }
    }

    @Test(arguments: ["0,0,0,0", "5,5,1,1", "0,0,1e9,1e9", "-1e9,-1e9,0.001,1e9"])
    func everyKindOfViewIsDrawnAtAnySize(frame: String) throws {
        let session = Session()
        for (index, kind) in ViewKind.allCases.enumerated() where kind != .window {
            session.output("view add v\(index) --class \(kind.rawValue) --frame \(frame)\ndraw v\(index)")
        }
        #expect(isWellFormed(try session.picture().svg(showsConstraints: true)))
    }

    @Test(arguments: 0..<20 as Range<UInt64>) func aWireframeFitsItsRoom(seed: UInt64) throws {
        var random = SeededRandom(state: seed)
        func number(below limit: Int) -> Int { random.number(below: limit) }
        let session = Session("view add v0 --frame 0,0,393,852")
        for index in 1...40 {
            let frame = [number(below: 300) - 50, number(below: 600) - 50, number(below: 300), number(below: 300)]
            let options = "--to v\(number(below: index)) --frame \(frame.map(String.init).joined(separator: ","))"
            session.output("view add v\(index) --class UILabel --text 日本語のテキスト \(options)")
        }
        let (columns, rows) = (20 + number(below: 100), 10 + number(below: 50))
        session.terminalSize = { (columns, rows + 1) }
        let lines = session.output("draw").split(separator: "\n", omittingEmptySubsequences: false)
        #expect(lines.count <= rows && lines.allSatisfy { String($0).columns <= columns })
    }

    @Test func onlyPicturesAreWrittenOver() throws {
        let folder = try ScratchFolder(["Main.storyboard": "mine", "old.svg": "old"])
        try FileManager.default.createSymbolicLink(
            atPath: folder["link.svg"], withDestinationPath: folder["Main.storyboard"])
        let session = Session(folder: folder.path)
        #expect(session.error("visualize Main.storyboard").contains("must end in .svg or .html"))
        #expect(session.error("visualize link.svg").contains("is a link to Main.storyboard"))
        #expect(session.error("visualize nowhere/new.svg").contains("cannot be written"))
        #expect(session.error("visualize root.view").contains("visualize view.svg root.view"))
        #expect(try folder.text(of: "Main.storyboard") == "mine")
        #expect(session.error("visualize old.svg").contains("not a picture that uidb drew"))
        #expect(try folder.text(of: "old.svg") == "old")
        session.output("visualize new.svg\nview add card --frame 0,0,10,10")
        #expect(session.output("visualize new.svg") == "wrote new.svg: 2 views, 0 conflicts, 0 ambiguous")
        #expect(isWellFormed(try folder.text(of: "new.svg")))
    }

    @Test func aCheckAndADiffMarkTheirFindingsOnEachFigure() throws {
        func xib(height: Int) -> String {
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" targetRuntime="iOS.CocoaTouch" useAutolayout="YES">
            <objects><view id="top"><rect key="frame" x="0" y="0" width="393" height="852"/>
            <subviews><view translatesAutoresizingMaskIntoConstraints="NO" id="box"><constraints>
            <constraint firstAttribute="width" constant="50" id="w"/>
            <constraint firstAttribute="height" constant="\(height)" id="h"/>
            <constraint firstAttribute="height" relation="lessThanOrEqual" constant="60" id="cap"/>
            </constraints></view></subviews><constraints>
            <constraint firstItem="box" firstAttribute="top" secondItem="top" secondAttribute="top" constant="100" id="y"/>
            <constraint firstItem="box" firstAttribute="left" secondItem="top" secondAttribute="left" constant="20" id="x"/>
            </constraints></view></objects></document>
            """
        }
        let folder = try ScratchFolder(["old.xib": xib(height: 40), "new.xib": xib(height: 90)])
        var options = CheckOptions()
        options.keepsDocument = true
        let section = try #require(
            FileDiff(old: folder["old.xib"], new: folder["new.xib"], options: options).gallery.sections.first)
        #expect(section.problems.map(\.title) == ["new: constraint-conflict", "moved"])
        #expect(section.figures.map { $0.picture.problems.map(\.number) } == [[2], [1, 2]])
        #expect(section.figures.last?.picture.problems.last?.ghosts.map(\.text) == ["20,100,50,40"])

        #expect(FileCheck(folder["old.xib"], options: options).gallerySections(showsAll: false).isEmpty)
        let checked = try #require(
            FileCheck(folder["new.xib"], options: options).gallerySections(showsAll: false).first)
        #expect(checked.problems.map { $0.sum?.total } == [90])
        #expect(
            checked.figures.map { figure in
                figure.picture.problems.flatMap(\.layers).map { figure.picture.layers[$0].name }
            } == [["box"]])
    }

    @Test func aLogsViewsGetRoomOnTheAxisThatItSaysNothingOf() throws {
        let picture = try Session("open \(sampleLog.quotedForCommand)").picture()
        #expect(picture.caption == "contentView; the widths are not known")
        let gallery = try picture.layer("gallery").box
        #expect(gallery.height == 308 && gallery.width > 100)
    }

    @Test func aLogsConflictIsDrawnOnAPage() throws {
        let explanation = try LogExplanation(contentsOf: sampleLog)
        let problems = try explanation.gallery().sections.flatMap(\.problems)
        let conflicts = explanation.distinct.flatMap(\.verdict.conflicts)
        #expect(!conflicts.isEmpty && problems.compactMap(\.sum?.total) == conflicts.map(\.total))
    }
}
