import BrickRender
import TestSupport
import Testing

#if os(Linux)
    extension UIKitTests {
        @Test func aViewDrawsOverItsBackgroundAndUnderItsSublayers() throws {
            let picture = try folder.picture("Drawing/Flag")
            try #require(picture.width == 40 && picture.height == 10)
            #expect([5, 15, 25, 35].map { picture[$0, 5] } == [0xFF00_00FF, 0x00FF_00FF, 0x0000_FFFF, 0xFFFF_FFFF])
        }

        @Test func aDynamicColourFollowsTheVariant() throws {
            #expect(try folder.picture("Drawing/Dynamic")[4, 4] == 0x0000_FFFF)
            #expect(try folder.picture("Drawing/Dynamic", "--variant dark")[4, 4] == 0xFFFF_00FF)
        }
    }

    extension UIKitSources {
        static let drawing: Files = [("Drawing.swift", drawingStories)]

        private static let drawingStories = """
            import UIKit

            final class FlagView: UIView {
                override func draw(_ rect: CGRect) {
                    UIColor.red.setFill()
                    UIBezierPath(rect: CGRect(x: 0, y: 0, width: 10, height: 10)).fill()
                    guard let context = UIGraphicsGetCurrentContext() else { return }
                    context.translateBy(x: 10, y: 0)
                    context.setFillColor(UIColor.green.cgColor)
                    context.fill(CGRect(x: 0, y: 0, width: 20, height: 10))
                }
            }

            enum DrawingStories {
                static func story_Flag() -> UIView {
                    let view = FlagView(frame: CGRect(x: 0, y: 0, width: 40, height: 10))
                    let shape = CAShapeLayer()
                    shape.path = UIBezierPath(rect: CGRect(x: 20, y: 0, width: 10, height: 10)).cgPath
                    shape.fillColor = UIColor.blue.cgColor
                    view.backgroundColor = .white
                    view.layer.addSublayer(shape)
                    return view
                }

                static func story_Dynamic() -> UIView {
                    swatch(UIColor { $0.userInterfaceStyle == .dark ? .yellow : .blue })
                }
            }
            """
    }
#endif
