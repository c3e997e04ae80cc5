import UIModel

/// UIKit's rules of size and place, each a small type that only reads the model.
extension Model {
    package var sizing: ContentSizing { ContentSizing(model: self) }
    package var geometry: ViewGeometry { ViewGeometry(model: self) }
    package var barGeometry: BarGeometry { BarGeometry(model: self) }
    package var systemFrames: SystemFrames { SystemFrames(model: self) }
}
