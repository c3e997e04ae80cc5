import LayoutDiagnostics
import ProjectFiles
import UIModel

extension Finding {
    /// As a compiler prints it, so that editors and CI logs link to the line.
    package var compilerLines: [String] {
        let place = origin.flatMap { origin in origin.file.map { "\($0):\(origin.line): " } } ?? ""
        return ["\(place)\(severity.rawValue): \(message) [\(rule)]"] + detailLines
    }

    /// For the prompt, where the file is known.
    package var promptLines: [String] {
        ["\(rule): \(message)" + (origin.map { "  \($0.text)" } ?? "")] + detailLines
    }

    /// All but the first line.
    package var detailLines: [String] {
        var lines = whereabouts?.text.map { ["  \($0)"] } ?? []
        // A finding from a sweep is read in a log, where the lines that add nothing only hide the others.
        if whereabouts != nil, case .conflict(let conflict) = working {
            lines += conflict.foldedSumLines
        } else {
            lines += workingLines
        }
        lines += notes.map { "  \($0)" }
        if !mergedSubjects.isEmpty {
            lines.append("  the same fault shows in \(counted(mergedSubjects.count, "more place"))")
        }
        if !doubts.isEmpty { lines.append("  not certain: \(doubts.joined(separator: "; "))") }
        lines += fixes.isEmpty ? ["  advice: \(advice)"] : fixes.lines
        if let (fix, objection) = rejected {
            lines.append("  tried: \(fix.commands.joined(separator: "; ")), but \(objection)")
        }
        lines += whyLeft.enumerated().map { ($0 == 0 ? "  not fixed: " : "  ") + $1 }
        return lines + (whereabouts.map { ["  open: \($0.commandLine)"] } ?? [])
    }

    var workingLines: [String] {
        switch working {
        case .conflict(let conflict): conflict.sumLines
        // The message has said the value already.
        case .value(let value): Array(value.lines.dropFirst())
        case nil: []
        }
    }
}

extension Whereabouts {
    var text: String? {
        scene.map { "in \($0.name), on \(conditions.prefix(1).joined())" }.map {
            conditions.count > 1 ? "\($0); also on \(listed(Array(conditions.dropFirst()), limit: 3))" : $0
        }
    }

    /// For a POSIX shell.
    package var commandLine: String {
        "uidb" + commands.map { " -o \($0.quotedForShell)" }.joined()
    }
}
