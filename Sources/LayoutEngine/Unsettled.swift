import UIModel

/// Why a layout stopped before it had an answer.
package enum Unsettled: Equatable, Sendable {
    /// The frames change what they are measured from. These views still moved in the last round.
    case feedback(rounds: Int, moving: [ViewID])
    /// The solver ran out of iterations.
    case iterations
}
