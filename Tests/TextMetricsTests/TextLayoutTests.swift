import Testing
import TextMetrics

struct TextLayoutTests {
    private let font = ResolvedFont(Font(size: 17))

    private func lines(_ text: String, width: Double?, maximum: Int = 0) -> [String] {
        let layout = TextLayout([TextRun(text)], width: width, maximumLines: maximum, wrapsCharacters: false) { _ in
            font
        }
        return layout.lines.map(layout.text)
    }

    /// UIKit gives a line of the 17-point system font a height of 20.287.
    @Test func aLineIsAsHighAsUIKitsIs() {
        #expect(abs(font.lineHeight - 20.287) < 0.001)
    }

    @Test(arguments: [12.0, 36]) func aFlagIsAsWideAsAnyEmoji(size: Double) {
        let font = ResolvedFont(Font(size: size))
        #expect(font.width(of: "🇳🇴") == font.width(of: "🍏"))
    }

    @Test func linesBreakBetweenWordsAndAtNewlines() {
        #expect(lines("one two three", width: font.width(of: "one two") + 1) == ["one two", "three"])
        #expect(lines("one two three", width: font.width(of: "one two") - 1) == ["one", "two", "three"])
        #expect(lines("one\r\n\ntwo", width: nil) == ["one", "", "two"])
        #expect(lines("one\ntwo\nthree", width: nil, maximum: 2) == ["one", "two"])
    }

    /// From the Human Interface Guidelines.
    @Test(arguments: [(TextSize.large, 17.0), (.extraExtraExtraLarge, 23), (.accessibility5, 53)])
    func bodyFollowsDynamicType(setting: TextSize, points: Double) {
        #expect(ResolvedFont(Font(textStyle: .body), textSize: setting).size == points)
        #expect(ResolvedFont(Font(size: 17), textSize: setting).size == 17)
    }
}
