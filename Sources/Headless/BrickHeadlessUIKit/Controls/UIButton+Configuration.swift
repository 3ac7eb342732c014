import BrickControls
import Foundation

public struct UIConfigurationTextAttributesTransformer {
    public let transform: (AttributeContainer) -> AttributeContainer

    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }

    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}

public struct UIConfigurationColorTransformer {
    public let transform: (UIColor) -> UIColor

    public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }

    public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
}

extension UIButton {
    public struct Configuration {
        /// These two list their cases in the kit's order.
        public enum Size: Int, Sendable {
            case mini, small, medium, large
        }

        public enum CornerStyle: Int, Sendable {
            case fixed, dynamic, small, medium, large, capsule
        }

        public enum TitleAlignment: Int, Sendable {
            case automatic, leading, center, trailing
        }

        public var attributedTitle: AttributedString?
        public var attributedSubtitle: AttributedString?
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var titleAlignment: TitleAlignment = .automatic
        public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var image: UIImage?
        public var imageColorTransformer: UIConfigurationColorTransformer?
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var buttonSize: Size = .medium
        public var cornerStyle: CornerStyle = .dynamic
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var imagePadding: CGFloat = 0
        public var titlePadding: CGFloat = 1
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var background: UIBackgroundConfiguration = .clear()
        public var showsActivityIndicator: Bool = false
        public var automaticallyUpdateForSelection: Bool = true

        private let style: BrickButtonConfiguration.Style
        /// Nil for those that go with the size.
        private var ownInsets: NSDirectionalEdgeInsets?

        init(style: BrickButtonConfiguration.Style) { self.style = style }

        /// A new text keeps the attributes of the one before.
        public var title: String? {
            get { attributedTitle.map { String($0.characters) } }
            set {
                attributedTitle = newValue.map {
                    AttributedString($0, attributes: attributedTitle?.runs.first?.attributes ?? AttributeContainer())
                }
            }
        }

        public var subtitle: String? {
            get { attributedSubtitle.map { String($0.characters) } }
            set {
                attributedSubtitle = newValue.map {
                    AttributedString($0, attributes: attributedSubtitle?.runs.first?.attributes ?? AttributeContainer())
                }
            }
        }

        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                ownInsets
                    ?? NSDirectionalEdgeInsets(
                        ButtonControl.insets(for: BrickButtonConfiguration.Size.allCases[buttonSize.rawValue]))
            }
            set { ownInsets = newValue }
        }

        public mutating func setDefaultContentInsets() { ownInsets = nil }
        /// The kit's control changes its colours with its state by itself.
        public func updated(for button: UIButton) -> Configuration { self }

        public static func plain() -> Configuration { Configuration(style: .plain) }
        public static func gray() -> Configuration { Configuration(style: .gray) }
        public static func tinted() -> Configuration { Configuration(style: .tinted) }
        public static func filled() -> Configuration { Configuration(style: .filled) }
        @available(iOS 26, *) public static func glass() -> Configuration { Configuration(style: .glass) }
        @available(iOS 26, *) public static func clearGlass() -> Configuration {
            HeadlessApp.warn("clear glass is drawn as regular glass")
            return glass()
        }
        @available(iOS 26, *) public static func prominentGlass() -> Configuration {
            Configuration(style: .prominentGlass)
        }
        public static func borderless() -> Configuration { plain() }
        public static func bordered() -> Configuration { gray() }
        public static func borderedTinted() -> Configuration { tinted() }
        public static func borderedProminent() -> Configuration { filled() }

        @MainActor func brick(in button: UIButton) -> BrickButtonConfiguration {
            let placements: [NSDirectionalRectEdge: BrickButtonConfiguration.ImagePlacement] = [
                .top: .top, .bottom: .bottom, .trailing: .trailing,
            ]
            return BrickButtonConfiguration(
                style, title: title ?? button.currentAttributedTitle?.string, subtitle: subtitle,
                image: image?.brick(under: button.traitCollection).map {
                    preferredSymbolConfigurationForImage?.filling($0) ?? $0
                },
                buttonSize: BrickButtonConfiguration.Size.allCases[buttonSize.rawValue],
                cornerStyle: BrickButtonConfiguration.CornerStyle.allCases[cornerStyle.rawValue],
                imagePlacement: placements[imagePlacement] ?? .leading,
                imagePadding: Double(imagePadding), titlePadding: Double(titlePadding),
                baseForegroundColor: button.resolved(baseForegroundColor),
                baseBackgroundColor: button.resolved(baseBackgroundColor), contentInsets: ownInsets?.brick,
                showsActivityIndicator: showsActivityIndicator)
        }

        /// `ownTitle` is what `setAttributedTitle` gave the button.
        @MainActor func adjustments(in button: UIButton, ownTitle: NSAttributedString?) -> ButtonControl.Adjustments {
            let defaults = TextDefaults(traits: button.traitCollection, adjustsFont: true)
            func styled(_ text: AttributedString?, by transformer: UIConfigurationTextAttributesTransformer?)
                -> NSAttributedString?
            {
                guard var text else { return nil }
                for run in text.runs { text[run.range].setAttributes(transformer?(run.attributes) ?? run.attributes) }
                return NSAttributedString(text)
            }
            var adjustments = ButtonControl.Adjustments()
            let shown =
                attributedTitle ?? ownTitle.map(AttributedString.init)
                ?? button.currentTitle.map { AttributedString($0) }
            let title = styled(shown, by: titleTextAttributesTransformer)
            let subtitle = styled(attributedSubtitle, by: subtitleTextAttributesTransformer)
            adjustments.attributedTitle = title.map(defaults.runs(of:))
            adjustments.attributedSubtitle = subtitle.map(defaults.runs(of:))
            adjustments.titleAttachments = defaults.attachments(in: title)
            if !defaults.attachments(in: subtitle).isEmpty {
                HeadlessApp.warn("an attachment in a button's subtitle is left out")
            }
            adjustments.alignment =
                [.leading: .natural, .center: .center, .trailing: button.layout.isMirrored ? .left : .right][
                    titleAlignment]
            if titleLineBreakMode != .byWordWrapping {
                adjustments.lineBreakMode = titleLineBreakMode.brick
                adjustments.numberOfLines = titleLineBreakMode == .byCharWrapping ? 0 : 1
            }
            adjustments.imageTint = button.resolved(imageColorTransformer?(baseForegroundColor ?? button.tintColor))
            if background.backgroundColor != nil {
                adjustments.fill = button.resolved(background.resolvedBackgroundColor(for: button.tintColor))
            }
            adjustments.cornerRadius = ownRadius(under: button.traitCollection.brick)
            if background.customView != nil || background.image != nil {
                HeadlessApp.warn("the view and the image of a button's background are left out")
            }
            return adjustments
        }

        private func ownRadius(under traits: Traits) -> Double? {
            guard cornerStyle == .fixed || cornerStyle == .dynamic, let radius = background.ownRadius.map(Double.init)
            else { return nil }
            return cornerStyle == .fixed ? radius : BrickTextStyle.body.scaled(radius, at: traits.contentSize)
        }

        @MainActor func addStroke(to layer: inout Layer, of button: UIButton) {
            guard background.strokeWidth > 0, let color = button.resolved(background.strokeColor),
                let control = button.control as? ButtonControl
            else { return }
            layer.drawing.border(
                control.shape(in: layer.bounds, environment: button.controlEnvironment),
                width: Double(background.strokeWidth), color: color)
        }
    }
}
