/// A button's look, as `UIButton.Configuration`.
public struct BrickButtonConfiguration: Hashable, Sendable {
    /// The background, as in the presets of `UIButton.Configuration`.
    public enum Style: String, CaseIterable, Sendable {
        /// Tinted text with no background.
        case plain
        /// Tinted text on a grey fill.
        case gray
        /// Tinted text on a pale fill of the tint.
        case tinted
        /// White text on a fill of the tint.
        case filled
        /// Text in the label colour on glass. Before iOS 26 it is `gray`.
        case glass
        /// White text on glass in the tint. Before iOS 26 it is `filled`.
        case prominentGlass
    }

    /// Sets the padding and the font together.
    public enum Size: String, CaseIterable, Sendable {
        /// The most compact, for a dense row.
        case mini
        /// A smaller font and less padding than the default.
        case small
        /// The default, with body text.
        case medium
        /// Body text with more padding, for a screen's main action.
        case large
    }

    /// How far the background's corners are rounded.
    public enum CornerStyle: String, CaseIterable, Sendable {
        /// A radius that ignores Dynamic Type.
        case fixed
        /// The default, a radius that suits the button's size.
        case dynamic
        /// Slightly rounded.
        case small
        /// More rounded than `small`.
        case medium
        /// More rounded than `medium`.
        case large
        /// Half the height, so that the ends are semicircles.
        case capsule
    }

    /// The side of the title that the image is on.
    public enum ImagePlacement: String, CaseIterable, Sendable {
        /// Before the title, in the direction of reading.
        case leading
        /// After the title, in the direction of reading.
        case trailing
        /// Above the title.
        case top
        /// Below the title.
        case bottom
    }

    /// The kind of background.
    public var style: Style
    /// The main line of text, which VoiceOver reads.
    public var title: String?
    /// A smaller line below the title.
    public var subtitle: String?
    /// A picture or a symbol beside the title.
    public var image: BrickImage?
    /// Chooses the padding and the font.
    public var buttonSize: Size
    /// How far the background's corners are rounded.
    public var cornerStyle: CornerStyle
    /// The side of the title that the image is on.
    public var imagePlacement: ImagePlacement
    /// Between the image and the titles.
    public var imagePadding: Double
    /// Between the title and the subtitle.
    public var titlePadding: Double
    /// The colour of the title and the image; nil for the style's own.
    public var baseForegroundColor: BrickColor?
    /// The colour that the fill is made from; nil for the style's own.
    public var baseBackgroundColor: BrickColor?
    /// Nil for the insets that go with `buttonSize`.
    public var contentInsets: BrickInsets?
    /// The title's font; nil for the button's `font`, or else the one that goes with `buttonSize`.
    public var font: BrickFont?
    /// Whether a spinner takes the place of the image.
    public var showsActivityIndicator: Bool

    /// A configuration with UIKit's defaults for whatever is left out.
    public init(
        _ style: Style = .plain, title: String? = nil, subtitle: String? = nil, image: BrickImage? = nil,
        buttonSize: Size = .medium,
        cornerStyle: CornerStyle = .dynamic, imagePlacement: ImagePlacement = .leading, imagePadding: Double = 0,
        titlePadding: Double = 1, baseForegroundColor: BrickColor? = nil, baseBackgroundColor: BrickColor? = nil,
        contentInsets: BrickInsets? = nil, font: BrickFont? = nil, showsActivityIndicator: Bool = false
    ) {
        self.style = style
        self.title = title
        self.subtitle = subtitle
        self.image = image
        self.buttonSize = buttonSize
        self.cornerStyle = cornerStyle
        self.imagePlacement = imagePlacement
        self.imagePadding = imagePadding
        self.titlePadding = titlePadding
        self.baseForegroundColor = baseForegroundColor
        self.baseBackgroundColor = baseBackgroundColor
        self.contentInsets = contentInsets
        self.font = font
        self.showsActivityIndicator = showsActivityIndicator
    }
}

extension BrickButtonConfiguration.Style {
    /// The other names that UIKit and Interface Builder have for these.
    package static let interfaceNames: [String: Self] = [
        "borderless": .plain, "bordered": .gray, "borderedTinted": .tinted, "borderedProminent": .filled,
        "clearGlass": .glass, "prominentClearGlass": .prominentGlass,
    ]
}
