import ProjectFiles
import UIModel

/// From words to objects: a name, an outlet, an Interface Builder id, an address, or a path such as `title.superview`.
extension Session {
    func object(_ word: Word) throws(Refusal) -> Object {
        if let named = model.names[word.text] { return named }
        // A name may itself hold dots, so the longest leading part that is one starts the path.
        let parts = word.text.split(separator: ".", omittingEmptySubsequences: false)
        for count in (1...min(parts.count, 8)).reversed() {
            var path = parts[..<count].joined(separator: ".")
            guard var object = object(called: path) else { continue }
            for step in parts[count...] {
                guard let next = try follow(step, from: object, word: word) else {
                    throw word.refusal("\(path).\(step) is nil")
                }
                (object, path) = (next, path + "." + step)
            }
            return object
        }
        let name = String(parts[0])
        throw word.refusal("there is nothing named '\(name)'").suggesting(name, among: model.names.keys)
    }

    /// A controller stands for its view, which this loads.
    func view(_ word: Word) throws(Refusal) -> ViewID {
        switch try object(word) {
        case .view(let id): id
        case .controller(let id): try runtime.lifecycle.loadView(of: id)
        case let other: throw mismatch(word, is: other, not: "a view")
        }
    }

    func controller(_ word: Word) throws(Refusal) -> ControllerID {
        let object = try object(word)
        guard case .controller(let id) = object else { throw mismatch(word, is: object, not: "a view controller") }
        return id
    }

    func constraint(_ word: Word) throws(Refusal) -> ConstraintID {
        let object = try object(word)
        guard case .constraint(let id) = object else { throw mismatch(word, is: object, not: "a constraint") }
        return id
    }

    /// A view or a guide.
    func item(_ word: Word) throws(Refusal) -> Item {
        if let item = Item(try object(word)) { return item }
        return .view(try view(word))
    }

    /// A name for something new, which must not read as a number, an address or part of a constraint.
    func newName(_ word: Word) throws(Refusal) -> String {
        guard let first = word.text.unicodeScalars.first, first.properties.isAlphabetic || first == "_",
            word.text.utf8.allSatisfy({ $0.isLetter || $0.isDigit })
                || word.text.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" })
        else {
            throw word.refusal(
                "'\(word.text)' cannot be a name",
                notes: ["start with a letter, and go on with letters, digits, _ and -"])
        }
        return word.text
    }

    func object(called name: String) -> Object? {
        if let named = model.names[name] { return named }
        return name.hasPrefix("0x") ? UInt64(name.dropFirst(2), radix: 16).flatMap(model.object) : nil
    }

    private func follow(_ step: Substring, from object: Object, word: Word) throws(Refusal) -> Object? {
        let steps = PathStep.steps(from: object)
        let name = String(step.prefix { $0 != "[" && $0 != "?" && $0 != "!" })
        guard let known = steps.first(where: { $0.names.contains(name) }) else {
            throw word.refusal("\(model.name(of: object)) has no '\(name)'").suggesting(
                name, among: steps.flatMap(\.names))
        }
        let objects = try known.follow(runtime)
        guard known.isList else { return objects.first }
        guard let index = Int(step.dropFirst(name.count + 1).dropLast()), step.hasSuffix("]") else {
            throw word.refusal("\(name) is a list: choose one, as in \(name)[0]")
        }
        guard objects.indices.contains(index) else {
            throw word.refusal(
                "\(model.name(of: object)) has \(objects.count) in \(name), so there is none at \(index)")
        }
        return objects[index]
    }

    private func mismatch(_ word: Word, is object: Object, not expected: String) -> Refusal {
        word.refusal("'\(word.text)' is \(model.description(of: object)), not \(expected)")
    }
}
