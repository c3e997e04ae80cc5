import Testing
import TextMetrics
import UIModel

@testable import Debugger

/// The expected sizes are from recordings of UIKit, on an iPhone SE at 2x unless a test says otherwise.
struct MeasurementTests {
    private func measure(
        _ kind: ViewKind, _ text: String? = nil, font: Font? = nil, lines: Int = 1, width: Double? = nil,
        device: String = "iphone-se-3", textSize: TextSize = .large
    ) throws -> (size: PerAxis<Double?>, layout: TextLayout?) {
        var environment = Environment(device: try .named(device))
        environment.textSize = textSize
        let model = Model(environment: environment)
        var view = View(kind)
        (view.content.text, view.content.font, view.content.numberOfLines) = (text, font, lines)
        let id = try model.makeView(view)
        return (model.sizing.measure(id, wrappingAt: width).size, model.sizing.textLayout(of: id, wrappingAt: width))
    }

    @Test(arguments: [("Alpha", 43.5), ("Enabled", 61.5), ("Notifications", 96), ("Allow Notifications", 141.5)])
    func aLabelIsAsWideAsUIKitMakesIt(text: String, width: Double) throws {
        let size = try measure(.label, text).size
        #expect(abs((size.horizontal ?? 0) - width) <= 0.5)
        #expect(size.vertical == 20.5)
    }

    @Test(arguments: [(Font.Weight.light, 644.6), (.regular, 658.7), (.semibold, 693.6), (.bold, 713.8)])
    func eachWeightHasItsOwnWidths(weight: Font.Weight, width: Double) {
        let font = ResolvedFont(Font(size: 35, weight: weight))
        #expect(abs(font.width(of: "The quick brown fox jumps over the lazy dog") / width - 1) < 0.005)
    }

    @Test func aBlockIsRoundedOnce() throws {
        let size = try measure(.label, "a\nb\nc", font: Font(size: 13), lines: 0, device: "iphone-16").size
        #expect(size.vertical?.text == "46.667")
    }

    @Test func aTextStyleAddsLeadingBetweenLines() throws {
        #expect(try measure(.label, "a\nb", font: Font(textStyle: .subheadline), lines: 0).size.vertical == 38)
        #expect(try measure(.label, "a\nb", font: Font(size: 15), lines: 0).size.vertical == 36)
    }

    @Test func onlyTextStylesFollowDynamicType() throws {
        #expect(
            try measure(.label, "a", font: Font(textStyle: .body), textSize: .accessibility3).layout?.font.size == 40)
        #expect(try measure(.label, "a", textSize: .accessibility3).layout?.font.size == 17)
    }

    @Test(arguments: [
        ("Allow Notifications", ["Allow", "Notifications"]), ("Notifications-on", ["Notifications-", "on"]),
        ("通知を許可します。", ["通知を許可し", "ます。"]), ("a\n\nb", ["a", "", "b"]),
        ("WWWWWWWW", ["WWWWWW", "WW"]),
    ])
    func textWrapsWhereALabelBreaksIt(text: String, lines: [String]) throws {
        let layout = try #require(measure(.label, text, lines: 0, width: 105).layout)
        #expect(layout.lines.map(layout.text) == lines)
    }

    @Test func numberOfLinesCutsTextShort() throws {
        let (size, layout) = try measure(.label, "Alpha Alpha Alpha", lines: 2, width: 50)
        #expect(size == PerAxis(50, 41))
        #expect(layout?.neededLineCount == 3)
    }

    @Test func controlsHaveTheirSizes() throws {
        #expect(try measure(.button, "Button").size == PerAxis(46, 30))
        #expect(try measure(.button, "1").size == PerAxis(30, 30))
        #expect(try measure(.switch).size == PerAxis(49, 31))
        #expect(try measure(.textField, "a").size.vertical == 34)
        #expect(try measure(.label).size == PerAxis(0, 0))
        #expect(try measure(.view).size == PerAxis(nil, nil))
    }

    @Test func aTallFieldKeepsItsBaselineWithItsText() throws {
        let session = Session(
            """
            view add field --class UITextField --text a --frame 0,100,200,34
            view add label --class UILabel --text a
            constraint add label.firstBaseline == field.firstBaseline
            layout
            """)
        let label = try session.view(Word("label", span: 0..<0))
        let before = session.model.geometry.frame(of: label).minY
        session.output("view set field frame=0,100,200,74\nlayout")
        #expect(session.model.geometry.frame(of: label).minY == before + 20)
    }
}
