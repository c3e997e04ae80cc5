import UIKit

final class OrdersViewController: UITableViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = NSLocalizedString("orders.title", comment: "")
        tableView.separatorStyle = .none
        tableView.register(OrderCell.self, forCellReuseIdentifier: "order")
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        Order.recent.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "order", for: indexPath) as! OrderCell
        cell.nameLabel.text = Order.recent[indexPath.row].title
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let detail = OrderViewController(order: Order.recent[indexPath.row])
        navigationController?.pushViewController(detail, animated: true)
    }
}

final class OrderCell: UITableViewCell {
    let nameLabel = UILabel()

    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        accessoryType = .disclosureIndicator
        contentView.addSubview(nameLabel)
        nameLabel.pin([.top, .bottom], to: contentView, inset: 20)
        nameLabel.pin([.leading, .trailing], to: contentView, inset: 16)
        nameLabel.heightAnchor.constraint(equalToConstant: 40).isActive = true
    }

    required init?(coder: NSCoder) { fatalError("OrderCell is not in a storyboard") }
}
