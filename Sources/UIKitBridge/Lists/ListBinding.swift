import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// Table and collection views, and their cells.
struct ListBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
    }

    private static let prelude = """
        class UITableView: UIScrollView {
            enum Style: Int { case plain, grouped, insetGrouped }
            static let automaticDimension: CGFloat = -1
            var style = Style.plain
            init(frame: CGRect, style: Style) {
                self.style = style
                super.init(frame: frame)
            }
            convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
        }
        class UITableViewCell: UIView {
            enum CellStyle: Int { case `default`, value1, value2, subtitle }
            lazy var contentView: UIView = _addContentView("UITableViewCellContentView")
            init(style: CellStyle, reuseIdentifier: String?) { super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44)) }
            convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
        }
        class UICollectionView: UIScrollView {
            init(frame: CGRect, collectionViewLayout: Any) { super.init(frame: frame) }
        }
        class UICollectionReusableView: UIView {}
        class UICollectionViewCell: UICollectionReusableView {
            lazy var contentView: UIView = _addContentView("UIView")
        }
        """
}
