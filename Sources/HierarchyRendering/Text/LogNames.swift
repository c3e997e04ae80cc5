import UIModel

/// What UIKit's logs call things.
package struct LogNames {
    package let model: Model

    package init(_ model: Model) {
        self.model = model
    }

    /// `UILabel:0x100000400'Hi'`, as logs and traces name an item.
    ///
    /// Observed: an accessibility identifier takes the place of the class.
    package func logName(of item: Item) -> String {
        let text: String? =
            switch item {
            case .view(let id): (model[id].content.text ?? model[id].printed?.text)?.abbreviated
            case .guide(let id): model[id].identity.label ?? model[id].identity.key
            case .system(_, let guide): guide.identifier
            case .spacer(_, let index): index == 0 ? "UISV-alignment-spanner" : "UISV-distributing"
            }
        let identifier =
            if case .view(let id) = item { model[id].appearance.accessibilityIdentifier } else { String?.none }
        var name = "\(identifier ?? model.className(of: item.object)):\(model.identity(of: item.object).addressText)"
        if case .spacer(let stack, let index) = item {
            let address = 0x6100_0000_0000 + UInt64(stack.index) << 24 + UInt64(index) << 4
            name = "\(index == 0 ? "_UILayoutSpacer" : "_UIOLAGapGuide"):0x\(String(address, radix: 16))"
        }
        return (name + (text.map { "'\($0)'" } ?? "")).onOneLine
    }
}
