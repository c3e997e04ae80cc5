import Debugger
import Foundation
import Testing

@Test func anErrorOfThePublicAPIPrintsItsPlaceAndCause() {
    let error = #expect(throws: (any Error).self) { try Replay(contentsOf: "no/such.session") }
    #expect(error.map { "\($0)" }?.hasPrefix("no/such.session: there is no such file") == true)
    #expect(error?.localizedDescription == error.map { "\($0)" })
}
