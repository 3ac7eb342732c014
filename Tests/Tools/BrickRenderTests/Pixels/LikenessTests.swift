import BrickRender
import Testing

@Suite struct LikenessTests {
    private static let white: UInt32 = 0xFFFF_FFFF
    private static let black: UInt32 = 0xFF00_0000

    /// Colours are `0xAARRGGBB`, multiplied by their alpha.
    private func picture(width: Int = 40, height: Int = 40, color: (_ x: Int, _ y: Int) -> UInt32) throws -> Bitmap {
        let bitmap = try Bitmap(width: width, height: height)
        bitmap.withPixels { pixels in
            for index in pixels.indices { pixels[index] = color(index % width, index / width) }
        }
        return bitmap
    }

    private func plain(_ color: UInt32, width: Int = 16, height: Int = 16) throws -> Bitmap {
        try picture(width: width, height: height) { _, _ in color }
    }

    @Test func aPictureIsAlikeToItself() throws {
        let stripes = try picture { x, _ in x % 8 < 4 ? Self.black : Self.white }
        let likeness = Likeness(of: stripes, to: stripes, scale: 1)
        #expect(likeness.isAlike && likeness.summary == "mean 0.00, worst tile 0.000 at (0, 0) pt")
    }

    @Test(arguments: [
        (width: 31, wanted: 30, scale: 1, isAlike: true), (32, 30, 1, false), (27, 30, 3, true), (26, 30, 3, false),
        (303, 300, 1, true), (304, 300, 1, false),
    ])
    func sizesMayDifferByAPointOrOneInAHundred(width: Int, wanted: Int, scale: Int, isAlike: Bool) throws {
        let ours = try plain(Self.white, width: width, height: 3)
        let likeness = Likeness(of: ours, to: try plain(Self.white, width: wanted, height: 3), scale: scale)
        #expect(likeness.isAlike == isAlike)
        #expect(isAlike || likeness.summary == "\(width)x3 pixels, not \(wanted)x3")
    }

    /// A plain tile counts as having a contrast of 35, of which it may differ by 0.16: that is 5.6 levels.
    @Test(arguments: [0, 8, 16] as [UInt32])
    func aPlainFillMayBeOffByFiveLevelsInAnyChannel(shift: UInt32) throws {
        let reference = try plain(Self.black)
        let near = Likeness(of: try plain(Self.black | 5 << shift), to: reference, scale: 1)
        #expect(near.isAlike && near.summary.hasPrefix("mean 5.00, worst tile 0.143"))
        #expect(!Likeness(of: try plain(Self.black | 6 << shift), to: reference, scale: 1).isAlike)
    }

    @Test func aSmallMissingPartIsFoundAlthoughTheMeanIsLow() throws {
        // The 36 pixels of 1,600 make a mean of 255 × 36 / 1,600 = 5.74, which is below the limit of 6.
        let dotted = try picture { x, y in (20..<26).contains(x) && (12..<18).contains(y) ? Self.black : Self.white }
        let likeness = Likeness(of: try plain(Self.white, width: 40, height: 40), to: dotted, scale: 1)
        #expect(!likeness.isAlike && likeness.summary.hasPrefix("mean 5.74, "))
    }

    @Test func detailFinerThanTheBlurMayDiffer() throws {
        let even = try picture { x, y in (x + y) % 2 == 0 ? Self.black : Self.white }
        let odd = try picture { x, y in (x + y) % 2 == 1 ? Self.black : Self.white }
        #expect(Likeness(of: even, to: odd, scale: 1).isAlike)
    }

    @Test(arguments: [white, black])
    func clearIsUnlikeAnOpaqueFill(color: UInt32) throws {
        #expect(!Likeness(of: try plain(0), to: try plain(color), scale: 1).isAlike)
    }

    @Test func aPictureSmallerThanAPointIsCompared() throws {
        let dot = try plain(Self.white, width: 1, height: 1)
        #expect(Likeness(of: dot, to: dot, scale: 3).isAlike)
        #expect(!Likeness(of: dot, to: try plain(Self.black, width: 2, height: 1), scale: 3).isAlike)
    }
}
