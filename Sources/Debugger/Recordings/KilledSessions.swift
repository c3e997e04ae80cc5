/// Where `session recover` finds what killed processes have left.
package protocol KilledSessions {
    /// How many have not been recovered yet.
    var waitingCount: Int { get }
    var isEmpty: Bool { get }
    /// The path of the newest that waits, which then waits no more. With none, it is the last one that was taken.
    func takeNewest() -> String
}

extension Session {
    /// How many killed sessions are kept.
    package static let killedSessionLimit = 20
}
