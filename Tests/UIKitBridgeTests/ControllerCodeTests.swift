import Testing

struct ControllerCodeTests {
    @Test func aPresentedControllerHearsItsCallbacksInOrder() throws {
        let text = try printed(
            """
            class Page: UIViewController {
                override func loadView() { print("load"); view = UILabel() }
                override func viewDidLoad() { print("did load", type(of: view!)) }
                override func viewWillAppear(_ animated: Bool) { print("will appear") }
                override func viewDidAppear(_ animated: Bool) { print("did appear") }
            }
            root.present(Page(), animated: false) { print("done") }
            window.layoutIfNeeded()
            """)
        #expect(text == "load\ndid load UILabel\nwill appear\ndid appear\ndone")
    }

    @Test func anActionWithNoTargetWalksTheResponderChain() throws {
        let text = try printed(
            """
            class Card: UIView { @objc func flip() { print("flipped") } }
            let (card, button) = (Card(), UIButton())
            root.view.addSubview(card)
            card.addSubview(button)
            button.addTarget(nil, action: #selector(Card.flip), for: .touchUpInside)
            button.addAction(UIAction { _ in print("acted") }, for: .valueChanged)
            button.sendActions(for: .touchUpInside)
            button.sendActions(for: .valueChanged)
            """)
        #expect(text == "flipped\nacted")
    }

    @Test func aWindowForBannersLeavesTheAppsOwnOnScreen() throws {
        let text = try printed(
            """
            let banner = UIWindow()
            banner.windowLevel = .alert + 1
            banner.rootViewController = UIViewController()
            banner.makeKeyAndVisible()
            banner.isHidden = true
            print(window.rootViewController === root, window.isHidden)
            """)
        #expect(text == "true false")
    }

    @Test func queuedWorkRunsAfterTheCodeThatQueuedIt() throws {
        let text = try printed(
            """
            DispatchQueue.main.async { print("queue") }
            UIView.animate(withDuration: 1, animations: { print("animation") }, completion: { _ in print("end") })
            print("last line")
            """)
        #expect(text == "animation\nlast line\nqueue\nend")
    }

    @Test func anOverriddenPointInsideWidensAView() throws {
        let text = try printed(
            """
            class Wide: UIView {
                override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
                    bounds.insetBy(dx: -10, dy: -10).contains(point)
                }
            }
            let wide = Wide(frame: CGRect(x: 100, y: 100, width: 20, height: 20))
            root.view.addSubview(wide)
            print([89, 91].map { root.view.hitTest(CGPoint(x: $0, y: 100), with: nil) === wide })
            """)
        #expect(text == "[false, true]")
    }
}
