import SwiftInterpreter
import Testing

struct HostTests {
    @Test func aHostClassCanBeSubclassedAndCallsDown() throws {
        let machine = Machine(
            project: """
                class Panel: Box {
                    override init(width: CGFloat) {
                        super.init(width: width + 1)
                        assemble()
                    }
                    func assemble() {}
                }
                final class Receipt: Panel {
                    let total = Box()
                    override func assemble() { add(total) }
                    override func preferredWidth() -> CGFloat { super.preferredWidth() / 4 }
                }
                """)
        #expect(try machine.run("print(Receipt().width, Receipt(width: 1 / 2).width)") == "1.0 1.5")
        #expect(machine.added == 2)
        let receipt = try machine.interpreter.run("Receipt()")
        #expect(try machine.interpreter.callMethod("preferredWidth", on: receipt)?.asDouble == 2.5)
    }

    @Test func aTypeArgumentMakesAHostObject() throws {
        let machine = Machine(project: "class Screen<Root: Box> { lazy var root = Root() }\nfinal class Page: Box {}")
        #expect(try machine.run("let root = Screen<Page>().root; print(type(of: root), root.width)") == "Page 0.0")
    }

    @Test func anExtensionGivesAHostPropertyItsImplicitMembers() throws {
        let machine = Machine(project: "extension CGFloat { static let gutter: CGFloat = 12 }")
        #expect(try machine.run("print(Box().then { $0.width = -.gutter * 2 }.width)") == "-24.0")
    }

    @Test func aProtocolsPrivateMemberDoesNotHideAClassMember() throws {
        let machine = Machine(
            project: """
                protocol Item { var box: Box { get } }
                extension Item {
                    private var width: CGFloat { box.width + 1 }
                    var padded: CGFloat { width }
                }
                extension Box: Item { var box: Box { self } }
                """)
        #expect(try machine.run("print(Box(width: 2).padded)") == "3.0")
    }

    @Test func anActionIsSentByItsSelector() throws {
        let machine = Machine(
            project: """
                final class Target: NSObject {
                    var action: Selector { #selector(tapped(_:)) }
                    @objc private func tapped(_ sender: Box) { print(sender.width) }
                }
                """)
        let selector = try #require(machine.interpreter.run("Target().action").selectorName)
        let (target, sender) = (try machine.interpreter.run("Target()"), try machine.interpreter.run("Box(width: 3)"))
        try machine.interpreter.perform(selector: selector, on: target, [sender])
        #expect((selector, machine.output) == ("tapped:", "3.0\n"))
    }

    @Test func queuedWorkWaitsToBeDrainedAndADelayOrdersIt() throws {
        let machine = Machine()
        try machine.run(
            """
            DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(500)) { print("late") }
            Task { @MainActor in print("task") }
            DispatchQueue.main.async { print("async") }
            print("now")
            """)
        try machine.interpreter.drainQueue()
        #expect(machine.output == "now\ntask\nasync\n")
        try machine.interpreter.drainQueue(within: 1)
        #expect(machine.output.hasSuffix("late\n"))
    }

    @Test func aPublishedPropertyDeliversItsCurrentValueAtOnce() throws {
        let machine = Machine(project: "final class Model { @Published var title = \"a\" }")
        let output = try machine.run(
            """
            let model = Model()
            var bag = Set<AnyCancellable>()
            model.$title.removeDuplicates().receive(on: RunLoop.main).sink { print($0) }.store(in: &bag)
            for title in ["a", "b"] { model.title = title }
            """)
        #expect(output == "a\nb")
    }

    @Test func anAssociatedObjectStaysWithItsOwner() throws {
        let machine = Machine(
            project: """
                private var noteKey = 0
                extension Box {
                    var note: String? {
                        get { objc_getAssociatedObject(self, &noteKey) as? String }
                        set { objc_setAssociatedObject(self, &noteKey, newValue, .OBJC_ASSOCIATION_RETAIN) }
                    }
                }
                """)
        #expect(try machine.run("let box = Box(); box.note = \"a\"; print(box.note!, Box().note == nil)") == "a true")
    }

    @Test func aLaterSnippetReplacesADeclaration() throws {
        let machine = Machine()
        try machine.run("let size = 1; func twice() -> Int { size * 2 }")
        #expect(try machine.run("let size = 4; print(twice())") == "8")
    }

    @Test func changesToTheHeapCanBeUndoneAndRedone() throws {
        let machine = Machine(project: "final class Cart { static var made = 0; var items = [1]; lazy var tag = 5 }")
        try machine.run("let cart = Cart(); var names = [\"a\": 1]")
        var changes: [any HeapChange] = []
        machine.interpreter.onChange = { changes.append($0) }
        machine.interpreter.checkpoint()
        try machine.run("cart.items.append(2); cart.tag += 1; names[\"a\"] = nil; Cart.made = 7; let extra = 1")
        machine.interpreter.onChange = nil
        let show = "print(cart.items, cart.tag, names, Cart.made)"
        for change in changes.reversed() { change.swap() }
        #expect(try machine.run(show) == "[1] 5 [\"a\": 1] 0")
        #expect(!machine.interpreter.declaresGlobal("extra"))
        for change in changes { change.swap() }
        #expect(try machine.run(show) == "[1, 2] 6 [:] 7")
    }
}
