/// In place of pixels, a picture is a description of the views that were drawn.
@MainActor private var drawn: String = ""

public final class CGContext {}

open class UIGraphicsImageRendererFormat: NSObject {
    public enum Range: Sendable { case unspecified, automatic, extended, standard }

    open var scale: CGFloat = 3
    open var preferredRange: Range = .automatic
}

open class UIGraphicsImageRendererContext: NSObject {
    open var cgContext: CGContext { CGContext() }
}

open class UIGraphicsImageRenderer: NSObject {
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat) {}

    /// UIKit's isn't tied to the main actor.
    @MainActor open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        drawn = ""
        actions(UIGraphicsImageRendererContext())
        return UIImage(drawing: drawn)
    }
}

extension UIImage {
    public func pngData() -> Data? { Data(standInName.utf8) }
    @MainActor public func draw(at point: CGPoint) { drawn += standInName }
}

extension CALayer {
    public func render(in ctx: CGContext) {}
}

extension UIView {
    public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        for case let label as UILabel in standInAll {
            drawn += "\(label.text ?? label.attributedText?.string ?? "") \(label.traitCollection.userInterfaceStyle)"
        }
        return true
    }
}

extension UIViewController {
    public var additionalSafeAreaInsets: UIEdgeInsets {
        get { attachments["standInInsets"] as? UIEdgeInsets ?? .zero }
        set { attachments["standInInsets"] = newValue as AnyObject }
    }
}
