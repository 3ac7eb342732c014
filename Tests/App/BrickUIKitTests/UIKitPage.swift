import BrickUIKit
import Testing
import UIKit

@MainActor @Suite(OnAPhone()) struct UIKitPage {
    final class BadgeView: UIView, BindableView {
        func bindStyles() { backgroundColor = UIColor(BrickColor.systemRed) }
    }

    @Test func theExamples() {
        let view = UIView()
        let header = Brick.label(.template("{{name}}")).outlet("title").padding(8)
        var opened: [BrickAction] = []
        view.configure(as: header, data: ["name": "Ada"], animation: BrickAnimation(duration: 0.2)) { action in
            opened.append(action)
        }
        let title = view.outlet("title") as? UILabel
        #expect(title?.text == "Ada" && opened.isEmpty)

        let badge = BadgeView()
        badge.bind()
        #expect(badge.backgroundColor != nil)
    }
}
