import TestSupport
import Testing
import UIKit

@testable import BrickUIKit

/// Has the views' constraints solved, and compares the frames with those of the bricks' own layout.
@MainActor @Suite(OnAPhone()) struct ConstraintTests {
    func expectSameFrames(_ brick: Brick, size: BrickSize, isMirrored: Bool, _ name: String, in view: UIView = UIView())
        throws
    {
        let traits = Traits(direction: isMirrored ? .rightToLeft : .leftToRight)
        view.traitOverrides.set(traits)
        view.configure(as: brick)
        let layout = try brick.resolved(in: BrickContext(traits: traits)).layout(
            width: size.width, height: size.height, measurer: UIKitMeasurer())
        view.frame.size = CGSize(width: size.width, height: size.height)
        view.layoutIfNeeded()
        for (managed, expected) in zip(try #require(ViewHost.of(view).root).all, layout.result.frames) {
            let frame = managed.view.frame.brick
            let error = [
                frame.x - expected.x, frame.y - expected.y, frame.width - expected.width,
                frame.height - expected.height,
            ]
            #expect(error.allSatisfy { abs($0) < 0.34 }, "\(name) \(managed.name): \(frame) is not \(expected)")
        }
    }

    static let samples = [
        #"""
        {"style": {"layoutMargins": [4, 20, 6, 10]}, "bricks": [
          {"name": "a", "style": {"intrinsicSize": [120, 20], "compressionResistance": [751, null]}},
          {"name": "b", "style": {"intrinsicSize": [300, 30]}}, {"name": "c", "width": 60, "style": {"ratio": 2}}],
         "layout": {"formats": ["H:|-[a]-[b]-|", "V:|-[a]-(>=10)-[c]-|"], "options": ["alignAllCenterY"]},
         "constraints": ["c.centerX == superview.trailing * 0.25 + 3"]}
        """#,
        #"""
        {"bricks": [{"name": "a", "width": 40, "height": 40}, {"name": "b", "height": 10}],
         "constraints": ["a.left == superview.left + 7", "a.top == safeArea.top + 5", "b.width == a.width * 2 + 1 @600",
                         "b.leading >= superview.leading + 30", "b.leading == superview.leading @100", "b.bottom == a.bottom"]}
        """#,
        #"""
        {"layout": {"type": "overlay", "padding": [1, 2, 3, 4], "customAlignment": {"badge": "topTrailing"}}, "bricks": [
          {"name": "back"}, {"name": "badge", "width": 10, "height": 10}]}
        """#,
        descendants(titleClass: "view", headerClass: "view"),
        descendants(titleClass: "view", headerClass: "view", direction: "forceLeftToRight"),
        descendants(titleClass: "view", headerClass: "view", direction: "forceRightToLeft"),
    ]

    /// A badge that follows a title two levels down, and an icon that the root ties to that title.
    static func descendants(titleClass: String, headerClass: String, direction: String = "unspecified") -> String {
        """
        {"bricks": [
          {"name": "header", "targetClass": "\(headerClass)",
           "style": {"semanticContentAttribute": "\(direction)", "layoutMargins": [0, 3, 0, 11]},
           "bricks": [{"name": "title", "targetClass": "\(titleClass)", "width": 70, "height": 20},
                      {"name": "icon", "width": 10, "height": 10}],
           "layout": {"formats": ["H:|-30-[title]", "V:|-5-[title]"]}},
          {"name": "badge", "height": 8}],
         "layout": {"formats": ["H:|-10-[header(200)]", "V:|[header(40)]-[badge]"]},
         "constraints": ["badge.leading == header/title.leading + 2", "badge.trailing == header.margins.trailing",
                         "header/icon.leading == header/title.trailing + 4", "header/icon.top == header/title.top"]}
        """
    }

    @Test(arguments: [("imageView", "view"), ("view", "imageView")])
    func constraintsFollowADescendantThatIsReplaced(titleClass: String, headerClass: String) throws {
        let view = UIView()
        let size = BrickSize(width: 320, height: 200)
        let before = try Brick(parsing: Self.descendants(titleClass: "view", headerClass: "view"))
        let after = try Brick(parsing: Self.descendants(titleClass: titleClass, headerClass: headerClass))
        try expectSameFrames(before, size: size, isMirrored: false, "before", in: view)
        let count = view.all.flatMap(\.constraints).count
        try expectSameFrames(after, size: size, isMirrored: false, "after", in: view)
        #expect(view.first(UIImageView.self) != nil)
        #expect(view.all.flatMap(\.constraints).count == count)
    }

    @Test func aConstraintOutlivesItsDescendantsMoveIntoAStackView() throws {
        func card(header: Arrangement) -> Brick {
            let header = Brick("header", layout: header) { Brick("title").size(20) }
            return Brick().bricks([header, Brick("badge")], layout: Arrangement())
                .constraints([.brick("badge").top.equal(to: .brick("header/title").bottom, constant: 7)])
        }
        let view = UIView()
        for layout in [Arrangement.overlay(), .stack(.vertical), .overlay()] {
            view.configure(as: card(header: layout))
            #expect(view.constraints.map(\.constant) == [7])
        }
    }

    @Test func aScrollViewThatIsTiedToItsOwnChildIsMeantByItsFrame() throws {
        let scroll = Brick("scroll", .scrollView).bricks([Brick("bar")], layout: Arrangement())
        let view = UIView()
        view.configure(
            as: Brick().bricks([scroll], layout: Arrangement().constraints(["scroll/bar.top == scroll.top"])))
        let constraint = try #require(view.first(UIScrollView.self)?.constraints.first)
        #expect(constraint.firstAttribute == .top && constraint.secondAttribute == .top)
        #expect(constraint.secondItem === view.first(UIScrollView.self)?.frameLayoutGuide)
    }

    @Test(arguments: 0..<6, [false, true]) func theConstraintsGiveOurFrames(sample: Int, isMirrored: Bool) throws {
        let brick = try Brick(parsing: Self.samples[sample])
        try expectSameFrames(brick, size: BrickSize(width: 320, height: 200), isMirrored: isMirrored, "\(sample)")
    }

    nonisolated static let casesFile = Repository.shared("cases/layout/cases.json")

    /// Those without stacks, whose views UIKit lays out by itself, and with one answer.
    @Test(.enabled(if: Repository.hasShared, "the shared cases are absent"))
    func soDoThoseOfTheSharedCases() throws {
        var count = 0
        let cases = try JSON(parsing: String(contentsOfFile: Self.casesFile, encoding: .utf8)).array ?? []
        for (number, sample) in cases.enumerated() {
            let brick = try Brick(json: sample["brick"] ?? .null)
            let layout = try brick.resolved().layout(width: sample["width"]?.number, measurer: UIKitMeasurer())
            guard layout.diagnostics.all.isEmpty, layout.conflicts.isEmpty, layout.ambiguities.isEmpty,
                layout.tree.elements.allSatisfy({ $0.targetClass == .view }),
                layout.tree.hostLayouts(measurer: UIKitMeasurer()).layouts.allSatisfy({ $0.container == .none })
            else { continue }
            count += 1
            for isMirrored in [false, true] {
                try expectSameFrames(brick, size: layout.size, isMirrored: isMirrored, "case \(number)")
            }
        }
        #expect(count > 50)
    }

    @Test func aStackViewIsGivenWhatItsBrickSays() throws {
        let view = UIView()
        let children = [Brick("a"), Brick("gone").hidden(), Brick("b")]
        view.configure(
            as: Brick().bricks(children, layout: .stack(.vertical, spacing: 3, alignment: .center, padding: 5)))
        let stack = try #require(view.first(UIStackView.self))
        #expect(
            stack.axis == .vertical && stack.alignment == .center && stack.arrangedSubviews.count == 2
                && stack.subviews.count == 3)
        view.frame.size = CGSize(width: 100, height: 50)
        view.layoutIfNeeded()
        #expect(stack.frame == CGRect(x: 5, y: 5, width: 90, height: 40))
    }

    @Test func aGridsChildrenGetOurFrames() throws {
        let view = UIView()
        view.configure(as: Brick.grid(columns: 2, spacing: 10) { (0..<3).map { _ in Brick().height(20) } })
        let tiles = try #require(view.first(TileView.self))
        view.frame.size = CGSize(width: 110, height: 50)
        view.layoutIfNeeded()
        #expect(
            tiles.subviews.map(\.frame.origin) == [(0, 0), (60, 0), (0, 30)].map { CGPoint(x: $0, y: $1) }
                && tiles.intrinsicContentSize.height == 50)
    }
}
