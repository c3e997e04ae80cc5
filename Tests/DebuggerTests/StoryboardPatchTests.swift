import Foundation
import TestSupport
import Testing

@testable import Debugger

struct StoryboardPatchTests {
    private static let xib = """
        <?xml version="1.0" encoding="UTF-8"?>
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch" useAutolayout="YES">
          <objects>
            <view contentMode="scaleToFill" id="main">
              <rect key="frame" x="0.0" y="0.0" width="393" height="852"/>
              <subviews>
                <label opaque="NO" contentMode="left" text="Ferns &amp; moss" numberOfLines="2" translatesAutoresizingMaskIntoConstraints="NO" id="name">
                  <rect key="frame" x="20" y="70" width="120" height="21"/>
                  <fontDescription key="fontDescription" type="system" pointSize="17"/>
                </label>
              </subviews>
              <viewLayoutGuide key="safeArea" id="safe"/>
              <constraints>
                <constraint firstItem="name" firstAttribute="top" secondItem="safe" secondAttribute="top" constant="8" symbolic="YES" id="down"/>
                <constraint firstItem="name" firstAttribute="leading" secondItem="safe" secondAttribute="leading" constant="20" id="left">
                  <variation key="widthClass=compact" constant="16"/>
                </constraint>
                <constraint firstAttribute="trailing" secondItem="name" secondAttribute="trailing" id="right"/>
              </constraints>
              <variation key="widthClass=regular">
                <mask key="constraints">
                  <exclude reference="right"/>
                </mask>
              </variation>
              <connections>
                <outlet property="margin" destination="right" id="link"/>
              </connections>
            </view>
          </objects>
        </document>

        """

    private let folder: ScratchFolder
    private let session: Session

    init() throws {
        folder = try ScratchFolder(["Card.xib": Self.xib])
        session = Session(folder: folder.path)
        session.output("open Card.xib")
    }

    private func written(after commands: String) throws -> String {
        session.output(commands + "\npatch --write")
        return try folder.text(of: "Card.xib")
    }

    @Test(arguments: [
        ("constraint set down constant=12", #"constant="8" symbolic="YES""#, #"constant="12""#),
        ("constraint set left constant=24", #"constant="16""#, #"constant="24""#),
        (
            "constraint set right relation=>= priority=999 constant=4",
            #"secondItem="name" secondAttribute="trailing""#,
            #"relation="greaterThanOrEqual" secondItem="name" secondAttribute="trailing" priority="999" constant="4""#
        ),
        (
            "view set name resistance.h=749 hugging.v=251", #"contentMode="left""#,
            #"contentMode="left" verticalHuggingPriority="251" horizontalCompressionResistancePriority="749""#
        ),
        ("view set name lines=1", #" numberOfLines="2""#, ""),
        ("settext name \"<Moss>\"", "Ferns &amp; moss", "&lt;Moss&gt;"),
        ("expr name.numberOfLines = 0\ndevice set ipad", #"numberOfLines="2""#, #"numberOfLines="0""#),
    ])
    func anEditChangesOnlyItsAttributes(commands: String, old: String, new: String) throws {
        #expect(try written(after: commands) == Self.xib.replacing(old, with: new))
    }

    @Test func aRemovedConstraintLeavesNothingDangling() throws {
        session.output("constraint remove right")
        #expect(
            session.output("patch").hasSuffix(
                "warning: the outlet margin goes with its constraint, so code must no longer use it"))
        let kept = Self.xib.split(separator: "\n").enumerated().filter {
            $0.offset != 17 && !(19...26).contains($0.offset)
        }
        #expect(try written(after: "") == kept.map { $0.element + "\n" }.joined())
    }

    @Test func aNewConstraintGetsAListAndAnIDThatIsAlwaysTheSame() throws {
        let text = try written(after: "constraint add name.height >= 30 @750")
        let id = try #require(text.firstMatch(of: /constant="30" id="(\w{3}-\w{2}-\w{3})"/)?.1)
        let added = """
                      <constraints>
                        <constraint firstAttribute="height" relation="greaterThanOrEqual" priority="750" constant="30" id="\(id)"/>
                      </constraints>
                      <fontDescription
            """
        #expect(text == Self.xib.replacing("          <fontDescription", with: added))
        #expect(try Self().written(after: "constraint add name.height >= 30 @750") == text)
    }

    @Test func aSecondPatchStartsFromWhatWasWritten() throws {
        _ = try written(after: "view set name lines=3")
        #expect(session.output("patch") == "there are no edits to write")
        #expect(try written(after: "view set name lines=4").contains(#"numberOfLines="4""#))
        #expect(try written(after: "undo\nundo") == Self.xib)
    }

    @Test func aFileThatChangedOnDiskIsRefused() throws {
        try Data((Self.xib + "\n").utf8).write(to: URL(fileURLWithPath: folder["Card.xib"]))
        session.output("view set name lines=3")
        #expect(session.error("patch --write").contains("has changed on disk"))
        #expect(try folder.text(of: "Card.xib") == Self.xib + "\n")
    }

    @Test func editsThatNoFileCanTakeAreNamed() {
        #expect(
            session.output("view add badge\nview set name margins=1,2,3,4\npatch") == """
                not in a file: adding badge: only constraints and properties are written to files
                not in a file: name.margins: uidb does not write this property to a storyboard
                """)
    }
}
