import LayoutDiagnostics
import ProjectFiles

/// A workflow command of GitHub Actions, which shows a message at its line in a pull request.
package struct Annotation {
    private let (level, title, message): (String, String?, String)
    private let origin: Origin?

    package init(_ finding: Finding) {
        (level, title, origin) = (finding.severity.rawValue, finding.rule, finding.origin)
        message = ([finding.message] + finding.detailLines).map(\.onOneLine).joined(separator: "\n")
    }

    package init(_ refusal: Refusal, level: String = "error") {
        (self.level, title, origin, message) = (level, nil, refusal.origin, refusal.message)
    }

    package var line: String {
        let properties = [
            ("file", origin?.file.map(Project.pathInRepository)),
            ("line", origin.flatMap { $0.line > 0 ? String($0.line) : nil }), ("title", title),
        ].compactMap { name, value in value.map { "\(name)=\(Self.escaping("%\r\n:,", in: $0))" } }
        return "::\(level) \(properties.joined(separator: ","))::\(Self.escaping("%\r\n", in: message))"
    }

    private static func escaping(_ special: String, in text: String) -> String {
        text.replacingScalars { scalar in
            special.unicodeScalars.contains(scalar)
                ? (scalar.value < 16 ? "%0" : "%") + String(scalar.value, radix: 16, uppercase: true) : nil
        }
    }
}
