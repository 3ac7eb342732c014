import BrickControls
import Foundation

@MainActor @preconcurrency open class UIVisualEffect: NSObject {
    var brick: BrickVisualEffect? { nil }
}

open class UIBlurEffect: UIVisualEffect {
    /// It lists its cases in the kit's order.
    public enum Style: Int, Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight,
            systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
            systemChromeMaterialDark
    }

    fileprivate let style: BrickBlurStyle

    public init(style: Style) { self.style = BrickBlurStyle.allCases[style.rawValue] }

    override var brick: BrickVisualEffect? { .blur(style) }
}

/// It lists its cases in the kit's order.
public enum UIVibrancyEffectStyle: Int, Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

open class UIVibrancyEffect: UIVisualEffect {
    private let effect: BrickVisualEffect

    public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {
        effect = .vibrancy(BrickVibrancyStyle.allCases[style.rawValue], on: blurEffect.style)
    }

    override var brick: BrickVisualEffect? { effect }
}

@available(iOS 26, *)
open class UIGlassEffect: UIVisualEffect {
    public enum Style: Int, Sendable {
        case regular, clear
    }

    open var tintColor: UIColor?
    open var isInteractive: Bool = false
    private let style: Style

    public init(style: Style = .regular) { self.style = style }

    override var brick: BrickVisualEffect? {
        .glass(BrickGlassStyle.allCases[style.rawValue], tint: tintColor?.brick(under: .current))
    }
}

open class UIVisualEffectView: UIView {
    open var effect: UIVisualEffect?
    public let contentView: UIView = UIView()

    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
    }

    public override convenience init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func prepareStandardState() {
        contentView.frame = bounds
        contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insert(contentView, at: 0)
    }

    override var control: (any Control)? {
        var control = VisualEffectControl()
        control.effect = effect?.brick
        return control
    }
}
