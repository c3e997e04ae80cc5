import Testing

@testable import Debugger

/// Layouts that are large enough to take the paths which keep the work in proportion.
struct LargeLayoutTests {
    private func each(_ count: Int, _ lines: (Int) -> String) -> String {
        (0..<count).map(lines).joined(separator: "\n")
    }

    private func column(_ count: Int) -> String {
        each(count) {
            """
            view add v\($0)
            constraint pin v\($0) --edges horizontal
            constraint add v\($0).height == 44
            constraint add v\($0).top == \($0 == 0 ? "superview.top" : "v\($0 - 1).bottom")
            """
        }
    }

    @Test func aStackWithARankForEachViewHasEqualCentres() throws {
        let views = each(60) { "view add v\($0) --to row\nconstraint add v\($0).width == \($0 == 30 ? 12 : 10)" }
        let session = Session(
            "view add row --class UIStackView --frame 0,0,1190,20\nview set row distribution=equalCentering\n" + views)
        // The first and last centres are 1180 apart, over 59 gaps.
        #expect(try [session.frame("v1"), session.frame("v30")] == ["20,0,10,20", "599,0,12,20"])
    }

    @Test func aSqueezedStackHasEqualCentresWhateverTheOrderOfEdits() throws {
        let views = each(120) { "view add v\($0) --to row --class UILabel --text Hello" }
        let (row, spread) = (
            "view add row --class UIStackView --frame 0,0,360,20", "view set row distribution=equalCentering"
        )
        let sessions = [[row, spread, views], [row, views, "caflush", spread]].map {
            Session($0.joined(separator: "\n"))
        }
        let centres = try sessions.map { session in
            try session.engine.layOut()
            return try (0..<120).map {
                session.engine.exactFrame(of: try session.view(Word("v\($0)", span: 0..<0))).center.x
            }
        }
        // 120 views with no room between them share 360 points, so each two neighbours have 6.
        #expect(zip(centres[0], centres[0].dropFirst()).allSatisfy { abs($1 - $0 - 3) < 1e-6 })
        #expect(zip(centres[0], centres[1]).allSatisfy { abs($0 - $1) < 1e-6 })
    }

    @Test func aLongChainsConflictKeepsOnlyTheHeightsThatItNeeds() throws {
        let session = Session(column(120) + "\nconstraint add v119.bottom == superview.bottom")
        try session.engine.layOut()
        let members = try #require(session.engine.conflicts().first).members
        // Twenty rows of 44 are the fewest that exceed 852.
        #expect(members.count { $0.equation.first.attribute == .height } == 20)
    }

    @Test func aFixThatBreaksFarMoreIsNotOffered() {
        let views = each(80) { "view add v\($0) --to s\nconstraint add v\($0).height == 44" }
        let session = Session("view add s --class UIStackView\nview set s axis=vertical\nconstraint pin s\n" + views)
        let fixes = session.output("layout").matches(of: /fix: (.*?) {2}/).map { String($0.1) }
        #expect(!fixes.isEmpty)
        for fix in fixes {
            #expect(session.output("\(fix)\nlayout").contains(" 0 conflicts"))
            session.output("undo")
        }
    }

    @Test func aLongRowsTiesAreNotAllExplained() {
        let views = each(70) { "view add v\($0) --to s\nview set v\($0) intrinsic=131x20" }
        let found = Session("view add s --class UIStackView\nconstraint pin s\n" + views).output("check")
        #expect(found.hasSuffix("100 errors, 0 warnings") && found.contains("also undecided: "))
    }

    @Test func eachOfManyConflictsStopsOnce() {
        let session = Session("breakpoint set conflict")
        for index in 0..<30 {
            session.output("view add v\(index)")
            #expect(session.run("constraint pin v\(index) --inset 8")?.stops == [])
            #expect(session.output("constraint add v\(index).width == 50").matches(of: /hit:/).count == 1)
        }
        session.output("view remove v3\ncaflush")
        #expect(session.engine.brokenCount == 29)
    }

    @Test func aLongRunOfRemovalsKeepsTheFramesOfTheLastLayout() throws {
        let session = Session(column(40) + "\n" + each(30) { "view remove v\(39 - $0)" })
        #expect(try [session.frame("v39"), session.frame("v10")] == ["0,1716,393,44", "0,440,393,44"])
    }

    @Test func aCoveredButtonIsFoundAmongManySiblings() {
        let buttons = each(60) {
            "view add b\($0) --class UIButton --frame \($0 % 6 * 60),\(100 + $0 / 6 * 50),50,40\naction add b\($0) go:"
        }
        let found = Session(buttons + "\nview add cover --frame 60,250,25,40").output("check")
        #expect(found.contains("50% of b19 (50x40) cannot be tapped: cover is in front of it"))
        #expect(found.matches(of: /cannot be tapped/).count == 1)
    }
}
