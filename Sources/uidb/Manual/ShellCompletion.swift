import Debugger
import UIModel

/// Completion of the tool's own command line.
enum ShellCompletion {
    static var bash: String {
        let words = Subcommand.all.compactMap(\.word)
        let cases = (Subcommand.all + [.debug]).map { subcommand in
            let values = subcommand.options.compactMap { option in
                option.value.map {
                    "            \(spellings(of: option).joined(separator: "|"))) \(bash($0.kind)) ;;\n"
                }
            }
            return """
                    \(subcommand.word ?? "*"))
                        options="\(subcommand.options.map { "--\($0.name)" }.joined(separator: " "))"
                        case $previous in
                \(values.joined())            *) \(bash(subcommand.arguments.last?.kind ?? .free)) ;;
                        esac ;;
                """
        }
        return """
            _uidb() {
                local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} options= words= files= line head=
                # Bash makes the = of --option=value a word of its own, unless COMP_WORDBREAKS lacks it.
                if [[ $word == = ]]; then
                    word=
                elif [[ $previous == = ]]; then
                    previous=${COMP_WORDS[COMP_CWORD-2]}
                elif [[ $word == --*=* ]]; then
                    previous=${word%%=*} head=${word%%=*}= word=${word#*=}
                fi
                case ${COMP_WORDS[1]} in
            \(cases.joined(separator: "\n"))
                esac
                if ((COMP_CWORD == 1)); then words="\(words.joined(separator: " "))" files=1; fi
                if [[ $word == -* ]]; then words=$options files=; fi
                if [[ ! $files && $word == *,* ]]; then head+=${word%,*}, word=${word##*,}; fi
                COMPREPLY=($(compgen -P "$head" -W "$words" -- "$word"))
                if [[ $files ]]; then
                    while IFS= read -r line; do COMPREPLY+=("$head$line"); done < <(compgen -f -- "$word")
                fi
            }
            complete -o filenames -F _uidb uidb
            """
    }

    static var zsh: String {
        let cases = Subcommand.all.map { subcommand in
            """
            \(subcommand.word ?? ""))
                shift words
                ((CURRENT--))
                \(zshArguments(of: subcommand)) ;;
            """
        }
        let summaries = Subcommand.all.map { quoted("\($0.word ?? ""):\($0.summary)") }
        return """
            #compdef uidb
            local -a subcommands=(
                \(summaries.joined(separator: "\n    "))
            )
            ((CURRENT == 2)) && _describe subcommand subcommands
            case ${${words[1,CURRENT-1]}[2]} in
            \(cases.joined(separator: "\n"))
            *)
                \(zshArguments(of: .debug)) ;;
            esac
            """
    }

    private static func spellings(of option: Option) -> [String] {
        (option.short.map { ["-\($0)"] } ?? []) + ["--\(option.name)"]
    }

    private static func bash(_ kind: ValueKind) -> String {
        switch kind {
        case .path: "files=1"
        case .choice(let words): "words=\(quoted(words.joined(separator: " ")))"
        default: ":"
        }
    }

    private static func zshArguments(of subcommand: Subcommand) -> String {
        let options = subcommand.options.flatMap { option in
            let help = option.help.replacing("[", with: "\\[").replacing("]", with: "\\]")
            // An option with a value may repeat, as -o does.
            let (repeats, value) = option.value.map { ("*", zsh($0)) } ?? ("", "")
            return spellings(of: option).map {
                "\(repeats)\($0)\($0.hasPrefix("--") && !value.isEmpty ? "=" : "")[\(help)]\(value)"
            }
        }
        let arguments = subcommand.arguments.map { ($0.isVariadic ? "*" : "") + zsh($0) }
        return (["_arguments -s"] + (options + arguments).map(quoted)).joined(separator: " \\\n        ")
    }

    private static func zsh(_ argument: Argument) -> String {
        let action =
            switch argument.kind {
            case .path: "_files"
            case .choice(let words): "_sequence compadd - \(words.joined(separator: " "))"
            default: " "
            }
        return ":\(argument.name.replacing(":", with: "\\:")):\(action)"
    }

    private static func quoted(_ text: String) -> String { text.quotedForShell }
}
