import ProjectFiles
import UIModel

extension Command {
    static let expressionCommands = [printValue, printObject, expression, assertion]

    private static let printValue = evaluating(
        "p", summary: "Print an expression's value, and keep it as $0, $1 and so on.",
        details: """
            An expression starts from a name, an outlet, an Interface Builder id or an address, and goes on with \
            UIKit's properties. Tab after a dot lists them. Put a name in backticks if it holds spaces or is a number.

              title.frame.maxY     card.subviews[0].isHidden     k1.constant     root.state
              app.keyWindow        device.horizontalSizeClass    title.frameInWindow

            A view or guide also has its anchors, such as `width`, `x`, `top` and `centerY`. Like `frame`, they are in \
            the superview's coordinates, and a view's are rounded to pixels. A value that is ambiguous or estimated says so.

            The operators are + - * /, == != < <= > >=, && || !, `contains` and `is`. Values are written as they are \
            printed: 12.5, "Hi", true, nil, .vertical, (10,20), (0,0,60,20), 60x20 and [a,b]. A list has \
            `count`, `first`, `last`, `map`, `filter` and `allSatisfy`, and beside a number it stands for its count.

              conflicts              for each conflict, the constraint that UIKit breaks
              ambiguities            the views and guides whose layout is ambiguous
              hittest(X, Y[, VIEW])  the view that a touch reaches, or nil
              chain(RESPONDER)       the responder chain, from the responder itself
              abs, min, max, round, floor, ceil
            """,
        example: ["p root.view.frame", "p root.view.safeAreaInsets.top + 8", "p window.subviews.map { $0.frame }"])

    private static let printObject = evaluating(
        "po", summary: "Print an expression's value as UIKit describes it.",
        details: """
            Views and constraints are printed as in Xcode's console, and their addresses work as names. The exception \
            is a constraint that UIKit makes for itself, from a mask, an intrinsic size or a stack view. `help p` \
            describes expressions.
            """,
        example: ["po root.view", "po [UIViewController _printHierarchy]", "po root.view.hasAmbiguousLayout"],
        describes: true)

    private static let expression = evaluating(
        "expression", summary: "Evaluate a line of Swift or Objective-C, as typed into LLDB.",
        details: """
            It takes statements and declarations too, and goes on over several lines while a bracket is open. A line of \
            Swift that is no command needs no word before it. Options end with `--`. Objective-C's messages and casts, and \
            `unsafeBitCast`, are understood in any language. `help p` describes expressions.

            `undo` takes back what it did, to views and to variables alike.
            """,
        options: lldbOptions,
        example: [
            "expr -l objc -O -- [[UIWindow keyWindow] recursiveDescription]", "expr root.view.alpha = 0.5",
        ])

    private static let assertion = Command(
        "assert", summary: "Fail unless a condition holds.",
        details: """
            It prints nothing when the condition holds, and both sides when it does not. It changes nothing. `help p` \
            describes expressions.

            Numbers within \(Evaluator.defaultTolerance.text) of each other are equal. End the line with `within N` \
            for another tolerance: 0.5 allows for rounding to pixels, and 0 for nothing.

            It fails whenever it reads a value that layout leaves ambiguous, since UIKit might choose another. The \
            rest of that view's frame can still be tested.

              assert title.frame == (16, 67, 120, 20.33)
              assert conflicts == 0 && !title.hasAmbiguousLayout
              assert hittest(10, 20) == button
              assert chain(button) contains root
            """,
        arguments: [Argument("CONDITION", .expression)],
        example: ["assert root.view.frame == (0, 0, 393, 852)", "assert root.view.centerX == 196 within 0.5"],
        traits: [.needsLayout, .takesRawText]
    ) { session, call in
        try Assertion(call.rawText, in: session).check()
        return Reply()
    }

    private static let lldbOptions = [
        Option("language", short: "l", Argument("LANGUAGE", .cases(Language.self)), help: "Any will do for any line."),
        Option("object-description", short: "O", help: "Print the value as `po` does. -o works too."),
    ]

    private enum Language: String, CaseIterable {
        case swift, objc, c
        case objcPlusPlus = "objc++"
        case objectiveC = "objective-c"
        case objectiveCPlusPlus = "objective-c++"
    }

    private static func evaluating(
        _ name: String, summary: String, details: String, options: [Option] = [], example: [String],
        describes: Bool = false
    ) -> Command {
        Command(
            name, summary: summary, details: details, arguments: [Argument("EXPRESSION", .expression)],
            options: options, example: example, traits: [.inspects, .takesRawText]
        ) { session, call in
            let (flags, text) = try splitOptions(from: call.rawText, of: name)
            _ = try flags[option: "language"]?.choice("a language") as Language?
            return try session.evaluate(text, describes: describes || flags.has("object-description"))
        }
    }

    /// As in LLDB, a leading dash starts options only if `--` ends them. Otherwise it is a minus.
    private static func splitOptions(from text: Word, of name: String) throws -> (flags: Invocation, expression: Word) {
        // Padding keeps each word's span where it is in the whole line.
        let padding = String(repeating: " ", count: text.span.lowerBound)
        var (scanner, flags, expression) = (WordScanner(padding + text.text), "", text)
        while text.text.hasPrefix("-"), let word = try? scanner.next() {
            guard word.text == "--" else { continue }
            flags = String(decoding: text.text.utf8.prefix(word.span.lowerBound - text.span.lowerBound), as: UTF8.self)
            expression = scanner.rest()
            break
        }
        if flags.isEmpty, let flag = ["-l ", "-O ", "-o "].first(where: text.text.hasPrefix) {
            throw Refusal(
                "options must end with --, as in '\(name) -l objc -O -- EXPRESSION'",
                span: text.span.prefix(flag.count - 1))
        }
        scanner = WordScanner(padding + flags.replacing("-o ", with: "-O "))
        let declaration = Command(name, summary: "", options: lldbOptions, example: []) { _, _ in Reply() }
        return (try Invocation(declaration, from: &scanner), expression)
    }
}
