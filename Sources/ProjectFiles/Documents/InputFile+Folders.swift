import Foundation

extension InputFile {
    /// The files with one of the extensions in a folder and below it, in order, leaving out hidden ones and `folders`,
    /// which are names or extensions.
    /// Any other path stands for itself.
    package static func paths(in path: String, extensions: [String], skipping folders: Set<String> = []) -> [String] {
        guard isFolder(path), let entries = FileManager.default.enumerator(atPath: path) else { return [path] }
        var found: [String] = []
        while let entry = entries.nextObject() as? String {
            let (url, full) = (URL(fileURLWithPath: entry), path.hasSuffix("/") ? path + entry : "\(path)/\(entry)")
            if url.lastPathComponent.hasPrefix(".") || folders.contains(url.lastPathComponent)
                || folders.contains("." + url.pathExtension)
            {
                if isFolder(full) { entries.skipDescendants() }
            } else if extensions.contains(url.pathExtension), !isSpecial(full) {
                found.append(full)
            }
        }
        return found.sorted()
    }

    /// Whether the path leads to something other than a regular file. A search passes over these: a pipe would hang it.
    package static func isSpecial(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && !status.isRegular
    }

    package static func isRegular(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.isRegular
    }

    /// The paths of what lies in the folder itself, in order.
    package static func entries(of folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted().map { "\(folder)/\($0)" }
    }

    /// The contents of a file that a search found, and that the user did not name.
    package static func data(found path: String) throws(Refusal) -> Data {
        guard !isSpecial(path) else { throw Refusal("this is not a regular file", at: Origin(file: path, line: 0)) }
        return try data(at: path)
    }

    package static func isFolder(_ path: String) -> Bool {
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
    }

    /// The absolute path with no link in it, by which two names of one file are alike.
    package static func realPath(of path: String) -> String {
        URL(fileURLWithPath: path).absoluteURL.resolvingSymlinksInPath().path
    }

    /// The absolute path of the folder that holds the file.
    package static func folder(of path: String) -> String {
        URL(fileURLWithPath: path).absoluteURL.deletingLastPathComponent().resolvingSymlinksInPath().path
    }
}
