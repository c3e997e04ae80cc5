import ProjectFiles
import TestSupport
import Testing

struct ResourceTests {
    @Test func englishFillsInWhatALanguageLacks() throws {
        let folder = try ScratchFolder([
            "en.lproj/Localizable.strings": #""yes" = "Yes"; "no.thanks" = "No";"#,
            "de.lproj/Localizable.strings": #""yes" = "Ja";"#,
        ])
        let strings = ProjectContents(folder: folder.path).strings
        #expect(strings.languages == ["de", "en"])
        strings.language = "de"
        #expect(["yes", "no.thanks", "maybe"].map { strings.string(forKey: $0, table: nil) } == ["Ja", "No", nil])
        #expect(strings.string(forAccessor: "noThanks".accessorSpelling) == "No")
    }

    @Test(arguments: [
        ("a.svg", #"<svg width="30px" height="12" viewBox="0 0 60 24">"#), ("a.pdf", "/MediaBox [10 10 40 22]"),
    ])
    func anImageHasTheSizeThatItsFileStates(name: String, text: String) throws {
        let folder = try ScratchFolder([
            "A.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "\#(name)", "idiom": "universal"}]}"#,
            "A.xcassets/logo.imageset/\(name)": text,
        ])
        let size = ProjectContents(folder: folder.path).assets.image(named: "logo")?.size
        #expect(size?.width == 30 && size?.height == 12)
    }
}
