import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// The parts of Foundation that lead to the app's resources.
struct BundleBinding: Binding {
    unowned let code: AppCode

    func declare() {
        interpreter.addPrelude(Self.prelude)
        interpreter.declareGlobals { members in

            // The bundle is often a missing accessor, and the tables are all one module's here.
            members.function(
                """
                func NSLocalizedString(_ key: String, tableName: String? = nil, bundle: Any? = nil, value: String = "", \
                comment: String = "") -> String
                """
            ) { call in
                let key = try call[0].string()
                let found = string(forKey: key, table: call[1])
                return .string(found ?? call[3].asString.flatMap { $0.isEmpty ? nil : $0 } ?? key)
            }
        }
    }

    private func string(forKey key: String, table: SwiftValue) -> String? {
        code.project?.contents.strings.string(
            forKey: key, table: table.asString, onPad: model.environment.device.idiom == .pad)
    }

    private static let prelude = #"""
        class Bundle: NSObject {
            static let main = Bundle()
            static var module: Bundle { main }
            static var allBundles: [Bundle] { [main] }
            override init() {}
            init(for aClass: Any) {}
            init?(identifier: String) {}
            init?(path: Any) {}
            init?(url: Any) {}
            var preferredLocalizations: [String] { ["en"] }
            func localizedString(forKey key: String, value: String?, table: String?) -> String {
                NSLocalizedString(key, tableName: table, value: value ?? "", comment: "")
            }
        }
        extension String {
            init(localized key: String, defaultValue: String? = nil, table: String? = nil, bundle: Any? = nil, locale: Any? = nil, comment: String? = nil) {
                self = NSLocalizedString(key, tableName: table, value: defaultValue ?? "")
            }
        }
        typealias CFloat = Float
        typealias CDouble = Double
        typealias CInt = Int32
        func imageLiteral(resourceName: String) -> UIImage { UIImage(imageLiteralResourceName: resourceName) }
        func colorLiteral(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) -> UIColor {
            UIColor(red: red, green: green, blue: blue, alpha: alpha)
        }
        extension UIEdgeInsets: Then {}
        """#
}
