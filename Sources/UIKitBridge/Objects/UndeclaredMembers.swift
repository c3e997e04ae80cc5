import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// UIKit has thousands of members that move no frame. They are not declared: what is set is kept and can be read back,
/// and the calls that are known to be harmless do nothing. Any other call is unknown, and casts doubt on its views.
struct UndeclaredMembers {
    unowned let code: AppCode

    /// Properties that do bear on layout, and that the model lacks.
    private static let moving: Set = ["anchorPoint", "zoomScale"]

    private static let harmless: Set = [
        "addInteraction", "removeInteraction", "addMotionEffect", "addKeyCommand", "addObserver", "removeObserver",
        "observe", "bringSubview", "flashScrollIndicators", "reloadInputViews", "setContentOffset", "setProgress",
        "setThumbImage", "setMinimumTrackImage", "setMaximumTrackImage", "setTitleShadowColor",
        "setTitleTextAttributes",
        "setBackgroundImage", "setDividerImage", "setShadowImage", "setValue", "snapshotView", "drawHierarchy",
        "scrollRectToVisible", "scrollRangeToVisible", "selectAll", "post", "registerForTraitChanges",
        "tintColorDidChange",
        "beginRefreshing", "endRefreshing", "open", "canOpenURL", "setNeedsDisplay", "draw", "delegate", "dataSource",
        "textAlignment", "contentMode", "alpha", "isEnabled", "isUserInteractionEnabled", "transform", "tag",
        "textColor", "tintColor", "store", "track", "log", "print", "debugPrint", "assert",
    ]
    private static let harmlessPrefixes = ["accessibility", "setNeeds", "touches", "presses", "motion", "encode"]

    static func isHarmless(_ name: String) -> Bool {
        harmless.contains(name) || harmlessPrefixes.contains(where: name.hasPrefix) || name.hasSuffix("Color")
    }

    func resolve(_ member: UndeclaredMember) throws -> SwiftValue? {
        if let type = member.receiver.asType { return try resolve(member, of: type) }
        if let translated = try translation(member) { return translated }
        guard let instance = member.receiver.asInstance, let base = code.interpreter.hostClass(of: instance.type),
            base.name != "NSObject"
        else { return nil }
        let isPaint = PaintBinding.classes.contains(base.name)
        // At the prompt, a name that UIKit may lack is more likely a slip than one of its thousands.
        let isTyped = member.place.file == AppCode.promptName
        guard isPaint || !isTyped || Self.isHarmless(member.name) else { return nil }
        switch member.access {
        case .get:
            return code[extra: member.name, of: member.receiver]
                ?? (isPaint || Self.isHarmless(member.name) ? paint(member) : nil)
        case .set(let value):
            code[extra: member.name, of: member.receiver] = value
            if Self.moving.contains(member.name), case .view(let view)? = code.object(of: member.receiver) {
                code.doubt(view, "has its \(member.name) set, which uidb does not model")
            }
            return .void
        case .call(let arguments):
            if member.name == "init", try adoptRoot(among: arguments, of: member.receiver) { return .void }
            // Nothing that a web view or a map is told moves it.
            return isPaint || base.name == "WKWebView" || base.name == "MKMapView" || Self.isHarmless(member.name)
                ? paint(member) : nil
        }
    }

    /// Many packages give a string a `localized`, which looks it up in the app's own table.
    private func translation(_ member: UndeclaredMember) throws -> SwiftValue? {
        guard ["localized", "localize", "localizedString"].contains(member.name), let key = member.receiver.asString,
            let text = code.project?.contents.strings.string(forKey: key, table: nil)
        else { return nil }
        switch member.access {
        case .get: return .string(text)
        case .call(let arguments): return arguments.isEmpty ? .string(text) : nil
        case .set: return nil
        }
    }

    /// A container from a missing package that is made with a root controller is taken to show it.
    private func adoptRoot(among arguments: [LabelledValue], of container: SwiftValue) throws -> Bool {
        guard let root = arguments.first(where: { $0.label == "rootViewController" })?.value, root.asInstance != nil
        else { return false }
        code[extra: "root", of: container] = root
        return true
    }

    private func resolve(_ member: UndeclaredMember, of type: SwiftType) throws -> SwiftValue? {
        guard let info = type.info, info.isLibrary else { return nil }
        if case .set = member.access { return .void }
        switch info.name {
        case "UIColor": return try PaintBinding(code: code).color(named: member.name)
        case "UIImage", "ImageResource":
            guard let image = code.project?.contents.assets.image(forAccessor: member.name.accessorSpelling) else {
                return nil
            }
            return try ImageBinding(code: code).image(named: image.name)
        default:
            return PaintBinding.classes.contains(info.name) || member.name.hasPrefix("appearance") ? paint(member) : nil
        }
    }

    private func paint(_ member: UndeclaredMember) -> SwiftValue {
        code.interpreter.makeUnlistedUnknown(member.name)
    }
}
