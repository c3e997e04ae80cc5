import Testing

struct ListCodeTests {
    private static let source = """
        class Source: NSObject, UITableViewDataSource, UICollectionViewDataSource {
            var made = 0
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 100_000 }
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                made += 1
                return table.dequeueReusableCell(withIdentifier: "a", for: path)
            }
            func collectionView(_ list: UICollectionView, numberOfItemsInSection section: Int) -> Int { 5 }
            func collectionView(_ list: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                list.dequeueReusableCell(withReuseIdentifier: "a", for: path)
            }
        }
        let source = Source()
        func table(of cell: UITableViewCell.Type) -> UITableView {
            let table = UITableView(frame: CGRect(x: 0, y: 100, width: 300, height: 200))
            table.register(cell, forCellReuseIdentifier: "a")
            table.dataSource = source
            table.separatorStyle = .none
            root.view.addSubview(table)
            return table
        }
        func show(_ layout: UICollectionViewLayout, item: Int) {
            let list = UICollectionView(frame: CGRect(x: 0, y: 100, width: 300, height: 400), collectionViewLayout: layout)
            list.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "a")
            list.dataSource = source
            root.view.addSubview(list)
            root.view.layoutIfNeeded()
            print(list.cellForItem(at: IndexPath(item: item, section: 0))!.frame)
        }

        """

    /// Rows of 60 in 200 points: three whole, and a part of the fourth.
    @Test func onlyTheRowsInSightAreMade() throws {
        let text = try printed(
            Self.source + """
                let list = table(of: UITableViewCell.self)
                list.rowHeight = 60
                root.view.layoutIfNeeded()
                print(source.made, list.contentSize.height)
                list.contentOffset.y = 6000
                root.view.layoutIfNeeded()
                print(list.indexPathsForVisibleRows!.map(\\.row))
                """)
        #expect(text == "4 6000000.0\n[100, 101, 102, 103]")
    }

    @Test func aRowSizesItselfFromItsConstraints() throws {
        let text = try printed(
            Self.source + """
                class Tall: UITableViewCell {
                    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
                        super.init(style: style, reuseIdentifier: reuseIdentifier)
                        let box = UIView()
                        contentView.addSubview(box)
                        box.snp.makeConstraints { $0.edges.equalToSuperview().inset(10); $0.height.equalTo(70) }
                    }
                }
                let list = table(of: Tall.self)
                root.view.layoutIfNeeded()
                print(list.visibleCells[1].frame)
                """)
        #expect(text == "(0.0, 90.0, 300.0, 90.0)")
    }

    /// Two items of 100 fit in 300 with the least spacing of 10, and a flow layout spreads them to the edges.
    @Test func aFlowLayoutJustifiesItsLines() throws {
        let text = try printed(
            Self.source + """
                let flow = UICollectionViewFlowLayout()
                flow.itemSize = CGSize(width: 100, height: 40)
                show(flow, item: 3)
                """)
        #expect(text == "(200.0, 50.0, 100.0, 40.0)")
    }

    @Test func aCompositionalLayoutDividesItsGroups() throws {
        let text = try printed(
            Self.source + """
                let item = NSCollectionLayoutItem(layoutSize: .init(
                    widthDimension: .fractionalWidth(0.5), heightDimension: .fractionalHeight(1)))
                let group = NSCollectionLayoutGroup.horizontal(layoutSize: .init(
                    widthDimension: .fractionalWidth(1), heightDimension: .absolute(80)), subitems: [item])
                show(UICollectionViewCompositionalLayout(section: .init(group: group)), item: 3)
                """)
        #expect(text == "(150.0, 80.0, 150.0, 80.0)")
    }

    @Test func aDiffableDataSourceShowsItsSnapshot() throws {
        let text = try printed(
            Self.source + """
                let list = table(of: UITableViewCell.self)
                let data = UITableViewDiffableDataSource<Int, String>(tableView: list) { table, path, name in
                    let cell = table.dequeueReusableCell(withIdentifier: "a", for: path)
                    cell.textLabel?.text = name
                    return cell
                }
                var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
                snapshot.appendSections([0])
                snapshot.appendItems(["a", "b", "c"])
                snapshot.deleteItems(["b"])
                data.apply(snapshot)
                root.view.layoutIfNeeded()
                print(list.visibleCells.compactMap { $0.textLabel?.text })
                """)
        #expect(text == #"["a", "c"]"#)
    }
}
