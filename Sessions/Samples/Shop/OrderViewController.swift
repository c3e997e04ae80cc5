import UIKit

final class OrderViewController: UIViewController {
    private let order: Order
    private let heading = UILabel()
    private let cancel = UIButton(configuration: .gray())
    private let pay = UIButton(configuration: .filled())

    init(order: Order) {
        self.order = order
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError("OrderViewController is not in a storyboard") }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        heading.font = .preferredFont(forTextStyle: .title1)
        heading.text = order.title
        cancel.setTitle(NSLocalizedString("order.cancel", comment: ""), for: .normal)
        pay.setTitle(NSLocalizedString("order.pay", comment: ""), for: .normal)
        pay.addTarget(self, action: #selector(confirm), for: .touchUpInside)
        [heading, cancel, pay].forEach(view.addSubview)

        heading.pin([.top, .leading], to: view.safeAreaLayoutGuide, inset: 16)
        cancel.pin([.leading, .bottom], to: view.safeAreaLayoutGuide, inset: 16)
        pay.pin([.trailing, .bottom], to: view.safeAreaLayoutGuide, inset: 16)
        NSLayoutConstraint.activate([
            cancel.widthAnchor.constraint(equalToConstant: 180),
            pay.leadingAnchor.constraint(equalTo: cancel.trailingAnchor, constant: 16),
            pay.widthAnchor.constraint(equalToConstant: 180),
        ])
        addGiftNote()
    }

    private func addGiftNote() {
        guard order.isGift else { return }
        let giftNote = UILabel()
        giftNote.text = NSLocalizedString("order.gift", comment: "")
        view.addSubview(giftNote)
        giftNote.pin([.leading], to: heading)
        giftNote.topAnchor.constraint(equalTo: heading.bottomAnchor, constant: 8).isActive = true
    }

    @objc private func confirm() {
        let alert = UIAlertController(title: order.title, message: nil, preferredStyle: .alert)
        alert.addAction(
            UIAlertAction(title: "OK", style: .default) { [weak self] _ in
                self?.navigationController?.popViewController(animated: true)
            })
        present(alert, animated: true)
    }
}
