import Foundation
import InterfaceBuilder
import ProjectFiles
import Testing
import UIModel

struct EncodingTests {
    /// Foundation's parser traps on this on Linux, so it must never get that far.
    @Test func aStoryboardWithANameThatIsNotUTF8IsRefusedAtItsLine() {
        let data = Data("<document>\n<vie".utf8) + [0xff] + Data("w/>\n</document>".utf8)
        #expect(throws: Refusal("the file is not valid UTF-8", at: Origin(file: "A.xib", line: 2))) {
            try InterfaceBuilderDocument(data, path: "A.xib")
        }
    }
}
