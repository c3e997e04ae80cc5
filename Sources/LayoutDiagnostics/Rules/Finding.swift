import ProjectFiles
import UIModel

/// A problem, explained.
package struct Finding: Sendable {
    package enum Severity: String, Sendable {
        case error, warning
    }

    /// The sum behind the message.
    package enum Working: Sendable {
        case conflict(ConflictExplanation)
        case value(ValueExplanation)
    }

    /// What is the same about a finding whatever its wording, its numbers and its line.
    package struct Fingerprint: Hashable, Sendable {
        package var rule: String
        package var subject: String

        package init(rule: String, subject: String) {
            self.rule = rule
            self.subject = subject
        }
    }

    package let rule: String
    package let culprits: Culprits
    package var origin: Origin?
    /// The reason, in numbers.
    package var message: String
    package var working: Working?
    package var notes: [String] = []
    /// The estimates and unseen code that it rests on. Any of them makes it a warning.
    package var doubts: [String] = []
    package var fixes: [Fix] = []
    /// The best fix, where every one was found to do harm, and what harm.
    package var rejected: (fix: Fix, objection: String)?
    /// Why `--fix` did not mend it. Lines after the first are Swift to paste.
    package var whyLeft: [String] = []
    /// What to do where no command could be shown to clear it.
    package var advice: String
    /// What it shares with other findings of the same fault, such as the stack that squeezes them all.
    var fault: String?
    /// The subjects of those that have been merged into it. A baseline that holds any of them hides it.
    package private(set) var mergedSubjects: [String] = []
    /// Set by whoever checks a file.
    package var whereabouts: Whereabouts?

    /// The ids of what is at fault. Baselines hold it, so a rule must not change how it is made.
    package var subject: String { culprits.subject }
    package var severity: Severity { doubts.isEmpty ? .error : .warning }
    package var fingerprint: Fingerprint { Fingerprint(rule: rule, subject: subject) }

    /// With those of the findings that have been merged into it.
    package var fingerprints: [Fingerprint] {
        ([subject] + mergedSubjects).map { Fingerprint(rule: rule, subject: $0) }
    }

    package func isSameFault(as other: Finding) -> Bool {
        rule == other.rule
            && (subject == other.subject || mergedSubjects.contains(other.subject)
                || fault != nil && fault == other.fault)
    }

    package mutating func merge(_ other: Finding) {
        mergedSubjects += ([other.subject] + other.mergedSubjects).filter {
            $0 != subject && !mergedSubjects.contains($0)
        }
    }

    init(_ rule: CheckRule, _ culprits: Culprits, at origin: Origin?, _ message: String, advice: String) {
        self.rule = rule.name
        self.culprits = culprits
        self.origin = origin
        self.message = message
        self.advice = advice
    }
}

/// Where in a sweep a finding shows.
package struct Whereabouts: Sendable {
    package var scene: (id: String, name: String)?
    /// Such as `iphone-se-3 landscape`. The message's numbers are those of the first.
    package var conditions: [String]
    /// The commands that show it at the prompt.
    package var commands: [String]

    package init(scene: (id: String, name: String)?, conditions: [String], commands: [String]) {
        self.scene = scene
        self.conditions = conditions
        self.commands = commands
    }
}
