import Debugger
import Foundation
import ProjectChecking

/// Running a generated app. Each of its screens is about 8 KB of Swift, so 300 of them make an app of 2.5 MB.
struct CodeTrial {
    static let name = "code"
    static let headings = ["app MB", "open ms", "typed ms", "open MB", "check ms", "peak MB"]

    let screens: Int

    /// To open one screen; to answer a typed statement, at the median; and to check every class on one thread.
    func measure() throws -> [Double] {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent("uidb-benchmark-\(getpid())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let files = (0..<screens).map { (path: folder.path + "/Screen\($0).swift", text: Self.screen($0)) }
        for file in files + [(folder.path + "/Pin.swift", Self.helper)] {
            try Data(file.text.utf8).write(to: URL(fileURLWithPath: file.path))
        }

        let (session, clock) = (Session(), ContinuousClock())
        let opening = try clock.measure { try session.require(["open \(folder.path) --scene Screen\(screens / 2)"]) }
        try session.require(["assert row11.frame.minY == \(59 + 11 * 48)"])
        let typed = try (0..<15).map { index in
            try clock.measure {
                try session.require([
                    "row0.addSubview(UILabel(frame: CGRect(x: \(index), y: 0, width: 20, height: 20)))"
                ])
            }
        }
        let megabytes = Trial.peakMegabytes

        let options = CheckOptions()
        var checked = 0
        let checking = clock.measure {
            for file in files {
                checked += FileCheck(file.path, in: .folder(folder.path), options: options).scenes.count
            }
        }
        guard checked == 2 * screens else {
            throw Failure(description: "\(checked) of \(2 * screens) classes were checked")
        }
        let milliseconds = [opening, typed.sorted()[7], checking].map { $0 / .milliseconds(1) }
        let size = Double(files.reduce(0) { $0 + $1.text.utf8.count }) / 1e6
        return [size, milliseconds[0], milliseconds[1], megabytes, milliseconds[2], Trial.peakMegabytes]
    }

    private static let helper = """
        extension UIView {
            func pin(to other: UIView, inset: CGFloat) {
                translatesAutoresizingMaskIntoConstraints = false
                leadingAnchor.constraint(equalTo: other.leadingAnchor, constant: inset).isActive = true
                trailingAnchor.constraint(equalTo: other.trailingAnchor, constant: -inset).isActive = true
            }
        }
        """

    /// A column of twelve rows, each 44 high and 4 below the last, and the logic that makes up most of a real file.
    private static func screen(_ number: Int) -> String {
        let rows = (0..<12).map { "row\($0)" }
        let logic = (0..<33).map {
            """
                func total\($0)(of prices: [Double], above floor: Double) -> Double {
                    let counted = prices.filter { $0 > floor }.sorted().dropFirst(\($0))
                    return counted.reduce(0) { $0 + $1 * 1.19 }
                }
            """
        }
        return """
            final class Row\(number): UIView {
                let label = UILabel()
                override init(frame: CGRect) {
                    super.init(frame: frame)
                    addSubview(label)
                    label.text = "Row of screen \(number)"
                    label.pin(to: self, inset: 8)
                    label.centerYAnchor.constraint(equalTo: centerYAnchor).isActive = true
                }
            }
            final class Screen\(number): UIViewController {
            \(rows.map { "    private let \($0) = Row\(number)()" }.joined(separator: "\n"))
                override func viewDidLoad() {
                    super.viewDidLoad()
                    var (above, gap) = (view.safeAreaLayoutGuide.topAnchor, 0.0)
                    for row in [\(rows.joined(separator: ", "))] {
                        view.addSubview(row)
                        row.pin(to: view, inset: 16)
                        row.topAnchor.constraint(equalTo: above, constant: gap).isActive = true
                        row.heightAnchor.constraint(equalToConstant: 44).isActive = true
                        (above, gap) = (row.bottomAnchor, 4)
                    }
                }
            \(logic.joined(separator: "\n"))
            }
            """
    }
}
