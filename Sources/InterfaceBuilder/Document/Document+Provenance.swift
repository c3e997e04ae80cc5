import ProjectFiles
import UIModel

/// What a whole file says of its elements, beyond what each says of itself.
struct DocumentSurvey: Sendable {
    var reachable: Set<String>
    var builtIn: Set<String>
    var containers: [String: DrawnFacts.Container]
    /// By each element's `order`.
    var ranges: [Range<Int>]
}

extension InterfaceBuilderDocument {
    private var survey: DocumentSurvey? {
        knownSurvey.withLock { known in
            known = known ?? makeSurvey()
            return known
        }
    }

    /// From the element's `<` to just past its last `>`.
    package func bytes(of element: Element) -> Range<Int> { survey?.ranges.dropFirst(element.order).first ?? 0..<0 }

    func provenance(of element: Element) -> Provenance {
        var facts = DrawnFacts(element)
        if let id = element.id, let survey {
            facts.isReachable = survey.reachable.contains(id) || element["tag"] != nil
            (facts.isBuiltIn, facts.container) = (survey.builtIn.contains(id), survey.containers[id])
        }
        return .declared(Source(self, element: element.id, bytes: bytes(of: element)), facts)
    }

    /// The ids that are dangling or repeated.
    package var badIDs: [BadID] {
        remarks.filter { $0.kind == .danglingID || $0.kind == .repeatedID }.map {
            BadID(
                $0.kind == .danglingID ? .dangling : .repeated, subject: $0.subject, message: $0.message,
                origin: $0.origin)
        }
    }

    /// Costs two passes over the file.
    private func makeSurvey() -> DocumentSurvey {
        var (reachable, builtIn, containers) = (Set<String>(), Set<String>(), [String: DrawnFacts.Container]())
        root.walk { element in
            switch element.tag {
            case "outlet", "outletCollection":
                if element["property"] != "view", let id = element["destination"] { reachable.insert(id) }
            case "tableView", "collectionView":
                containers.merge(items(of: element)) { first, _ in first }
            case "tableViewCell":
                builtIn.formUnion(["textLabel", "detailTextLabel", "imageView"].compactMap { element[$0] })
            default:
                break
            }
            return element.tag != "constraints"
        }
        for scene in scenes {
            for id in scene.companions.filter({ Vocabulary.views[$0.tag] != nil }).compactMap(\.id) {
                containers[id] = DrawnFacts.Container(isKnown: PerAxis(false, false))
            }
            if let id = mainView(of: scene).id { containers[id] = container(for: scene) }
        }
        return DocumentSurvey(
            reachable: reachable, builtIn: builtIn, containers: containers, ranges: ElementRanges.all(in: Bytes(data)))
    }

    /// Whether the file gives a reason to think that the scene is ever as wide as a screen.
    package func spansScreen(_ scene: Scene) -> Bool {
        guard scene.kind != .reference else { return false }
        if case .view = scene.kind { return true }
        return scene.element.child(key: "view") != nil && container(for: scene).isKnown.horizontal
    }

    private func mainView(of scene: Scene) -> Element { scene.element.child(key: "view") ?? scene.element }

    private func container(for scene: Scene) -> DrawnFacts.Container {
        let size = mainView(of: scene).savedFrame()?.size ?? canvasEnvironment.screenSize
        let isAsWideAsScreen = (320...440).contains(size.width) || size.width == canvasEnvironment.screenSize.width
        let surroundings = surroundings(of: scene)
        if case .view(let kind) = scene.kind {
            if kind == .tableViewCell || kind.isCollectionItem {
                return DrawnFacts.Container(isKnown: PerAxis(kind == .tableViewCell, false), isListItem: true)
            }
            if scene.isFreeform || size.height < 480 {
                return DrawnFacts.Container(isKnown: PerAxis(isAsWideAsScreen, false))
            }
        } else if scene.isFreeform || surroundings.isEmbedded || embeddedElsewhere.withLock({ $0.contains(scene.id) })
            || surroundings.presentationStyle == .popover
        {
            return DrawnFacts.Container(isKnown: PerAxis(isAsWideAsScreen, false))
        }
        // It was drawn before sheets were the default. An app that has lived on without saving it again sets a style in code.
        if !canvas.presentsSheets, surroundings.presentationStyle == .automatic {
            return DrawnFacts.Container(isKnown: PerAxis(canvasEnvironment.device.idiom == .phone, false))
        }
        // Code may make a scene that no segue leads to the child of another, away from the screen's edges.
        let isPlaced = surroundings.path.count > 1 || surroundings.entry != nil || initialScene?.id == scene.id
        return DrawnFacts.Container(
            isKnown: PerAxis(true, true), safeAreaInsets: isPlaced ? canvas.safeAreaInsets(in: surroundings) : nil)
    }

    /// Only a static row with a height of its own keeps it. Any other sizes itself, or is sized by a delegate.
    private func items(of list: Element) -> [(String, DrawnFacts.Container)] {
        let isTable = list.tag == "tableView"
        let fixed = list.list("sections").flatMap { $0.list("cells") }.filter {
            ($0.number("rowHeight") ?? list.number("rowHeight") ?? -1) >= 0
        }
        let isFixed = Set(fixed.map(ObjectIdentifier.init))
        let all =
            list.list("sections").flatMap { $0.list("cells") } + list.list("prototypes") + list.list("cells")
            + list.children.filter { $0.key?.hasSuffix("erView") == true }
        return all.compactMap { item in
            let isKnown = PerAxis(isTable, isFixed.contains(ObjectIdentifier(item)))
            return item.id.map { ($0, DrawnFacts.Container(isKnown: isKnown, isListItem: true)) }
        }
    }
}

extension DrawnFacts {
    fileprivate init(_ element: Element) {
        self.init()
        frame = element.savedFrame()
        isConnected = element.list("connections").contains { $0.tag == "action" || $0.tag == "segue" }
        verifiesAmbiguity = element["verifyAmbiguity"] == nil
        isPlaceholder = element.flag("placeholder") == true
        isHidden = element.flag("hidden") == true
        if element.tag == "tableViewCell" { rowHeight = element.number("rowHeight") }
        let title = element.child(key: "configuration") ?? element.child(key: "normal")
        let attributed = element.child(key: "attributedText") ?? title?.child(key: "attributedTitle")
        texts = [
            element.string("text"), element.string("placeholder"), title?.string("title"),
            attributed?.runs.map(\.text).joined(),
        ].compactMap { $0 }
        switch element["contentHorizontalAlignment"] {
        case "left": titleAlignment = .left
        case "leading": titleAlignment = .natural
        case "right", "trailing": titleAlignment = .right
        default: break
        }
    }
}
