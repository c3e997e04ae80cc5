import Testing

struct LibraryCodeTests {
    @Test func eachCellRegistrationRecyclesItsOwnCells() throws {
        let source = """
            final class Plain: UICollectionViewCell {}
            final class Starred: UICollectionViewCell {}
            let plain = UICollectionView.CellRegistration<Plain, Int> { _, _, _ in }
            let starred = UICollectionView.CellRegistration<Starred, Int> { _, _, _ in }
            let list = UICollectionView(frame: root.view.bounds, collectionViewLayout: UICollectionViewFlowLayout())
            root.view.addSubview(list)
            let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: list) { list, path, item in
                item < 10
                    ? list.dequeueConfiguredReusableCell(using: plain, for: path, item: item) as UICollectionViewCell
                    : list.dequeueConfiguredReusableCell(using: starred, for: path, item: item) as UICollectionViewCell
            }
            for item in [1, 11] {
                var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
                snapshot.appendSections([0])
                snapshot.appendItems([item])
                source.apply(snapshot)
                list.layoutIfNeeded()
                print(type(of: list.visibleCells[0]))
            }
            """
        #expect(try printed(source) == "Plain\nStarred")
    }

    @Test func aParagraphStylesCopyKeepsItsValues() throws {
        let source = """
            let style = NSMutableParagraphStyle()
            style.lineSpacing = 6
            print((style.mutableCopy() as! NSMutableParagraphStyle).lineSpacing)
            """
        #expect(try printed(source) == "6.0")
    }

    @Test func aBundleReadsTheProjectsStrings() throws {
        let files = ["A.swift": "", "en.lproj/Localizable.strings": #""hello" = "Hi";"#]
        let source = """
            for key in ["hello", "other"] { print(Bundle.main.localizedString(forKey: key, value: "None", table: nil)) }
            """
        #expect(try printed(source, files: files) == "Hi\nNone")
    }
}
