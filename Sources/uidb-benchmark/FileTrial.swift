import Debugger
import Foundation
import ProjectChecking

/// Reading one generated file of a kind that users bring. Ten times the size should cost about ten times as much.
struct FileTrial: Sendable {
    static let name = "files"
    static let headings = ["file MB", "read ms", "peak MB"]
    static let all = [storyboard, log, dump, script]

    var name: String
    /// Appends a file with about this many views.
    var write: @Sendable (_ views: Int, _ line: (String) -> Void) -> Void
    /// Reads the file as a user would, and says whether the answer is right.
    var read: @Sendable (_ path: String, _ views: Int) throws -> Bool

    func measure(views: Int) throws -> [Double] {
        let url = FileManager.default.temporaryDirectory.appendingPathComponent("uidb-benchmark-\(getpid()).\(name)")
        defer { try? FileManager.default.removeItem(at: url) }
        var data = Data()
        write(views) { data.append(contentsOf: ($0 + "\n").utf8) }
        try data.write(to: url)
        let megabytes = Double(data.count) / 1e6
        data = Data()
        var isRight = false
        let elapsed = try ContinuousClock().measure { isRight = try read(url.path, views) }
        guard isRight else { throw Failure(description: "the \(name) gave a wrong answer") }
        return [megabytes, elapsed / .milliseconds(1), Trial.peakMegabytes]
    }

    private static func succeed(_ commands: String...) -> Bool {
        let session = Session()
        return commands.allSatisfy { session.run($0)?.succeeded == true }
    }

    /// A column of labels, each 20 high and 4 below the last.
    private static let storyboard = FileTrial(name: "storyboard") { views, line in
        line(#"<?xml version="1.0" encoding="UTF-8"?>"#)
        line(#"<document targetRuntime="iOS.CocoaTouch" useAutolayout="YES" initialViewController="main">"#)
        line(#"<scenes><scene sceneID="scene"><objects><viewController id="main"><view key="view" id="v0"><subviews>"#)
        for index in 1...views {
            line(#"<label id="v\#(index)" text="Row \#(index)" translatesAutoresizingMaskIntoConstraints="NO"/>"#)
        }
        line("</subviews><constraints>")
        for index in 1...views {
            let start = #"<constraint firstItem="v\#(index)" firstAttribute="#
            let above = #"secondItem="v\#(index - 1)" secondAttribute="\#(index == 1 ? "top" : "bottom")""#
            line(start + #""top" \#(above) constant="4" id="t\#(index)"/>"#)
            line(start + #""leading" secondItem="v0" secondAttribute="leading" id="l\#(index)"/>"#)
            line(start + #""height" constant="20" id="h\#(index)"/>"#)
        }
        line("</constraints></view></viewController></objects></scene></scenes></document>")
    } read: { path, views in
        succeed("open \(path)", "layout", "assert v\(views).frame.maxY == \(24 * views)")
    }

    /// Fifty lines of noise for each view, and a different conflict in every tenth.
    private static let log = FileTrial(name: "log") { views, line in
        for index in 0..<views {
            for request in 0..<50 {
                line(
                    "2025-03-04 09:12:01.204511+0100 Feed[812:40211] [Network] request \(index).\(request) has finished"
                )
            }
            guard index.isMultiple(of: 10) else { continue }
            line("Unable to simultaneously satisfy constraints.\n(")
            line(#"    "<NSLayoutConstraint:0x10 UIView:0x1.width == \#(index + 2)   (active)>","#)
            line(#"    "<NSLayoutConstraint:0x20 UIView:0x1.width == 1   (active)>""# + "\n)")
        }
    } read: { path, views in
        try LogExplanation(contentsOf: path).distinct.count == (views + 9) / 10
    }

    private static let dump = FileTrial(name: "dump") { views, line in
        line("<UIWindow: 0x10; frame = (0 0; 393 852); layer = <UIWindowLayer: 0x11>>")
        for index in 1...views {
            let indent = String(repeating: "   | ", count: 1 + (index - 1) % 10)
            line("\(indent)<UIView: 0x\(index)00; frame = (0 \(index); 100 20); layer = <CALayer: 0x\(index)01>>")
        }
    } read: { path, views in
        succeed("open \(path)", "pviews", "assert 0x\(views)00.frame.minY == \(views)")
    }

    private static let script = FileTrial(name: "script") { views, line in
        let workload = Benchmark.messages.workload(views)
        (workload.commands + ["layout"] + workload.assertions).forEach(line)
    } read: { path, _ in
        succeed("command source \(path)")
    }
}
