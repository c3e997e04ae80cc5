import Foundation
import ProjectFiles
import TestSupport
import Testing
import TextMetrics

@testable import Debugger

struct ProjectResourceTests {
    private static let hasHarfBuzz = !FontLibrary(paths: ["/dev/null"]).lacksHarfBuzz

    private static func label(_ text: String, in font: String, width: Int? = nil) -> String {
        Sketch.storyboard(
            Sketch.view(
                "label", "word", "20,100,\(width ?? 50),24", "text=\"\(text)\" adjustsFontSizeToFit=\"NO\"",
                holding: "<fontDescription key=\"fontDescription\" name=\"\(font)\" pointSize=\"20\"/>"),
            Sketch.place("word", 20, 100) + (width.map { ["word.width \($0)"] } ?? []))
    }

    private func session(_ files: [String: String], font: [UInt8] = tinyFont(named: "Tiny-Regular")) throws -> (
        Session, ScratchFolder
    ) {
        let folder = try ScratchFolder(files.merging([".git/HEAD": "", "Type/any name.ttf": ""]) { own, _ in own })
        try Data(font).write(to: URL(fileURLWithPath: folder["Type/any name.ttf"]))
        return (Session(folder: folder.path), folder)
    }

    @Test(.enabled(if: hasHarfBuzz)) func textIsShapedWithTheProjectsFont() throws {
        let (session, folder) = try session(["Main.storyboard": Self.label("AVA", in: "Tiny-Regular")])
        #expect(!session.output("open Main.storyboard").contains("estimated"))
        // (700 + 600 + 700 - 100) / 1000 × 20 by (900 + 300) / 1000 × 20.
        #expect(try session.frame("word") == "20,100,38,24")
        session.output("visualize page.svg")
        #expect(try folder.text(of: "page.svg").contains("src: url(data:font/ttf;base64,"))
    }

    @Test(.enabled(if: hasHarfBuzz)) func measuredTextIsNotInDoubt() throws {
        let (session, folder) = try session(["Main.storyboard": Self.label("AAAAA", in: "Tiny-Regular", width: 50)])
        #expect(
            session.output("open \(folder["Main.storyboard"].quotedForCommand)\ncheck").hasSuffix("1 error, 0 warnings")
        )
    }

    @Test(.enabled(if: hasHarfBuzz)) func aDamagedFontIsNamedAndEstimated() throws {
        let (session, folder) = try session(
            ["Main.storyboard": Self.label("AVA", in: "Tiny-Regular")],
            font: Array(tinyFont(named: "Tiny-Regular").prefix(90)))
        let said = session.output("open Main.storyboard")
        #expect(
            said.contains("estimated: text in Tiny-Regular")
                && said.contains("\(folder["Type/any name.ttf"]): this font is damaged"))
    }

    @Test func aCellsAccessoryIsDrawn() throws {
        let (session, folder) = try session([:])
        session.output("let cell = UITableViewCell()\nroot.view.addSubview(cell)\nvisualize plain.svg")
        session.output("cell.accessoryType = .checkmark\nvisualize ticked.svg")
        let paths = try ["plain.svg", "ticked.svg"].map { try folder.text(of: $0).ranges(of: "<path").count }
        #expect(paths[1] == paths[0] + 1)
    }

    @Test func aPictureHasTheCatalogsImagesAndColoursInBothModes() throws {
        let color = { (red: String) in
            #""color": {"components": {"red": "\#(red)", "green": "0.000", "blue": "0", "alpha": "1.000"}}"#
        }
        let (session, folder) = try session([
            "Main.storyboard": Sketch.storyboard(
                Sketch.view(
                    "imageView", "art", "0,100,80,40", "image=\"leaf\"", isFramed: true,
                    holding: #"<color key="backgroundColor" name="Brand" red="0" green="1" blue="0" alpha="1"/>"#)),
            "Art.xcassets/Brand.colorset/Contents.json":
                #"{"colors": [{\#(color("0xCC"))}, {"appearances": [{"value": "dark"}], \#(color("51"))}]}"#,
            "Art.xcassets/leaf.imageset/Contents.json": #"{"images": [{"filename": "leaf.svg"}]}"#,
            "Art.xcassets/leaf.imageset/leaf.svg": #"<svg width="8" height="4"><script>alert(1)</script></svg>"#,
        ])
        session.output("open Main.storyboard\nvisualize light.svg\ndevice set --dark\nvisualize dark.svg")
        let (light, dark) = (try folder.text(of: "light.svg"), try folder.text(of: "dark.svg"))
        #expect(light.contains(##"fill="#cc0000""##) && dark.contains(##"fill="#330000""##))
        #expect(light.contains("href=\"data:image/svg+xml;base64,") && !light.contains("<script"))
    }
}
