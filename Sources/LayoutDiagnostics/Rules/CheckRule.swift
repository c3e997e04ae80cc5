import ProjectFiles
import UIModel

/// One kind of problem that `check` looks for.
package struct CheckRule: Sendable {
    package static let all: [CheckRule] = [
        .conflict, .ambiguity, .cutOffText, .overlap, .offScreen, .outsideSafeArea, .untappableControl, .danglingID,
        .repeatedID, .unsettled, .crushed, .underKeyboard, .shortRow, .outsizedFont,
    ]

    /// Baselines and CI settings hold it, so it never changes.
    package let name: String
    /// One sentence.
    package let summary: String
    /// What to do about it, in a sentence or two.
    package let help: String
    /// What it finds in a file, whatever the layout.
    package var read: @Sendable ([BadID]) -> [Finding] = { _ in [] }
    /// What it finds in a layout.
    package var inspect: @Sendable (Inspection) throws -> [Symptom] = { _ in [] }

    /// Whether a sample of text can bring it about.
    package var concernsSamples: Bool {
        [Self.conflict, .ambiguity, .overlap, .offScreen, .crushed].contains { $0.name == name }
    }
    var concernsConstraints: Bool { [Self.conflict, .ambiguity].contains { $0.name == name } }
    package var concernsTextSize: Bool { name == Self.cutOffText.name }
    package var concernsKeyboard: Bool { [Self.conflict, .underKeyboard].contains { $0.name == name } }

    /// The names of the rules that judge a file as it was saved, and never a device.
    package static let ofCanvas = Set([shortRow, outsizedFont].map(\.name))

    package static func named(_ name: String) throws(Refusal) -> CheckRule {
        if let rule = all.first(where: { $0.name == name }) { return rule }
        throw Refusal("there is no rule named '\(name)'", notes: ["the rules are \(listed(all.map(\.name)))"])
            .suggesting(name, among: all.map(\.name))
    }
}
