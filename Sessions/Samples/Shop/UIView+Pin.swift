import UIKit

extension UIView {
    /// Ties edges to the same edges of a view or a layout guide.
    func pin(_ edges: [NSLayoutConstraint.Attribute], to other: AnyObject, inset: CGFloat = 0) {
        translatesAutoresizingMaskIntoConstraints = false
        for edge in edges {
            let constant = edge == .top || edge == .leading ? inset : -inset
            NSLayoutConstraint(
                item: self, attribute: edge, relatedBy: .equal, toItem: other, attribute: edge, multiplier: 1,
                constant: constant
            ).isActive = true
        }
    }
}
