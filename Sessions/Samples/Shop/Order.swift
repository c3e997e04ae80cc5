struct Order {
    var title: String
    var isGift: Bool

    static let recent = (1...500).map { Order(title: "Order \($0)", isGift: $0.isMultiple(of: 3)) }
}
