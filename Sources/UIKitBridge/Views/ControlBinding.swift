import LayoutEngine
import ProjectFiles
import SwiftInterpreter
import SwiftReader
import TextMetrics
import UIModel
import UIRuntime

/// `UIControl`, the controls that show no text of the app's, and gesture recognizers.
struct ControlBinding: Binding {
    unowned let code: AppCode

    /// The members of `UIControl.Event`, by their bits.
    private static let events = """
        touchDown touchDownRepeat touchDragInside touchDragOutside touchDragEnter touchDragExit touchUpInside \
        touchUpOutside touchCancel _ _ _ valueChanged primaryActionTriggered menuActionTriggered _ editingDidBegin \
        editingChanged editingDidEnd editingDidEndOnExit
        """

    func declare() {
        interpreter.addPrelude(prelude)
        interpreter.extend("UIControl", declareControl)
        interpreter.extend("UIView") { members in
            members.property("var gestureRecognizers: [UIGestureRecognizer]?") {
                code[extra: "gestureRecognizers", of: $0.receiver] ?? .null
            } set: {
                try setRecognizers($1.asArray ?? [], of: $0.receiver)
            }
            members.method("func _setStyle(_ name: String, _ count: Int)") { call in
                let styles: [String: ControlStyle] = [
                    "large": .largeActivityIndicator, "bar": .barProgress,
                    "pages": .pages(Int32(clamping: try call[1].int())),
                ]
                try update(call) { $0.content.style = styles[try call[0].string()] ?? .standard }
            }
        }
        interpreter.extend("UISegmentedControl") { members in
            members.method("func _setSegments(_ items: [Any], _ apportions: Bool)") { call in
                let id = try view(call)
                let segments = try call[0].array().map {
                    Segment(title: code.text($0, for: id), imageSize: $0.host(ImageFacts.self)?.size)
                }
                try update(call) { $0.content.style = .segments(segments, apportionsWidths: try call[1].bool()) }
            }
        }
        interpreter.extend("UIDatePicker") { members in
            members.method("func _setLook(_ style: UIDatePickerStyle, _ mode: UIDatePicker.Mode)") { call in
                let (style, mode) = ((try? call[0].choice()) ?? DatePickerStyle.compact, call[1].caseName)
                try update(call) {
                    $0.content.style = .datePicker(style, showsDate: mode != "time", showsTime: mode != "date")
                }
            }
        }
    }

    private func declareControl(_ members: HostMembers) {
        PropertyTable(code: code).bindView("isEnabled", in: members)
        members.method("func addTarget(_ target: Any?, action: Selector, for events: UIControl.Event)") { call in
            guard let action = action(call[1], target: call[0], heldBy: call.receiver) else { return }
            try add(action, for: call[2], to: call)
        }
        members.method("func addAction(_ action: UIAction, for events: UIControl.Event)") { call in
            guard let action = action(.null, target: call[0], heldBy: call.receiver) else { return }
            try add(action, for: call[1], to: call)
        }
        members.method("func removeTarget(_ target: Any?, action: Selector?, for events: UIControl.Event)") { call in
            let (target, selector, events) = (code.object(of: call[0]), call[1].selectorName, try events(call[2]))
            try update(call) { view in
                view.interaction.actions.removeAll {
                    events.contains($0.event) && (target == nil || $0.target == target)
                        && (selector == nil || $0.selector == selector)
                }
            }
        }
        members.method("func sendActions(for events: UIControl.Event)") { call in
            let (id, events) = (try view(call), try events(call[0]))
            for action in model[id].interaction.actions where events.contains(action.event) {
                try code.raising { runtime.responders.send(action, from: .view(id)) }
            }
        }
    }

    private func events(_ value: SwiftValue) throws -> [TargetAction.Event] {
        let bits = try value.bits()
        return Self.events.split(separator: " ").enumerated().compactMap {
            bits >> $0 & 1 != 0 ? TargetAction.Event(rawValue: String($1)) : nil
        }
    }

    private func add(_ action: TargetAction, for value: SwiftValue, to call: HostCall) throws {
        try update(call) { view in
            for event in try events(value) {
                let isNew = !view.interaction.actions.contains {
                    ($0.selector, $0.target, $0.event) == (action.selector, action.target, event)
                }
                if isNew {
                    view.interaction.actions.append(
                        TargetAction(action.selector, target: action.target, event: event, origin: action.origin))
                }
            }
        }
    }

    /// The model's targets are responders. A `UIAction` or any other object is kept by `holder`, which passes the action on.
    func action(_ selector: SwiftValue, target: SwiftValue, heldBy holder: SwiftValue, sender: SwiftValue? = nil)
        -> TargetAction?
    {
        guard target.asUnknown == nil,
            let name = selector.selectorName ?? target.asInstance.map({ "handler\($0.serial)" })
        else { return nil }
        if let sender { code[extra: "sender \(name)", of: code.object(of: target) == nil ? holder : target] = sender }
        if target.isNil || code.object(of: target) != nil {
            return TargetAction(name, target: code.object(of: target), origin: code.site.origin)
        }
        code[extra: "target \(name)", of: holder] = target
        return TargetAction(name, target: code.object(of: holder), origin: code.site.origin)
    }

