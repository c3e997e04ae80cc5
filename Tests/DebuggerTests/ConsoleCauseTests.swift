import Foundation
import LayoutDiagnostics
import TestSupport
import Testing
import UIModel

@testable import Debugger

struct ConsoleCauseTests {
    /// A label of 60 with gaps of 10, in a view of the class.
    static func padded(in className: String) -> [String] {
        let names = "   (active, names: '|':\(className):0x9 )"
        return [
            "0xa1 V:[UILabel:0x1]-(10)-|\(names)", "0xa2 V:|-(10)-[UILabel:0x1]\(names)",
            "0xa3 UILabel:0x1.height == 60",
        ]
    }

    static func cell(height: Double, label: String = "0x1") -> [String] {
        (padded(in: "UITableViewCellContentView")
            + ["0xa4 'UIView-Encapsulated-Layout-Height' UITableViewCellContentView:0x9.height == \(height)"])
            .map { $0.replacing("0x1", with: label) }
    }

    static let mask = "<NSAutoresizingMaskLayoutConstraint:0xb1 h=--& v=--& "
    static let cases: [(Cause.Kind, [String])] = [
        (.cellSize, cell(height: 44)),
        (.rounding, cell(height: 80.5)),
        (.notSizedYet, cell(height: 0)),
        (.notSizedYet, padded(in: "Bar") + ["0xa4 '_UITemporaryLayoutHeight' Bar:0x9.height == 0"]),
        (.notSizedYet, padded(in: "Bar") + ["\(mask)Bar:0x9.height == 0>"]),
        (.containerSize, padded(in: "UIView") + ["0xa4 'UIView-Encapsulated-Layout-Height' UIView:0x9.height == 667"]),
        (.hiddenMember, padded(in: "Hint") + ["0xa4 'UISV-hiding' Hint:0x9.height == 0"]),
        (
            .maskLeftOn,
            [
                "0xa1 UILabel:0x1.centerY == UIView:0x9.centerY", "\(mask)UILabel:0x1.midY == 0>",
                "0xa2 UIView:0x9.height == 50",
            ]
        ),
        (.duplicate, ["0xa1 UIView:0x1.width == 44", "0xa2 UIView:0x1.width == 32"]),
        (.negativeSize, ["0xa1 UIView:0x1.width == - 40"]),
        (.overConstrained, padded(in: "UIView") + ["0xa4 UIView:0x9.height == 50"]),
        (
            .stackRule,
            [
                "0xa1 UILabel:0x1.top == UIStackView:0x9.top + 4",
                "0xa2 'UISV-canvas-connection' UIStackView:0x9.top == UILabel:0x1.top",
            ]
        ),
        (
            .interfaceBuilder,
            ["0xa1 UIView:0x1.width == 9", "<NSIBPrototypingLayoutConstraint:0xa2 H:[UIView:0x1(240)]>"]
        ),
        (.uikitInternal, ["0xa1 UIView:0x1.width == - 16"]),
        (
            .uikitInternal,
            [
                "0xa1 'TB_Leading_Leading' H:|-(16)-[_UIModernBarButton:0x1]   (active, names: '|':_UIToolbarContentView:0x9 )",
                "0xa2 _UIModernBarButton:0x1.trailing == _UIToolbarContentView:0x9.trailing",
                "\(mask)_UIToolbarContentView:0x9.width == 0>",
            ]
        ),
    ]

