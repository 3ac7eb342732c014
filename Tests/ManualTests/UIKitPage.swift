import Foundation
import TestSupport
import Testing

#if os(Linux)
    /// The files of `docs/uikit.md`, as one project. Only the tool can compile them.
    @Suite struct UIKitPage {
        private static let label = """
            // Shop/PriceLabel.swift
            import UIKit

            final class PriceLabel: UILabel {
                convenience init(cents: Int) {
                    self.init(frame: .zero)
                    font = .preferredFont(forTextStyle: .headline)
                    text = (Decimal(cents) / 100).formatted(.currency(code: "EUR"))
                }
            }

            enum PriceLabelStories {
                static func story_Sale() -> UIView { PriceLabel(cents: 1999) }
            }

            #Preview("Free") { PriceLabel(cents: 0) }
            """

        private static let tests = """
            // Shop/PriceLabelTests.swift
            import SnapshotTesting
            import XCTest

            final class PriceLabelTests: XCTestCase {
                func testLarge() {
                    let label = PriceLabel(cents: 120_000)
                    let narrow = CGSize(width: 60, height: 30)
                    assertSnapshot(of: label, as: .image)
                    assertSnapshot(of: label, as: .image(size: narrow), named: "narrow")
                }
            }
            """

        private static let setUp = """
            // Shop/SetUp.swift
            import UIKit

            @MainActor func brickbookSetUp() {
                UILabel.appearance().textColor = .systemIndigo
            }
            """

        private static let confetti = """
            // Shop/Confetti.swift
            import Lottie
            import UIKit

            enum ConfettiStories {
                static func story_Burst() -> UIView {
                    let view = LottieAnimationView(name: "burst")
                    view.play()
                    return view
                }
            }
            """

        private static let standIn = """
            // StandIns/Lottie/Lottie.swift
            import UIKit

            public final class LottieAnimationView: UIView {
                public convenience init(name: String) {
                    self.init(frame: CGRect(x: 0, y: 0, width: 80, height: 80))
                    backgroundColor = .systemGray5
                }

                public func play() {}
            }
            """

        @Test func aStandInFreesTheStoryThatCoverageNames() throws {
            let folder = try ScratchFolder([
                "brickbook.json": #"{"sources": ["Shop"]}"#,
                "Shop/PriceLabel.swift": Self.label,
                "Shop/PriceLabelTests.swift": Self.tests,
                "Shop/SetUp.swift": Self.setUp,
                "Shop/Confetti.swift": Self.confetti,
                "StandIns/Lottie/Lottie.swift": Self.standIn,
            ])
            let page = try Manual(root: Repository.root).text("docs/uikit.md")
            let coverage = try folder.run("coverage")
            #expect(coverage.status == 0, "\(coverage.errors)")
            #expect(page.contains("```\n" + coverage.output + "```"), "\(coverage.output)")

            let settings = #"{"sources": ["Shop", "StandIns/Lottie"], "variants": ["default"]}"#
            try folder.write(settings, to: "brickbook.json")
            let record = try folder.run("snapshot record")
            #expect(record.status == 0, "\(record.errors)")
            let expected: [String] = [
                "Confetti/Burst__default@3x.png",
                "PriceLabel/Free__default@3x.png",
                "PriceLabel/Large-narrow__default@3x.png",
                "PriceLabel/Large__default@3x.png",
                "PriceLabel/Sale__default@3x.png",
            ]
            let images = folder.files(in: "Snapshots").filter { $0.hasSuffix(".png") }
            #expect(images == expected)
        }
    }
#endif
