import Debugger
import Foundation
import ProjectFiles

/// Notes a prompt's commands in a file as they end, so that they outlive a process that is killed.
///
/// The file is locked while its process lives and removed when that ends well, so an unlocked one was left by a kill.
final class Recovery {
    private let path: String
    private let descriptor: Int32
    private var notedCount: Int
    private var isEmpty = true

    /// Notes what the session does from now on. It fails where there is nowhere to write.
    init?(for session: Session, in folder: String) {
        path = "\(folder)/running-\(UUID().uuidString).session"
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0o600)
        notedCount = session.logCount
        guard descriptor >= 0, flock(descriptor, LOCK_EX | LOCK_NB) == 0 else { return nil }
    }

    func note(_ session: Session) {
        guard session.logCount > notedCount else { return }
        let text = session.recoveryText(from: notedCount, isFirst: isEmpty)
        _ = OutputFile.send(Array(text.utf8), to: descriptor)
        isEmpty = isEmpty && text.isEmpty
        notedCount = session.logCount
    }

    func discard() {
        unlink(path)
    }

}
