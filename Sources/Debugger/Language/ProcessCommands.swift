import ProjectFiles
import UIModel

/// The commands of LLDB and Chisel that need a running process. They are known, so that none is called a typing
/// mistake, and so that a short one such as `v` or `dis` is not taken for the start of one of ours.
enum ProcessCommands {
    private static let groups: [(names: String, advice: String?)] = [
        ("r run process attach detach kill target platform", "'open FILE' loads a storyboard, a xib, a log or a dump"),
        ("v var vo pivar pinternals pproperties", "'p' and 'po' print a property; 'view' is the command for views"),
        ("f fr frame t thread", "the stack here is the responder chain: try 'bt', 'up' and 'down'"),
        ("s step si stepi ni nexti finish j jump", "'next' walks the responder chain, and 'continue' resumes a script"),
        ("di dis disassemble", "to dismiss a controller, type 'dismiss'"),
        ("findinstances", "'fv' and 'fvc' find views and controllers by class"),
        ("wivar", "'watchpoint set' watches a property"),
        ("bmessage binside rbreak", "'breakpoint set' stops at a lifecycle callback"),
        ("alamborder alamunborder", "'visualize' marks every ambiguous view, and 'paltrace' lists them"),
        ("fa11y", "'pa11y' prints the accessibility labels, and 'tap' takes one"),
        ("setinput", "'settext VIEW TEXT' sets a field's text"),
        ("bdisable benable", "'breakpoint disable' and 'breakpoint enable' take numbers"),
        ("panim uikit psjson pcomponents dcomponents rcomponents xdebug xtree xobject xnoid", nil),
        ("x memory register image l list source script type language plugin", nil),
        ("slowanim unslowanim flicker vs pmethods pblock pinvocation pcalayer pcells ptv pdata pjson pcurl", nil),
        ("pbundlepath pdocspath pkp eobjc eswift poobjc poswift heapfrom sequence zzz copy mask unmask", nil),
    ]

    static let names = Set(groups.flatMap { $0.names.split(separator: " ").map(String.init) })

    static func refusal(for word: Word) -> Refusal? {
        guard let group = groups.first(where: { $0.names.split(separator: " ").contains(word.text[...]) }) else {
            return nil
        }
        return word.refusal(
            "'\(word.text)' needs a running process, and uidb works on a model of the app",
            notes: group.advice.map { [$0] } ?? [])
    }
}
