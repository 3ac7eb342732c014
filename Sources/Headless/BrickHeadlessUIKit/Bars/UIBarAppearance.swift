import Foundation

@MainActor @preconcurrency open class UIBarAppearance: NSObject {
    open var backgroundColor: UIColor?
    open var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: .systemChromeMaterial)
    open var backgroundImage: UIImage?
    open var shadowColor: UIColor? = .separator
    open var shadowImage: UIImage? {
        didSet { if shadowImage?.brick != nil { HeadlessApp.warn("a bar's shadow image is left out") } }
    }

    public override init() {}

    open func configureWithDefaultBackground() {
        configure(color: nil, effect: UIBlurEffect(style: .systemChromeMaterial), shadow: .separator)
    }
    open func configureWithOpaqueBackground() { configure(color: .systemBackground, effect: nil, shadow: .separator) }
    open func configureWithTransparentBackground() { configure(color: nil, effect: nil, shadow: nil) }

    private func configure(color: UIColor?, effect: UIBlurEffect?, shadow: UIColor?) {
        backgroundColor = color
        backgroundEffect = effect
        backgroundImage = nil
        shadowColor = shadow
    }

    static var transparent: UINavigationBarAppearance {
        let appearance = UINavigationBarAppearance()
        appearance.configureWithTransparentBackground()
        return appearance
    }
}

open class UINavigationBarAppearance: UIBarAppearance {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    open var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    open private(set) var backIndicatorImage: UIImage?

    open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) { backIndicatorImage = image }

    var stylesButtons: Bool {
        backIndicatorImage != nil
            || [buttonAppearance, doneButtonAppearance, backButtonAppearance].contains(where: \.isChanged)
    }
}

open class UITabBarAppearance: UIBarAppearance {
    open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

open class UIToolbarAppearance: UIBarAppearance {}

/// What lies behind a bar's items.
final class BarBackgroundView: UIView {
    private let effect: UIVisualEffectView = UIVisualEffectView()
    private let fill: UIImageView = UIImageView()
    private let line: UIView = UIView()

    override func prepareStandardState() {
        isUserInteractionEnabled = false
        for part in [effect, fill, line] { addSubview(part) }
    }

    func show(_ appearance: UIBarAppearance, in frame: CGRect) {
        self.frame = frame
        effect.effect = appearance.backgroundEffect
        effect.frame = bounds
        fill.backgroundColor = appearance.backgroundColor
        fill.image = appearance.backgroundImage
        fill.frame = bounds
        line.backgroundColor = appearance.shadowColor
        line.frame = CGRect(x: 0, y: bounds.height, width: bounds.width, height: 1 / traitCollection.displayScale)
    }
}
