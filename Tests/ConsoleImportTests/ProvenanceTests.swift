import ConsoleImport
import Foundation
import TestSupport
import Testing
import UIModel

struct ProvenanceTests {
    @Test func aLoggedConstraintKeepsItsBytesAndItsViewHasNoKnownFrame() throws {
        let log = Data(conflictLog(["0xa1 UIView:0x1.width == 8", "0xa2 UIView:0x1.width == 9"]).utf8)
        let (output, model) = (try ConsoleOutput(log, name: "app.log"), Model())
        let added = try output.add(to: model, at: output.conflicts[0].read())
        let sources = try added.conflict.map { try #require(model[$0].identity.source) }
        #expect(sources.map(\.document.path) == ["app.log", "app.log"])
        #expect(
            zip(sources, ["== 8", "== 9"]).allSatisfy { String(decoding: log[$0.bytes], as: UTF8.self).contains($1) })
        #expect(added.conflict.map { model[$0].equation.constant } == [8, 9])
        #expect(added.views.map { model[$0].printed?.frame } == [.assumed])
    }
}
