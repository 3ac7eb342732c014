import BrickRender
import TestSupport
import Testing

#if os(Linux)
    /// What real design systems do, and UIKit puts up with.
    extension UIKitTests {
        @Test func aButtonsImageLiesAboveALayerThatIsInsertedFirst() throws {
            let picture = try folder.picture("Habits/LayeredButton")
            #expect([picture[2, 2], picture[20, 20]] == [0x0000_FFFF, 0xFF00_00FF])
        }

        @Test func aHiddenImageViewHidesTheButtonsImage() throws {
            #expect(try folder.picture("Habits/HiddenImage")[20, 20] == 0x0000_FFFF)
        }

        @Test func aFrameThatIsSetAfterTheSuperclassesLayoutStays() throws {
            let frames = try folder.frames("Habits/Thumb")
            #expect(frames["thumb"] == [30, 0, 30, 20])
            #expect(frames["unconstrained"] == [1, 2, 3, 4])
        }

        @Test func ofViewsThatCouldEachGiveWayTheFirstStretches() throws {
            let outcome = try folder.run("layout Doubts/Tie")
            #expect(outcome.errors.contains("ambiguous layout"))
            let frames = try folder.frames("Doubts/Tie")
            // Each wants 10 of the 100.
            #expect([frames["first"], frames["second"]] == [[0, 0, 10, 90], [0, 90, 10, 10]])
        }

        @Test func anAttributeCanBeReplacedWhateverItsValue() throws {
            #expect(try folder.spoken("Habits/Restyled").contains("Twice"))
        }

        @Test func anAnyObjectHasTheAnchorsOfItsView() throws {
            #expect(try folder.frames("Habits/AnyAnchors")["inner"] == [0, 0, 25, 15])
        }

        @Test func aPlainTablesHeaderStaysAtTheTop() throws {
            #expect(try folder.frames("Habits/Pinned")["header"] == [0, 70, 50, 20])
        }

        @Test func aLayersDelegateDrawsIt() throws {
            #expect(try folder.picture("Habits/Delegated")[4, 4] == 0x00FF_00FF)
        }

        @Test func aManagedPropertyStartsAsZeroAndAPredicateMatchesWholeText() throws {
            #expect(try folder.spoken("Habits/Runtime").contains("0.0 0.5 nil true false"))
        }

        @Test func aTeamsOwnStrategyGivesThePicture() throws {
            let picture = try folder.picture("Strategy/Later-testLater")
            #expect(picture.width == 6 && picture[3, 3] == 0x00FF_00FF)
        }

        @Test func aDataSetGivesItsFile() throws {
            #expect(try folder.spoken("Habits/Motto").contains("Onward"))
        }

        @Test func whatAProxyDoesNotApplyIsWarnedOf() throws {
            let outcome = try folder.run("layout Doubts/Proxy")
            #expect(
                outcome.errors.contains("the 'numberOfLines' of 'UILabel.appearance()' is left out"),
                "\(outcome.errors)")
            #expect(!outcome.errors.contains("'backgroundColor'"))
        }
    }

    extension UIKitSources {
        static let habits: Files = [
            ("Habits.swift", habitStories), ("StrategyTests.swift", strategy),
            (
                "Data.xcassets/Motto.dataset/Contents.json",
                #"{"data": [{"idiom": "universal", "filename": "motto.txt"}]}"#
            ),
            ("Data.xcassets/Motto.dataset/motto.txt", "Onward"),
        ]

        private static let strategy = """
            import SnapshotTesting
            import XCTest

            extension Snapshotting where Value == UIColor, Format == UIImage {
                static var later: Snapshotting {
                    SimplySnapshotting.image.asyncPullback { color in
                        Async { callback in
                            DispatchQueue.main.async {
                                let view = swatch(color, side: 6)
                                callback(UIGraphicsImageRenderer(bounds: view.bounds).image { view.layer.render(in: $0.cgContext) })
                            }
                        }
                    }
                }
            }

            final class StrategyTests: XCTestCase {
                func testLater() {
                    assertSnapshot(of: UIColor.green, as: .later, named: name.components(separatedBy: " ").last)
                }
            }
            """

        private static let habitStories = """
            import UIKit

            final class TrackView: UIView {
                let thumb = box("thumb", width: 5, height: 5)

                override func layoutSubviews() {
                    super.layoutSubviews()
                    thumb.frame = CGRect(x: bounds.midX, y: 0, width: bounds.midX, height: bounds.height)
                }
            }

            final class Square: UIView {
                override var intrinsicContentSize: CGSize { CGSize(width: 10, height: 10) }
            }

            final class OneSection: UITableView, UITableViewDataSource, UITableViewDelegate {
                func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 10 }
                func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
                func tableView(_ table: UITableView, viewForHeaderInSection section: Int) -> UIView? {
                    let header = UIView()
                    header.accessibilityIdentifier = "header"
                    return header
                }
            }

            final class GreenPainter: NSObject, CALayerDelegate {
                static let shared = GreenPainter()

                func draw(_ layer: CALayer, in context: CGContext) {
                    context.setFillColor(UIColor.green.cgColor)
                    context.fill(layer.bounds)
                }
            }

            final class RingLayer: CALayer {
                @NSManaged var progress: CGFloat
                @NSManaged var title: String?
            }

            private func redOnBlue() -> UIButton {
                let button = UIButton(frame: CGRect(x: 0, y: 0, width: 40, height: 40))
                let image = UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image { context in
                    UIColor.red.setFill()
                    context.fill(CGRect(x: 0, y: 0, width: 10, height: 10))
                }
                button.setImage(image, for: .normal)
                let backdrop = CALayer()
                backdrop.frame = button.bounds
                backdrop.backgroundColor = UIColor.blue.cgColor
                button.layer.insertSublayer(backdrop, at: 0)
                return button
            }

            private func pin(_ object: AnyObject, to view: UIView) {
                NSLayoutConstraint.activate([
                    object.topAnchor.constraint(equalTo: view.topAnchor),
                    object.leftAnchor.constraint(equalTo: view.leftAnchor),
                    object.widthAnchor.constraint(equalTo: view.widthAnchor),
                    object.heightAnchor.constraint(equalTo: view.heightAnchor),
                ])
            }

            enum HabitsStories {
                static func story_LayeredButton() -> UIView { redOnBlue() }

                static func story_HiddenImage() -> UIView {
                    let button = redOnBlue()
                    button.imageView?.isHidden = true
                    return button
                }

                static func story_Thumb() -> UIView {
                    let track = TrackView(frame: CGRect(x: 0, y: 0, width: 60, height: 20))
                    let unconstrained = box("unconstrained")
                    unconstrained.frame = CGRect(x: 1, y: 2, width: 3, height: 4)
                    track.addSubview(track.thumb)
                    track.addSubview(unconstrained)
                    track.thumb.topAnchor.constraint(equalTo: track.topAnchor).isActive = true
                    track.thumb.leftAnchor.constraint(equalTo: track.leftAnchor).isActive = true
                    return track
                }

                static func story_Restyled() -> UIView {
                    let text = NSMutableAttributedString(string: "Twice")
                    let all = NSRange(location: 0, length: 5)
                    for step in 0..<3 {
                        let paragraph = NSMutableParagraphStyle()
                        paragraph.lineSpacing = CGFloat(step)
                        text.addAttribute(.paragraphStyle, value: paragraph, range: all)
                        text.addAttribute(.kern, value: CGFloat(step), range: all)
                        text.addAttribute(.font, value: UIFont.systemFont(ofSize: CGFloat(10 + step)), range: all)
                    }
                    let label = UILabel()
                    label.attributedText = text
                    label.textAlignment = .center
                    return label
                }

                static func story_AnyAnchors() -> UIView {
                    let outer = box("outer", width: 25, height: 15)
                    let inner = box("inner")
                    outer.addSubview(inner)
                    pin(inner, to: outer)
                    return outer
                }

                static func story_Pinned() -> UIView {
                    let table = OneSection(frame: CGRect(x: 0, y: 0, width: 50, height: 100), style: .plain)
                    table.dataSource = table
                    table.delegate = table
                    table.rowHeight = 30
                    table.sectionHeaderHeight = 20
                    table.contentOffset.y = 70
                    return table
                }

                static func story_Runtime() -> UIView {
                    let ring = RingLayer()
                    let first = ring.progress
                    ring.progress = 0.5
                    let digits = NSPredicate(format: "SELF MATCHES %@", "[0-9]+")
                    let matches = ["12", "12a"].map { "\\(digits.evaluate(with: $0))" }.joined(separator: " ")
                    return saying("\\(first) \\(ring.progress) \\(ring.title ?? "nil") \\(matches)")
                }

                static func story_Motto() -> UIView {
                    saying(String(decoding: NSDataAsset(name: "Motto")?.data ?? Data(), as: UTF8.self))
                }

                static func story_Delegated() -> UIView {
                    let view = swatch(.black)
                    let layer = CALayer()
                    layer.frame = view.bounds
                    layer.delegate = GreenPainter.shared
                    layer.setNeedsDisplay()
                    view.layer.addSublayer(layer)
                    return view
                }
            }

            /// These have warnings.
            enum DoubtsStories {
                static func story_Tie() -> UIView {
                    let root = box("root", width: 10, height: 100)
                    let views = ["first": Square(), "second": Square()]
                    for (name, view) in views.sorted(by: { $0.key < $1.key }) {
                        view.accessibilityIdentifier = name
                        view.translatesAutoresizingMaskIntoConstraints = false
                        root.addSubview(view)
                    }
                    for format in ["V:|[first][second]|", "H:|[first]|", "H:|[second]|"] {
                        root.addConstraints(NSLayoutConstraint.constraints(withVisualFormat: format, metrics: nil, views: views))
                    }
                    return root
                }

                static func story_Proxy() -> UIView {
                    UILabel.appearance().backgroundColor = .red
                    UILabel.appearance().numberOfLines = 3
                    return saying("Proxied")
                }
            }
            """
    }
#endif
