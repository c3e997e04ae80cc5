import Debugger
import Foundation

/// The sessions that killed processes have left, each kept until it is recovered.
struct KilledSessionFolder: KilledSessions {
    let folder: String

    var waitingCount: Int { waiting.count }

    var isEmpty: Bool { waiting.isEmpty && !FileManager.default.fileExists(atPath: recovered) }

    func takeNewest() -> String {
        if let newest = waiting.last { rename(newest, recovered) }
        return recovered
    }

    /// Takes in the files of the processes that have died, and returns whether there were any.
    @discardableResult
    func collect() -> Bool {
        var isFound = false
        for path in paths(startingWith: "running-") {
            let descriptor = open(path, O_RDONLY | O_CLOEXEC)
            defer { close(descriptor) }
            guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else { continue }
            if lseek(descriptor, 0, SEEK_END) == 0 {
                unlink(path)
            } else if rename(path, "\(folder)/killed-\(UUID().uuidString).session") == 0 {
                isFound = true
            }
        }
        for path in paths(startingWith: "killed").dropLast(Session.killedSessionLimit) { unlink(path) }
        return isFound
    }

    /// The last one that was recovered stays, in case its commands stopped at a file that had moved.
    private var recovered: String { folder + "/recovered.session" }

    private var waiting: [String] {
        collect()
        return paths(startingWith: "killed")
    }

    /// Oldest first.
    private func paths(startingWith prefix: String) -> [String] {
        let files = FileManager.default
        let date = { (try? files.attributesOfItem(atPath: $0))?[.modificationDate] as? Date ?? .distantPast }
        return ((try? files.contentsOfDirectory(atPath: folder)) ?? []).filter { $0.hasPrefix(prefix) }
            .map { "\(folder)/\($0)" }.sorted { date($0) < date($1) }
    }
}