    @Test(arguments: cases) func namesTheCauseAndEveryFixClearsIt(kind: Cause.Kind, descriptions: [String]) throws {
        let log = conflictLog(descriptions)
        let conflict = try #require(explained(log).distinct.first?.verdict.conflicts.first)
        #expect(conflict.cause?.kind == kind)
        #expect(conflict.cause?.fault == (kind == .uikitInternal ? .uikit : .app))
        #expect(!conflict.fixes.isEmpty)
        for fix in conflict.fixes {
            let session = Session()
            session.paste(log)
            #expect(session.output("layout").hasSuffix("1 conflict, 0 ambiguous"))
            #expect(
                session.output((fix.commands + ["layout"]).joined(separator: "\n")).hasSuffix(
                    "0 conflicts, 0 ambiguous"))
        }
    }

    @Test func theSumHasEveryLengthThoughTheCoreIsMinimal() throws {
        let explanation = try explained(conflictLog(Self.cell(height: 12)))
        #expect(explanation.distinct.first?.verdict.headline == "contentView needs a height of at least 80, but has 12")
        #expect(explanation.blocks.first?.core.map(\.text) == ["0xa1", "0xa2", "0xa4"])
    }

    @Test(arguments: 0..<3) func believesTheLogAboutWhatWasBroken(broken: Int) throws {
        let conflict = try explained(conflictLog(Self.cell(height: 44), breaking: broken)).distinct.first?.verdict
            .conflicts.first
        #expect(conflict?.steps.filter { $0.remark == "UIKit broke this one" }.map(\.name) == ["k\(broken + 1)"])
    }

    @Test func oneFixClearsAListWithTwoConflicts() throws {
        let widths = ["0xa1 UIView:0x1.width == 1", "0xa2 UIView:0x1.width == 2", "0xa3 UIView:0x1.width == 3"]
        let fix = try #require(explained(conflictLog(widths)).distinct.first?.verdict.conflicts.first?.fixes.first)
        let session = Session()
        session.paste(conflictLog(widths))
        #expect(session.output((fix.commands + ["layout"]).joined(separator: "\n")).contains("0 conflicts"))
    }

    @Test func mergesRepeatsInOtherCells() throws {
        let logs = [Self.cell(height: 44), Self.cell(height: 50), Self.cell(height: 44, label: "0x77'Other'")]
        let explanation = try explained(logs.map { conflictLog($0) }.joined(separator: "noise\n"))
        #expect(explanation.distinct.map(\.numbers) == [[1, 3], [2]])
        #expect(explanation.lines().last == "3 conflicts, 2 distinct: 2 for the app to fix")
        #expect(try explanation.runtime(for: explanation.distinct[1]).engine.conflicts().map(\.shortfall) == [30])
    }

    @Test func prefersAPrintedMarginAndCallsAnyOtherAssumed() throws {
        let pins = ["0xa1 UILabel:0x1.top == UIView:0x9.topMargin", "0xa2 UILabel:0x1.top == UIView:0x9.top"]
        let guide =
            "0xa3 'UIView-topMargin-guide-constraint' V:|-(20)-[UILayoutGuide:0x5'UIViewLayoutMarginsGuide']   (active, names: '|':UIView:0x9 )"
        let (assumed, printed) = try (explained(conflictLog(pins)), explained(conflictLog(pins + [guide])))
        #expect(assumed.distinct[0].verdict.conflicts.map(\.total) == [8])
        #expect(assumed.lines().contains { $0.hasSuffix("(assumed)") })
        #expect(printed.distinct[0].verdict.conflicts.map(\.total) == [20])
        #expect(!printed.lines().contains { $0.contains("assumed") })
    }

    @Test(arguments: [
        (["0xa1 UIView:0x1.height >= 48", "0xa2 UIView:0x1.height == 48"], "rounded away"),
        (
            [
                "0xa1 UILabel:0x1.left == UIView:0x9.leftMargin", "0xa2 UILabel:0x1.right == UIView:0x9.right",
                "0xa3 UIView:0x9.width == 12",
            ], "conflict with 16"
        ),
        (
            ["0xa1 UILabel:0x1.leading == UIView:0x9.leading + 8", "0xa2 UILabel:0x1.right == UIView:0x9.right"],
            "right to left"
        ),
    ])
    func givesTheLikelyReasonWhereNothingContradicts(descriptions: [String], reason: String) throws {
        let verdict = try #require(explained(conflictLog(descriptions)).distinct.first?.verdict)
        #expect(!verdict.isReproduced)
        #expect(verdict.likelyReason?.contains(reason) == true)
    }

    @Test func theJSONHasAnEntryForEachBlock() throws {
        let redacted = "[Layout] Unable to simultaneously satisfy constraints:\n<private>\n"
        let json = try explained(conflictLog(Self.cell(height: 44)) + redacted).json
        let record = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any]
        let entries = try #require(record?["conflicts"] as? [[String: Any]])
        #expect(entries.map { $0["reproduced"] as? Bool } == [true, false])
        #expect(entries.map { $0["broken"] as? String } == ["0xa1", nil])
        #expect(entries[1]["broken"] is NSNull)
        #expect(
            (entries[0]["fixes"] as? [[String: Any]])?.first?["commands"] as? [String] == [
                "constraint set k4 constant=80"
            ])
    }
}
