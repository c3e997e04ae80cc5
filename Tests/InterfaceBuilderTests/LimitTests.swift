import Foundation
import ProjectFiles
import Testing
import UIModel
import UIRuntime

@testable import InterfaceBuilder

struct LimitTests {
    @Test func tooManyViewsAreRefusedAsTheyAreRead() throws {
        let xml = XML.storyboard(XML.controller(subviews: String(repeating: "<view/>", count: Limit.views + 1)))
        let refusal = try #require(throws: Refusal.self) { try document(xml) }
        #expect(refusal.message.contains("limit of 100,000"))
    }

    @Test func noSceneIsMadePastTheLimitOfControllers() throws {
        let (runtime, file) = (Runtime(), try document(XML.storyboard(XML.controller())))
        for _ in 0..<2_000 { try runtime.model.makeController(Controller(.plain, Identity())) }
        let refusal = try #require(throws: Refusal.self) {
            try SceneLoader(file).instantiate(file.scenes[0], of: file, in: runtime)
        }
        #expect(refusal.message.contains("limit of 2,000"))
    }

    /// 512 KB is what macOS gives any thread but the main one.
    @Test func deeplyEmbeddedScenesLoadOnASmallStack() async {
        let scenes = (0..<400).map {
            XML.controller(
                "c\($0)",
                subviews: "<containerView id=\"k\($0)\">\(XML.segue("embed", to: "c\($0 + 1)"))</containerView>")
        }
        let xml = XML.storyboard(scenes.joined(separator: "</objects></scene><scene><objects>"), XML.controller("c400"))
        let loaded: Int? = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: try? Self.loadedControllers(in: xml)) }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(loaded == 401)
    }

    private static func loadedControllers(in xml: String) throws -> Int {
        let (runtime, file) = (Runtime(), try document(xml))
        try runtime.lifecycle.loadView(of: SceneLoader(file).instantiate(file.scenes[0], of: file, in: runtime))
        return runtime.model.allControllers.count { runtime.model[$0].isViewLoaded }
    }
}
