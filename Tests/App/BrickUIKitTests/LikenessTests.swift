import BrickUIKit
import Testing
import UIKit

/// Where UIKit, left to itself, would show a brick unlike its snapshot.
@MainActor @Suite(OnAPhone()) struct LikenessTests {
    let inset = Brick().bricks([Brick("a")], layout: Arrangement(["H:|-[a]-|", "V:|-[a]-|"]))

    @Test(arguments: [true, false]) func boldTextIsAppliedOnce(isOnForTheDevice: Bool) {
        let label = UILabel()
        label.traitOverrides.legibilityWeight = .bold
        Settings.withBoldText(isOnForTheDevice) { label.configure(as: Brick.label("a").font(.body)) }
        // With the device's setting, UIKit makes the regular weight semibold by itself.
        #expect(label.font == .systemFont(ofSize: 17, weight: isOnForTheDevice ? .regular : .semibold))
    }

    @Test func aCellHasTheBricksMargins() {
        let cell = BrickCollectionCell(frame: .zero)
        cell.layoutMargins = UIEdgeInsets(top: 11, left: 20, bottom: 11, right: 20)
        cell.contentView.layoutMargins = cell.layoutMargins
        cell.contentView.configure(as: inset)
        #expect(cell.contentView.layoutMargins == UIEdgeInsets(BrickInsets(8)))
    }

    @Test func soHasAControllersRootUntilItShowsAnotherBrick() {
        let controller = UIViewController()
        controller.view.configure(as: inset)
        #expect(controller.view.layoutMargins.left == 8)
        controller.view.configure(as: inset.style([.layoutMargins(BrickInsets(2))]))
        #expect(controller.view.layoutMargins.left == 2)
        controller.view.configure(as: Brick.label("another class"))
        #expect(controller.view.layoutMargins.left == 16)
    }

    @Test func aBrickThatUsesNoMarginsLeavesThemAlone() {
        let controller = UIViewController()
        controller.view.configure(as: Brick.column { Brick.label("a") })
        #expect(controller.view.layoutMargins.left == 16)
    }

    @Test func aRadiusStaysWithinHalfOfTheShorterSide() throws {
        let view = UIView(frame: CGRect(x: 0, y: 0, width: 80, height: 30))
        let filled = Brick().style([.gradient(BrickGradient(colors: [.red, .blue]))])
        view.configure(as: filled.cornerRadius(100))
        let layers = [view.layer, try #require(view.subviews.first).layer]
        #expect(layers.map(\.cornerRadius) == [15, 15])
        view.frame.size = CGSize(width: 80, height: 300)
        view.layOutAndNotify()
        #expect(layers.map(\.cornerRadius) == [40, 40])
        view.frame.size = CGSize(width: 300, height: 300)
        view.layOutAndNotify()
        #expect(layers.map(\.cornerRadius) == [100, 100])
        view.configure(as: filled)
        #expect(layers.map(\.cornerRadius) == [0, 0])
    }
}