    func deliver(_ selector: String, to receiver: SwiftValue, from view: SwiftValue) throws {
        let target = code[extra: "target \(selector)", of: receiver] ?? receiver
        let sender = code[extra: "sender \(selector)", of: receiver] ?? view
        if let action = target.asInstance, let handler = target["_handler"] {
            try interpreter.setProperty("sender", of: action, to: sender)
            try interpreter.call(handler, [target])
        } else {
            try interpreter.perform(selector: selector, on: target, [sender])
        }
    }

    private func setRecognizers(_ values: [SwiftValue], of owner: SwiftValue) throws {
        let id = try code.view(owner)
        let made = values.compactMap { value -> GestureRecognizer? in
            guard let instance = value.asInstance else { return nil }
            let names = interpreter.ancestorNames(of: instance.type)
            let kind =
                names.lazy.compactMap { name in GestureRecognizer.Kind.allCases.first { $0.className == name } }.first
                ?? .custom
            let actions = (value["_targets"]?.asArray ?? []).compactMap {
                action($0.payload[1], target: $0.payload[0], heldBy: owner, sender: value)
            }
            var recognizer = GestureRecognizer(
                key: instance.recognizerKey, kind: kind, actions: actions, origin: code.site.origin)
            recognizer.isEnabled = value["isEnabled"]?.asBool ?? true
            recognizer.cancelsTouchesInView = value["cancelsTouchesInView"]?.asBool ?? true
            recognizer.numberOfTapsRequired = value["numberOfTapsRequired"]?.asInt ?? 1
            recognizer.numberOfTouchesRequired = value["numberOfTouchesRequired"]?.asInt ?? 1
            recognizer.awaitedKeys = (value["_awaited"]?.asArray ?? []).compactMap {
                $0.asInstance?.recognizerKey
            }
            return recognizer
        }
        model.update(id) {
            $0.interaction.gestureRecognizers =
                $0.interaction.gestureRecognizers.filter { !$0.key.hasPrefix("recognizer") } + made
        }
        code[extra: "gestureRecognizers", of: owner] = .list(values)
    }

    private var prelude: String {
        let all =
            "static let allTouchEvents = Self(rawValue: 0xfff), allEditingEvents = Self(rawValue: 0xf0000), allEvents = Self(rawValue: 0xffffffff)"
        return """
            class UIControl: UIView {
                \(optionSet("Event", Self.events, more: all))
                \(optionSet("State", "highlighted disabled selected focused", more: "static let normal = Self(rawValue: 0)"))
                enum ContentHorizontalAlignment: Int { case center, left, right, fill, leading, trailing }
                enum ContentVerticalAlignment: Int { case center, top, bottom, fill }
                var isSelected = false
                var isHighlighted = false
                lazy var contentHorizontalAlignment = ContentHorizontalAlignment.center
                lazy var contentVerticalAlignment = ContentVerticalAlignment.center
                var state: State { State(rawValue: (isHighlighted ? 1 : 0) + (isEnabled ? 0 : 2) + (isSelected ? 4 : 0)) }
                convenience init(frame: CGRect, primaryAction: UIAction?) {
                    self.init(frame: frame)
                    if let primaryAction { addAction(primaryAction, for: .primaryActionTriggered) }
                }
            }
            class UIAction: NSObject {
                var title: String
                var image: UIImage?
                var sender: Any?
                let _handler: (UIAction) -> Void
                init(
                    title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Any? = nil,
                    discoverabilityTitle: String? = nil, attributes: Any = 0, state: Any = 0, handler: @escaping (UIAction) -> Void
                ) {
                    self.title = title
                    self.image = image
                    _handler = handler
                }
            }
            \(Self.controls)
            \(Self.recognizers)
            """
    }

