import ProjectChecking
import ProjectFiles
import TestSupport
import Testing

@testable import Debugger

/// Each has a screen that is sound in the app, beside the nearest one that is not.
struct FalseAlarmTests {
    private func messages(_ classes: String) throws -> [String] {
        let folder = try ScratchFolder(["Screen.swift": "import UIKit\n" + classes])
        return FileCheck(folder["Screen.swift"], in: .folder(folder.path)).findings.map(\.message)
    }

    private func screen(_ members: String = "", _ body: String) -> String {
        """
        class Screen: UIViewController {
            \(members)
            override func viewDidLoad() { \(body) }
        }
        """
    }

    @Test func aChildThatTheOwnerPassesInMayHaveItsMaskOff() throws {
        let body = """
            addChild(child); view.addSubview(child.view)
            child.view.topAnchor.constraint(equalTo: view.topAnchor, constant: 40).isActive = true
            """
        let passed = """
            let child: UIViewController
            init(child: UIViewController) { self.child = child; super.init(nibName: nil, bundle: nil) }
            """
        #expect(try messages(screen(passed, body)) == [])
        #expect(try messages(screen("let child = UIViewController()", body)).count == 1)
    }

    @Test func aControllerThatStatesItsHeightIsNotGivenTheScreens() throws {
        let square = """
            view.addSubview(knob)
            knob.snp.makeConstraints { $0.top.bottom.left.equalToSuperview(); $0.right.lessThanOrEqualToSuperview() }
            knob.widthAnchor.constraint(equalTo: knob.heightAnchor).isActive = true
            """
        let height = "\nview.heightAnchor.constraint(equalToConstant: 44).isActive = true"
        #expect(try messages(screen("let knob = UIView()", square + height)) == [])
        #expect(try messages(screen("let knob = UIView()", square)).count == 1)
    }

    @Test func aControllerThatTurnsItsMaskOffIsSizedByItsParent() throws {
        let body =
            "view.addSubview(bar); bar.snp.makeConstraints { $0.edges.equalToSuperview(); $0.height.equalTo(25) }"
        let off = "; view.translatesAutoresizingMaskIntoConstraints = false"
        #expect(try messages(screen("let bar = UIView()", body + off)) == [])
        #expect(try messages(screen("let bar = UIView()", body)).count == 1)
    }

    @Test func aHiddenArrangedSubviewMayKeepItsPadding() throws {
        let body = """
            let (panel, icon) = (UIView(), UIView())
            let column = UIStackView(arrangedSubviews: [panel, UISwitch()])
            column.axis = .vertical
            view.addSubview(column); panel.addSubview(icon)
            column.snp.makeConstraints { $0.center.equalToSuperview() }
            icon.snp.makeConstraints { $0.edges.equalToSuperview().inset(8) }
            """
        #expect(try messages(screen("", body + "; panel.isHidden = true")) == [])
        #expect(try messages(screen("", body + "; panel.snp.makeConstraints { $0.height.equalTo(0) }")).count == 1)
    }

    @Test func aListCellsSeparatorGuideIsThereToBeConstrained() throws {
        let cell = """
            class Row: UICollectionViewListCell {
                override init(frame: CGRect) {
                    super.init(frame: frame)
                    GUIDE.trailingAnchor.constraint(equalTo: trailingAnchor).isActive = true
                }
            }
            """
        #expect(try messages(cell.replacing("GUIDE", with: "separatorLayoutGuide")) == [])
        #expect(try messages(cell.replacing("GUIDE", with: "layoutMarginsGuide")).count == 1)
    }

    @Test func aTablesFooterKeepsItsContentInTheSafeArea() throws {
        let session = Session(
            """
            device set --landscape
            let footer = UITableViewHeaderFooterView(reuseIdentifier: nil)
            let content = footer.contentView
            class List: UITableViewController { override func tableView(_ table: UITableView, viewForFooterInSection section: Int) -> UIView? { footer } }
            extension List { override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 0 } }
            window.rootViewController = List()
            """)
        session.output("assert content.frame.minX == 59 && content.frame.width == 852 - 2 * 59")
    }

    @Test func anUnknownLibraryMayGiveAViewItsFrame() throws {
        let members = "let card = UIView(), icon = UIView()"
        let body = """
            view.addSubview(card); card.addSubview(icon)
            icon.snp.makeConstraints { $0.edges.equalToSuperview(); $0.width.equalTo(20) }
            """
        #expect(try messages(screen(members, body + "\ncard.place.top()")) == [])
        #expect(try messages(screen(members, body)).count == 1)
    }

    @Test func buttonsThatCodeChoosesAmongNeedNotAllFit() throws {
        let members = "let join = UIButton(), leave = UIButton()"
        let body = """
            for button in [join, leave] { button.setTitle("Wait a moment", for: .normal) }
            let row = UIStackView(arrangedSubviews: [join, leave])
            row.distribution = .fillEqually
            view.addSubview(row)
            row.snp.makeConstraints { $0.center.equalToSuperview(); $0.width.equalTo(160) }
            """
        let chooser = "\nfunc show(isMember: Bool) { join.isHidden = isMember; leave.isHidden = !isMember }"
        #expect(try messages(screen(members + chooser, body)) == [])
        #expect(try messages(screen(members, body)).count == 2)
    }

    @Test func aHelperMayTakeSwiftUIsAxes() throws {
        let helper = """
            let dot = UIView()
            func center(_ axes: Axis.Set) {
                if axes.contains(.vertical) { dot.snp.makeConstraints { $0.centerY.equalToSuperview() } }
                if axes.contains(.horizontal) { dot.snp.makeConstraints { $0.centerX.equalToSuperview() } }
            }
            """
        let body = "view.addSubview(dot); dot.snp.makeConstraints { $0.left.equalTo(8); $0.size.equalTo(20) }; "
        #expect(try messages(screen(helper, body + "center(.vertical)")) == [])
        #expect(try messages(screen(helper, body + "center([.vertical, .horizontal])")).count == 1)
    }

    @Test func aTablesCellIsAsWideAsTheScreenWhateverItAsks() throws {
        let cell = """
            class Row: UITableViewCell {
                let bar = UIView()
                override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
                    super.init(style: style, reuseIdentifier: reuseIdentifier)
                    contentView.addSubview(bar)
                    bar.snp.makeConstraints { $0.edges.equalToSuperview(); $0.size.equalTo(50) }
                }
            }
            """
        let found = try messages(cell)
        #expect(found.count == 1 && found[0].contains("393"))
    }
}
