import LayoutDiagnostics
import Synchronization

/// Which file of a run is the first to show each fault. A view's fault shows in every scene that holds the view, and is
/// reported once, so only that file needs its fixes.
package final class FaultClaims: Sendable {
    private let firstFiles = Mutex<[[String]: Int]>([:])

    package init() {}

    /// False if an earlier file is known to show the fault. Files are checked side by side, so one may yet turn out to.
    package func claim(_ finding: Finding, forFile number: Int) -> Bool {
        guard let key = Self.key(of: finding).map({ $0 + [finding.severity.rawValue] }) else { return true }
        return firstFiles.withLock {
            $0[key] = min($0[key] ?? number, number)
            return $0[key] == number
        }
    }

    /// The same for the findings that are one fault.
    package static func key(of finding: Finding) -> [String]? {
        guard let origin = finding.origin, let file = origin.file else { return nil }
        return [
            finding.rule, file, String(origin.line),
            file.hasSuffix(".swift") ? finding.culprits.aspect ?? "" : finding.subject,
        ]
    }
}
