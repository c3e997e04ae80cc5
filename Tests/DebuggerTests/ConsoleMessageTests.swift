import Foundation
import ProjectChecking
import TestSupport
import Testing

@testable import Debugger

struct ConsoleMessageTests {
    private func explained(_ log: String) throws -> LogExplanation {
        try LogExplanation(Data(log.utf8), name: "app.log")
    }

    @Test(arguments: [
        (
            #"Unable to activate constraint with anchors <NSLayoutXAxisAnchor:0x1 "Farm.Gate:0x2.leading"> and <NSLayoutXAxisAnchor:0x3 "UILabel:0x4'Hi'.trailing"> because they have no common ancestor."#,
            "Gate.leading and UILabel.trailing have no common ancestor"
        ),
        (
            "NSLayoutConstraint for <UIButton: 0x1; frame = (0 0; 0 0); layer = <CALayer: 0x2>>: Invalid pairing of layout attributes.",
            "a constraint on UIButton pairs attributes that measure different things"
        ),
        (
            "Attempt to present <Farm.Barn: 0x1> on <Farm.Yard: 0x2> (from <Farm.Yard: 0x2>) which is already presenting <UIAlertController: 0x3>.",
            "Barn was not presented, because Yard is presenting UIAlertController"
        ),
        (
            "Presenting view controller <Farm.Barn: 0x1> from detached view controller <_TtCC4Farm4Yard4Shed: 0x2> is discouraged.",
            "Shed presented a controller while it was outside the controller hierarchy"
        ),
        (
            "child view controller:<Hen: 0x1> should have parent view controller:<Coop: 0x2> but actual parent is:<Yard: 0x3>",
            "Hen is a child of Yard, but its view is inside the view of Coop"
        ),
        (
            """
            The behavior of the UICollectionViewFlowLayout is not defined because:\r
            the item width must be less than the width of the UICollectionView minus the section insets left and right values.\r
            It is attached to <UICollectionView: 0x2; frame = (0 0; 852 300); adjustedContentInset: {0, 59, 21, 59}>.
            """,
            "an item's width can be at most 734, and one is more"
        ),
        (
            """
            Invalid update: invalid number of rows in section 2. The number of rows contained in an existing section after the update (7) must
            be equal to the number of rows contained in that section before the update (7), plus or minus the number of rows inserted or deleted
            from that section (1 inserted, 3 deleted) and plus or minus the number of rows moved into or out of that section (0 moved in, 0 moved out).
            """,
            "the list expects 5 rows in section 2, but the data source has 7"
        ),
        (
            "attempt to delete row 4 from section 1 which only contains 4 rows before the update",
            "there is no row 4 in section 1 to delete"
        ),
        (
            "[LayoutLoop] Degenerate layout! Layout feedback loop detected in subtree of <Farm.Field: 0x1; frame = (0 0; 9 9)>.",
            "the layout of Field never settles"
        ),
        ("<Farm.Rows 0x1> is stuck in a recursive layout loop.", "the layout of Rows never settles"),
        (
            "Unable to install constraint on view. constraint:<NSLayoutConstraint:0x1 Gate:0x2.width == 9> view:<Yard: 0x3; frame = (0 0; 9 9)>",
            "a constraint on Gate was added to Yard, which does not hold all of its items"
        ),
        (
            "NSLayoutConstraint for <Farm.Gate: 0x1>: A constraint cannot be made between a leading/trailing attribute and a right/left attribute.",
            "a constraint on Gate pairs leading or trailing with left or right"
        ),
        (
            "Mutating a priority from required to not on an installed constraint (or vice-versa) is not supported.",
            "an active constraint's priority was changed to or from 1000"
        ),
        (
            "A view can only be associated with at most one view controller at a time! View <UITableView: 0x1; layer = <CALayer: 0x4>> is associated with <Farm.Coop: 0x2>. Clear this association before associating this view with <Farm.Yard: 0x3>.",
            "one UITableView is the view of both Coop and Yard"
        ),
        (
            "Attempt to present <Farm.Barn: 0x1> on <Farm.Yard: 0x2> while a presentation is in progress.",
            "a transition was refused, because another had not finished"
        ),
        (
            "Application tried to present modally a view controller <Farm.Barn: 0x1> that is already being presented by <Farm.Yard: 0x2>.",
            "Barn tried to be in two places"
        ),
    ])
    func aMessageGetsItsNamesAndNumbers(log: String, headline: String) throws {
        #expect(try explained("fed 3 hens\n\(log)\n").messages.map(\.headline) == [headline])
    }