    private static let controls = """
        class UISwitch: UIControl {
            var isOn = false { didSet { _paint("value", isOn ? 1 : 0) } }
            override init(frame: CGRect) {
                super.init(frame: frame)
                sizeToFit()
            }
            var onTintColor: UIColor? { didSet { _paint("onTint", onTintColor) } }
            func setOn(_ isOn: Bool, animated: Bool) { self.isOn = isOn }
        }
        class UISlider: UIControl {
            var minimumValue: Float = 0, maximumValue: Float = 1
            var value: Float = 0 { didSet { _paint("value", (value - minimumValue) / (maximumValue - minimumValue)) } }
            func setValue(_ value: Float, animated: Bool) { self.value = value }
        }
        class UIStepper: UIControl { var value = 0.0, minimumValue = 0.0, maximumValue = 100.0, stepValue = 1.0 }
        class UIRefreshControl: UIControl { var isRefreshing = false }
        class UIPageControl: UIControl {
            var numberOfPages = 0 { didSet { _setStyle("pages", numberOfPages) } }
            var currentPage = 0 { didSet { _paint("value", currentPage) } }
        }
        class UIPickerView: UIView {
            func reloadAllComponents() {}
            func selectRow(_ row: Int, inComponent: Int, animated: Bool) {}
        }
        enum UIDatePickerStyle: Int { case automatic, wheels, compact, inline }
        class UIDatePicker: UIControl {
            enum Mode: Int { case time, date, dateAndTime, countDownTimer }
            var datePickerMode = Mode.dateAndTime { didSet { _setLook(preferredDatePickerStyle, datePickerMode) } }
            var preferredDatePickerStyle = UIDatePickerStyle.automatic { didSet { _setLook(preferredDatePickerStyle, datePickerMode) } }
        }
        class UISegmentedControl: UIControl {
            static let noSegment = -1
            var _items: [Any] = [] { didSet { _setSegments(_items, apportionsSegmentWidthsByContent) } }
            var apportionsSegmentWidthsByContent = false { didSet { _setSegments(_items, apportionsSegmentWidthsByContent) } }
            var selectedSegmentIndex = -1 { didSet { _paint("value", selectedSegmentIndex) } }
            var numberOfSegments: Int { _items.count }
            convenience init(items: [Any]?) {
                self.init(frame: CGRect.zero)
                _show(items ?? [])
                sizeToFit()
            }
            func _show(_ items: [Any]) { _items = items }
            func insertSegment(withTitle title: String?, at index: Int, animated: Bool) { _items.insert(title ?? "", at: min(index, _items.count)) }
            func insertSegment(with image: UIImage?, at index: Int, animated: Bool) { _items.insert(image ?? "", at: min(index, _items.count)) }
            func insertSegment(action: UIAction, at index: Int, animated: Bool) { insertSegment(withTitle: action.title, at: index, animated: animated) }
            func setTitle(_ title: String?, forSegmentAt index: Int) { _items[index] = title ?? "" }
            func titleForSegment(at index: Int) -> String? { _items[index] as? String }
            func removeAllSegments() { _items = [] }
        }
        class UIProgressView: UIView {
            enum Style: Int { case `default`, bar }
            var progress: Float = 0 { didSet { _paint("value", progress) } }
            convenience init(progressViewStyle style: Style) {
                self.init(frame: CGRect.zero)
                _setStyle(style == .bar ? "bar" : "", 0)
            }
        }
        class UIActivityIndicatorView: UIView {
            enum Style: Int { case whiteLarge, white, gray, medium = 100, large }
            var style = Style.medium { didSet { _look() } }
            var hidesWhenStopped = true { didSet { _look() } }
            var isAnimating = false { didSet { _look() } }
            override init(frame: CGRect) {
                super.init(frame: frame)
                _look()
            }
            init(style: Style) {
                self.style = style
                super.init(frame: CGRect.zero)
                _look()
                sizeToFit()
            }
            func _look() {
                _setStyle(style == .large || style == .whiteLarge ? "large" : "", 0)
                isHidden = hidesWhenStopped && !isAnimating
            }
            func startAnimating() { isAnimating = true }
            func stopAnimating() { isAnimating = false }
        }
        """

    private static let recognizers = """
        class UIGestureRecognizer: NSObject {
            enum State: Int {
                case possible, began, changed, ended, cancelled, failed
                static let recognized = State.ended
            }
            var _targets: [(Any?, Selector)] = [] { didSet { view?._refreshRecognizers() } }
            var isEnabled = true { didSet { view?._refreshRecognizers() } }
            var cancelsTouchesInView = true { didSet { view?._refreshRecognizers() } }
            var view: UIView?
            var state = State.ended
            init(target: Any?, action: Selector?) { if let action { _targets = [(target, action)] } }
            convenience init() { self.init(target: nil, action: nil) }
            func addTarget(_ target: Any, action: Selector) { _targets.append((target, action)) }
            func require(toFail other: UIGestureRecognizer) { _awaited.append(other) }
            var _awaited: [UIGestureRecognizer] = [] { didSet { view?._refreshRecognizers() } }
            var numberOfTouchesRequired = 1 { didSet { view?._refreshRecognizers() } }
            var delegate: UIGestureRecognizerDelegate?
        }
        class UITapGestureRecognizer: UIGestureRecognizer { var numberOfTapsRequired = 1 { didSet { view?._refreshRecognizers() } } }
        class UILongPressGestureRecognizer: UIGestureRecognizer {}
        class UIPanGestureRecognizer: UIGestureRecognizer {}
        class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {}
        class UISwipeGestureRecognizer: UIGestureRecognizer {}
        class UIPinchGestureRecognizer: UIGestureRecognizer {}
        class UIRotationGestureRecognizer: UIGestureRecognizer {}
        protocol UIGestureRecognizerDelegate {}
        extension UIView {
            func _refreshRecognizers() { let all = gestureRecognizers; gestureRecognizers = all }
            func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
                recognizer.view?.removeGestureRecognizer(recognizer)
                recognizer.view = self
                gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
            }
            func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
                gestureRecognizers = gestureRecognizers?.filter { $0 !== recognizer }
            }
        }
        """
}
