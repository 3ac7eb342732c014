import BrickRender
import Testing

@Suite struct CalibrationTests {
    static let strings: [String] = [
        "0123456789", "AVAST Wavy To. LT", "Hello UIKit", "The quick brown fox jumps over the lazy dog", "WWWW MMMM",
        "iiiiillll",
    ]

    /// UIKit's widths of `strings`, as OpenUIKit published them. None of these fonts is in the table of advances.
    static let published: [(size: Double, weight: BrickFont.Weight, widths: [Double])] = [
        (20, .regular, [115.22, 168.48, 91.62, 388.65, 146.92, 39.01]),
        (20, .semibold, [120.81, 174.72, 96.36, 405.42, 150.39, 43.54]),
        (22, .medium, [130.69, 186.29, 102.69, 432.02, 163.25, 45.26]),
        (22, .bold, [136.59, 193.31, 107.91, 451.79, 167.10, 50.08]),
        (24, .light, [137.44, 191.81, 104.45, 446.13, 172.19, 42.66]),
        (26, .thin, [145.26, 199.92, 107.29, 469.47, 181.39, 40.47]),
        (26, .regular, [152.80, 213.17, 117.74, 492.88, 190.78, 50.90]),
        (34, .semibold, [208.40, 288.24, 161.37, 674.45, 255.08, 73.24]),
        (34, .heavy, [220.42, 304.20, 172.88, 722.62, 263.61, 83.20]),
        (34, .black, [226.66, 312.47, 178.85, 747.60, 268.03, 88.37]),
    ]

    @Test(arguments: published) func stringsAreAsWideAsInUIKit(size: Double, weight: BrickFont.Weight, widths: [Double])
        throws
    {
        for (text, real) in zip(Self.strings, widths) {
            let width = try textSize(text, .system(size: size, weight: weight)).width
            // One table of kerning serves all weights, and this string is little else.
            #expect(abs(width / real - 1) < (text.hasPrefix("AVAST") ? 0.02 : 0.01), "\(text)")
        }
    }

    /// From the same project's readings of the iOS simulator.
    @Test func textSizesAreAsWideAsOnIOS() throws {
        #expect(abs(try textSize("Delete File?", .headline).width / 91.99 - 1) < 0.01)
        #expect(abs(try textSize("Hello", .body).width / 38.81 - 1) < 0.01)
        #expect(abs(try textSize("1", .footnote).width / 5.954 - 1) < 0.01)
        #expect(abs(try textSize("%", .caption1).width / 11.104 - 1) < 0.01)
    }

    /// Thousandths of an em, from Apple's Human Interface Guidelines. A grave accent is half an em in every design.
    @Test(
        arguments: [(11, 6), (12, 0), (15, -16), (17, -26), (19, -24), (22, -12), (28, 14), (35, 11), (47, 8), (58, 5)]
            as [(Double, Double)])
    func trackingIsApples(size: Double, tracking: Double) throws {
        #expect(abs(try textSize("`", .system(size: size)).width / size * 1000 - 500 - tracking) < 0.5)
    }

    /// Inter draws these 0.08 em closer than their advances, and San Francisco 0.125.
    @Test func aHeadingIsKernedAsSanFranciscoIs() throws {
        let font = BrickFont.system(size: 100)
        let apart = try textSize("T", font).width + textSize("e", font).width
        #expect(abs(try textSize("Te", font).width - apart + 12.5) < 0.7)
    }

    @Test func anAccentAddsNoWidth() throws {
        let plain = try textSize("resume", .title1).width
        #expect(abs(try textSize("résumé", .title1).width - plain) < 0.2)
        #expect(abs(try textSize("re\u{301}sume\u{301}", .title1).width - plain) < 0.2)
    }

    @Test(arguments: [BrickFont.caption2, .body, .title3, .largeTitle])
    func wrappedTextBreaksTheSameInItsOwnWidth(font: BrickFont) throws {
        let renderer = try Drawing.renderer.get()
        var text = TextBlock(Self.strings[3], font: font, color: .label, traits: Traits())
        text.numberOfLines = 0
        for width in stride(from: 100.0, to: 300, by: 3) {
            let size = renderer.measure(text, width: width).size
            #expect(size.width <= width + 0.01)
            #expect(
                renderer.measure(text, width: (size.width * 3).rounded(.up) / 3).size.height == size.height, "\(width)")
        }
    }
}
