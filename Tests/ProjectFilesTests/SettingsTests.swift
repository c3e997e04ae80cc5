import ProjectFiles
import TestSupport
import Testing

struct SettingsTests {
    private static func project(app: String, shared: String = "") -> String {
        """
        // !$*UTF8*$!
        { rootObject = P; objects = {
            P = { mainGroup = G; targets = (A, T); buildConfigurationList = PL; };
            G = { children = (C); };
            C = { path = "Config/App.xcconfig"; };
            PL = { buildConfigurations = (PC); };
            PC = { name = Release; buildSettings = { \(shared) }; };
            A = { name = Post; productType = "com.apple.product-type.application"; buildConfigurationList = AL; };
            AL = { buildConfigurations = (AC); };
            AC = { name = Release; baseConfigurationReference = C; buildSettings = { \(app) }; };
            T = { name = Tests; productType = "com.apple.product-type.bundle.unit-test"; buildConfigurationList = TL; };
            TL = { buildConfigurations = (TC); };
            TC = { name = Release; buildSettings = { TARGETED_DEVICE_FAMILY = "1,2"; }; };
        }; }
        """
    }

    private func read(_ files: [String: String]) throws -> (
        screens: SupportedScreens?, notes: [String], languages: [String]?
    ) {
        let folder = try ScratchFolder(["Config/App.xcconfig": ""].merging(files) { $1 })
        let settings = KnownProjects().settings(around: folder["Post/Main.storyboard"])
        return (
            settings?.screens(for: folder["Post/Main.storyboard"]), settings?.notes.map(\.message) ?? [],
            settings?.languages
        )
    }

    @Test func anXcconfigBeatsTheProjectAndTheTargetBeatsBoth() throws {
        let found = try read([
            "Post.xcodeproj/project.pbxproj": Self.project(
                app: "IPHONEOS_DEPLOYMENT_TARGET = \"$(OLDEST)\"; OLDEST = 15.0;", shared: "TARGETED_DEVICE_FAMILY = 1;"
            ),
            "Config/App.xcconfig": "#include \"Base.xcconfig\"\r\n#include? \"Mine.xcconfig\"\r\nOLDEST = 17\r\n",
            "Config/Base.xcconfig": "TARGETED_DEVICE_FAMILY = 2 // iPad\nTARGETED_DEVICE_FAMILY[sdk=macosx*] = 1",
        ])
        #expect(found.screens?.phone.isEmpty == true && found.screens?.sharesScreen == true)
        #expect(found.screens?.oldestSystem == 15 && found.notes == [])
    }

    @Test func theInfoPlistIsFoundThroughVariables() throws {
        let found = try read([
            "Post.xcodeproj/project.pbxproj": Self.project(
                app: "INFOPLIST_FILE = \"${SRCROOT}/$(TARGET_NAME)/Info.plist\";"),
            "Post/Info.plist": "{ UISupportedInterfaceOrientations = (UIInterfaceOrientationPortrait); }",
            "Post/he.lproj/Main.strings": "",
        ])
        #expect(found.screens?.phone == .init(portrait: true) && found.screens?.pad.isEmpty == true)
        #expect(found.languages == ["he"])
    }

    @Test(arguments: ["TARGETED_DEVICE_FAMILY = \"$(FAMILY)\";", "INFOPLIST_FILE = Gone.plist;"])
    func aSettingThatCannotBeReadGetsANote(setting: String) throws {
        #expect(try read(["Post.xcodeproj/project.pbxproj": Self.project(app: setting)]).notes.count == 1)
    }

    @Test func xcodeGenIsReadWithItsIncludesAndAnchors() throws {
        let found = try read([
            "project.yml": """
            include: [base.yml]
            phone: &phone { TARGETED_DEVICE_FAMILY: 1 }
            targets:
              Post: { type: application, platform: iOS, settings: { <<: *phone } }
            """,
            "base.yml": "options: { deploymentTarget: { iOS: '14.0' } }",
        ])
        #expect(found.screens?.pad.isEmpty == true && found.screens?.oldestSystem == 14)
        #expect(try read(["project.yml": "targets:\n  a: [b\n c"]).notes.count == 1)
    }

    @Test func aMalformedTableIsRefusedAtItsLine() throws {
        let folder = try ScratchFolder([
            "de.lproj/Main.strings": "/* a\r\nb */\r\n\"a\" = \"b\";\r\n\"c\" = \"d\"\r\n\"e\" = \"f\";"
        ])
        #expect(Translations(of: folder["Main.storyboard"]).refusals.map(\.origin?.line) == [4])
    }

    @Test func aCatalogVariesByDevice() throws {
        let unit = { #"{"stringUnit": {"value": "\#($0 as String)"}}"# }
        let catalog = """
            {"sourceLanguage": "en", "strings": {"a.text": {"localizations": {"de": {"variations": {"device": \
            {"ipad": \(unit("lang")), "other": \(unit("kurz"))}}}}}}}
            """
        let folder = try ScratchFolder(["mul.lproj/Main.xcstrings": catalog])
        let translations = Translations(of: folder["Main.storyboard"])
        #expect(try [true, false].map { try translations.strings(in: "de", onPad: $0)["a.text"] } == ["lang", "kurz"])
    }
}
