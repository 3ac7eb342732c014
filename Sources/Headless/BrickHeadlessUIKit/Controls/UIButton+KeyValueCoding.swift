import Foundation

extension UIButton {
    /// Apps set these properties by name, as Swift warns of each use of them since iOS 15. False for any other.
    func take(_ value: Any?, forKey key: String) -> Bool {
        switch (key, value) {
        case ("contentEdgeInsets", let insets as UIEdgeInsets): contentEdgeInsets = insets
        case ("titleEdgeInsets", let insets as UIEdgeInsets): titleEdgeInsets = insets
        case ("imageEdgeInsets", let insets as UIEdgeInsets): imageEdgeInsets = insets
        case ("adjustsImageWhenHighlighted", let flag as Bool): adjustsImageWhenHighlighted = flag
        case ("adjustsImageWhenDisabled", let flag as Bool): adjustsImageWhenDisabled = flag
        case ("reversesTitleShadowWhenHighlighted", let flag as Bool): reversesTitleShadowWhenHighlighted = flag
        // Its glow shows only under a finger.
        case ("showsTouchWhenHighlighted", is Bool): break
        default: return false
        }
        return true
    }
}
