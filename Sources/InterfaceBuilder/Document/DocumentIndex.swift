import ProjectFiles
import UIModel

/// What one pass over a document finds: its ids, outlets, segues and resources, and what is wrong with them.
struct DocumentIndex: Sendable {
    /// The first element with each id.
    private(set) var elements: [String: Element] = [:]
    /// The name of the first outlet that leads to each id.
    private(set) var outlets: [String: String] = [:]
    /// The segues that lead to each id.
    private(set) var incomingSegues: [String: [Element]] = [:]
    /// The segues that Xcode takes a scene's bars from, where several lead to it.
    private(set) var tieBreakers: Set<String> = []
    private(set) var images: [String: Element] = [:]
    private(set) var colors: [String: Color] = [:]
    /// The sizes that Xcode got by running the code of designable views, by id.
    private(set) var designedSizes: [String: Element] = [:]
    private(set) var remarks: [Remark] = []

    init(_ root: Element, path: String) throws(Refusal) {
        var references: [(id: String, from: Element)] = []
        var badMultiplier: Element?
        root.walk { element in
            if Vocabulary.values.contains(element.tag) { return false }
            note(element, path: path)
            switch element.tag {
            case "constraint":
                references += ["firstItem", "secondItem"].compactMap { element[$0].map { ($0, element) } }
                if element.multiplier == nil { badMultiplier = badMultiplier ?? element }
            case "outlet", "outletCollection", "action", "segue":
                connect(element)
                if let destination = element["destination"] { references.append((destination, element)) }
            default:
                break
            }
            return true
        }
        if let element = badMultiplier {
            throw Refusal(
                "multiplier=\"\(element["multiplier"]?.prefix(40) ?? "")\" must be a finite number or ratio within the "
                    + "limit of 1e9 either way", at: Origin(file: path, line: element.line))
        }
        for (id, element) in references where elements[id] == nil {
            let name = element["property"] ?? element["selector"] ?? element.id ?? ""
            remark(.danglingID, element, "the \(element.tag) \(name) refers to \(id), which is not in the file", path)
        }
        remarks.sort { $0.origin.line < $1.origin.line }
        readResources(of: root)
    }

    private mutating func note(_ element: Element, path: String) {
        if !Vocabulary.isRead(element.tag) {
            let isView = element.key == nil && (element.isPlacedByConstraints || element.savedFrame() != nil)
            remark(.skipped, element, isView ? "it is laid out as a plain view" : "it is not imported", path)
        } else if element.tag == "userDefinedRuntimeAttribute", element["keyPath"]?.hasPrefix("layer.") != true {
            remark(.skipped, element, "the app's code would set \(element["keyPath"] ?? "it")", path)
        }
        guard let id = element.id else { return }
        if let first = elements[id] {
            remark(.repeatedID, element, "the id \(id) is already that of the \(first.tag) on line \(first.line)", path)
        } else {
            elements[id] = element
        }
        if element.tag == "constraint" {
            guard element.flag("placeholder") == true else { return }
            remark(.placeholder, element, "the constraint \(id) is removed at build time", path)
        } else if element["placeholderIntrinsicWidth"] != nil || element["placeholderIntrinsicHeight"] != nil {
            remark(.placeholder, element, "the intrinsic size of \(id) is a placeholder", path)
        }
        if let setting = element["verifyAmbiguity"] {
            remark(.ambiguityUnverified, element, "\(id) has verifyAmbiguity=\"\(setting)\"", path)
        }
    }

    private mutating func connect(_ element: Element) {
        guard let destination = element["destination"] else {
            if let reference = element["reference"] { tieBreakers.insert(reference) }
            return
        }
        if element.tag == "segue" { incomingSegues[destination, default: []].append(element) }
        guard element.tag == "outlet", let name = element["property"], outlets[destination] == nil,
            name != "view", name != "delegate", name != "dataSource"
        else { return }
        outlets[destination] = name
    }

    private mutating func readResources(of root: Element) {
        for resource in root.list("resources") {
            guard let name = resource["name"] else { continue }
            if resource.tag == "image" {
                images[name] = resource
            } else {
                colors[name] = resource.child("color")?.color
            }
        }
        for designable in root.list("designables") {
            if let id = designable["name"] { designedSizes[id] = designable.child(key: "intrinsicContentSize") }
        }
    }

    private mutating func remark(_ kind: Remark.Kind, _ element: Element, _ message: String, _ path: String) {
        let subject = kind == .skipped ? element.tag : element.id ?? element.tag
        remarks.append(
            Remark(kind: kind, subject: subject, message: message, origin: Origin(file: path, line: element.line)))
    }
}
