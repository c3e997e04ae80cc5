import InterfaceBuilder
import UIModel

/// How far uidb's frames agree with those that Xcode saved, for the views that constraints place.
package struct FrameAgreement: Encodable, Sendable {
    package struct Miss: Encodable, Sendable {
        package let id: String
        package let line: Int
        package let saved: [Double]
        package let solved: [Double]

        package var text: String {
            "Xcode saved \(saved.map(\.text).joined(separator: ",")) for \(id), and uidb gives \(solved.map(\.text).joined(separator: ","))"
        }
    }

    package private(set) var compared = 0
    package private(set) var misses: [Miss] = []

    /// A frame agrees when each of its four parts is within a point. Those that Xcode flagged as stale are left out.
    init(_ savedFrames: [SavedFrame], with scenes: [SceneLayout]) {
        let frames = Dictionary(scenes.flatMap(\.layout.views).map { ($0.id, $0.frame) }) { first, _ in first }
        for saved in savedFrames where saved.isTrusted {
            guard let solved = frames[saved.id] else { continue }
            compared += 1
            if zip(solved, saved.frame.components).contains(where: { abs($0 - $1) > 1.01 }) {
                misses.append(
                    Miss(id: saved.id, line: saved.origin.line, saved: saved.frame.components, solved: solved))
            }
        }
    }
}
