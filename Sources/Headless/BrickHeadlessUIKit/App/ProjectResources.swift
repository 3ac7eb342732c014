import BrickLayers
import Foundation

// What the host of bricks asks for that a phone would have in its bundle, or get from the network.

extension UINib {
    package static func exists(named name: String, in bundle: Bundle) -> Bool {
        NibLoader(named: name + ".xib", in: bundle) != nil
    }
}

extension UIImage {
    /// The tool finds it as it finds a brick's, so a remote one is its fixture.
    package static func showing(_ image: BrickImage) -> UIImage { UIImage(brick: image) }
}
