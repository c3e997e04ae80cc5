/// The Dynamic Type setting.
package enum TextSize: String, CaseIterable, Sendable {
    case extraSmall = "xS"
    case small = "S"
    case medium = "M"
    case large = "L"
    case extraLarge = "xL"
    case extraExtraLarge = "xxL"
    case extraExtraExtraLarge = "xxxL"
    case accessibility1 = "AX1"
    case accessibility2 = "AX2"
    case accessibility3 = "AX3"
    case accessibility4 = "AX4"
    case accessibility5 = "AX5"

    /// From 0 at xS.
    package var step: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
