/// A callback that UIKit would have sent.
package struct Event: Equatable, Sendable {
    /// UIKit's own. The others are the app's actions.
    package static let callbacks = [
        "awakeFromNib", "loadView", "viewDidLoad", "viewWillAppear", "viewIsAppearing", "viewDidAppear",
        "viewWillDisappear", "viewDidDisappear", "willMove", "didMove", "prepare", "willTransition",
        "viewWillTransition", "traitCollectionDidChange", "viewSafeAreaInsetsDidChange", "updateViewConstraints",
        "viewWillLayoutSubviews", "layoutSubviews", "viewDidLayoutSubviews", "containerViewWillLayoutSubviews",
        "containerViewDidLayoutSubviews", "touchesBegan", "touchesEnded", "touchesCancelled", "deinit",
        "didReceiveMemoryWarning", "applicationDidReceiveMemoryWarning", "becomeFirstResponder", "resignFirstResponder",
    ]

    package var target: Object
    /// Without colons or argument labels, such as `viewDidLoad`.
    package var callback: String

    /// The parent of `willMove` and `didMove`.
    package var argument: Object?

    package init(_ target: Object, _ callback: String) {
        self.target = target
        self.callback = callback
    }
}