    @Test func repeatsAreCountedAndOrdinaryLinesAreNoMessages() throws {
        let line = { (address: Int) in
            "Unbalanced calls to begin/end appearance transitions for <Yard: 0x\(address)>.\n"
        }
        let found = try explained(line(1) + "attempt to delete the cache at 0x5\n" + line(2)).messages
        #expect(found.map(\.count) == [2])
    }

    @Test func arithmeticOnAnchorsIsSolved() throws {
        // a.top + (b.top + 4 - a.top) is b.top + 4, which cannot be b.top.
        let log = conflictLog([
            "0xa1 (UIView:0x1.top+((UIView:0x2.top+4) - UIView:0x1.top)) == UIView:0x3.top",
            "0xa2 UIView:0x3.top == UIView:0x2.top",
        ])
        #expect(try explained(log).blocks.map(\.core.count) == [2])
    }

    @Test func aLibrarysOwnWordsAndAMangledNameAreRead() throws {
        let line = { (id: Int, width: Int) in
            "<NSLayoutConstraint: 0xa\(id)> H:[_TtCC4Farm4Yard9GateLatch:0x1(\(width))] (latch, (null))"
        }
        let headline = try explained(conflictLog([line(1, 30), line(2, 50)], breaking: nil)).distinct[0].verdict
            .headline
        #expect(headline.contains("gateLatch") && headline.contains("30") && headline.contains("50"))
    }

    @Test func aSnapshotOpensWithItsScrollFields() throws {
        let folder = try ScratchFolder([
            "dump.txt": """
            <UIView; frame = (0 0; 300 500); layer = <CALayer>>
               | <CAShapeLayer> (layer)
               | <UIScrollView; frame = (0 20; 300 400); layer = <CALayer>; contentOffset: {0, -8}; contentSize: {300, 900}; adjustedContentInset: {8, 0, 34, 0}>
            """
        ])
        Session(folder: folder.path).output(
            """
            open dump.txt
            assert view.subviews == [scrollView] && scrollView.contentSize == 300x900
            assert scrollView.adjustedContentInset == (8, 0, 34, 0)
            """)
    }

    @Test func theLastAddressHasAPresentationController() throws {
        let folder = try ScratchFolder(["dump.txt": "<Yard 0xffffffffffffffff>, state: appeared, view: <UIView 0x5>"])
        let session = Session(folder: folder.path)
        #expect(session.output("open dump.txt\npo yard.presentationController").hasSuffix(": 0x3f>"))
    }

    @Test func aTracesMarksPrintBack() throws {
        let folder = try ScratchFolder([
            "trace.txt": """
            •UIView:0x1
            |   *<UILayoutGuide: 0x2 - "gap", layoutFrame = {{0, 5}, {7, 9}}, owningView = <UIView: 0x1; frame = (0 0; 50 50)>>- AMBIGUOUS LAYOUT for UILayoutGuide:0x2'gap'.minX{id: 7}
            """
        ])
        let text = Session(folder: folder.path).output("open trace.txt\nassert ambiguities == 1\npaltrace")
        #expect(text.contains(#""gap", layoutFrame = {{0, 5}, {7, 9}}"#) && text.contains("'gap'.minX"))
    }
}
