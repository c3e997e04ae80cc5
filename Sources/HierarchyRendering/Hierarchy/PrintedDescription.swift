import UIModel

extension PrintedFacts {
    /// The fields that commands can change, which are therefore printed from the model.
    private static let liveKeys: Set = [
        "frame", "transform", "clipsToBounds", "alpha", "hidden", "autoresize", "userInteractionEnabled",
        "contentOffset",
    ]

    /// The fields that the dump printed, brought up to date from `live`. Nothing that it left out is made up.
    func fields(of view: View, live: [String], isFrameKnown: Bool) -> [String] {
        let key = { (field: String) in String(field.prefix { $0 != " " && $0 != ":" }) }
        let isLive = { (key: String) in Self.liveKeys.contains(key) || key == "text" && view.hasNewText }
        let doubt = superview == .assumed ? ["superview assumed"] : []
        guard frame == .observed else {
            let frame = isFrameKnown ? live.filter { key($0) == "frame" } : ["frame = unknown"]
            return frame + (view.content.text.map { ["text = '\(view.hasNewText ? $0.abbreviated : $0)'"] } ?? [])
                + doubt
        }
        var result = fields.compactMap { field in
            isLive(field.key) ? live.first { key($0) == field.key } : field.key + field.separator + field.value
        }
        let added = live.filter { field in
            isLive(key(field)) && !fields.contains { $0.key == key(field) } && field != "contentOffset: {0, 0}"
        }
        result.insert(contentsOf: added, at: result.firstIndex { key($0) == "layer" } ?? result.count)
        return result + doubt
    }
}
