import TestSupport
import Testing

#if os(Linux)
    extension UIKitTests {
        @Test(arguments: [
            ("Actions", "tapped; sender 7; notified."),
            ("Platform", "iOS simulator 17."),
            ("Overriding", "child of parent."),
            ("OptionalMethods", "given, absent."),
            ("Queued", "after the queue."),
            ("LifeCycle", "loadView didLoad willAppear willLayout didLayout didAppear."),
        ])
        func codeBehavesAsOnIOS(story: String, text: String) throws {
            let spoken = try folder.spoken("Behaviour/" + story)
            #expect(spoken.contains(text), "\(spoken)")
        }

        @Test func anOverrideInAnExtensionIsCalledByUIKit() throws {
            #expect(try folder.frames("Behaviour/Halving")["half"] == [0, 0, 40, 10])
        }

        @Test func aLocalizedStringIsInTheVariantsLanguage() throws {
            #expect(try folder.spoken("Behaviour/Localized").contains("Ticket booked"))
            #expect(try folder.spoken("Behaviour/Localized", "--language de").contains("Karte gebucht"))
        }
    }

    extension UIKitSources {
        static let behaviour: Files = [
            ("Behaviour.swift", behaviourStories), ("Classes.swift", classes),
            ("en.lproj/Localizable.strings", #""booked" = "Ticket booked";"#),
            ("de.lproj/Localizable.strings", #""booked" = "Karte gebucht";"#),
        ]

        private static let behaviourStories = #"""
            import UIKit

            enum BehaviourStories {
                static func story_Actions() -> UIView { saying(Listener().listen().joined(separator: "; ") + ".") }

                static func story_Platform() -> UIView {
                    #if os(iOS)
                    var text = "iOS"
                    #else
                    var text = "other"
                    #endif
                    #if targetEnvironment(simulator) && canImport(UIKit) && !os(Linux)
                    text += " simulator"
                    #endif
                    if #available(iOS 17, *) { text += " 17" }
                    if #available(iOS 99, *) { text += " 99" }
                    return saying(text + ".")
                }

                static func story_Overriding() -> UIView { saying((Child() as Parent).title() + ".") }
                static func story_Halving() -> UIView { HalvingView(frame: CGRect(x: 0, y: 0, width: 80, height: 10)) }

                static func story_OptionalMethods() -> UIView {
                    let source: TitleSource = PartialSource()
                    return saying("\(source.heading?(at: 0) ?? "absent"), \(source.footing?(at: 0) ?? "absent").")
                }

                static func story_Queued() -> UIView {
                    let label = saying("before")
                    DispatchQueue.main.async { label.text = "after the queue." }
                    return label
                }

                static func story_LifeCycle() -> UIViewController { DiaryController() }
                static func story_Localized() -> UIView { saying(NSLocalizedString("booked", comment: "")) }
            }
            """#

        private static let classes = #"""
            import UIKit

            final class Listener: NSObject {
                private var heard: [String] = []

                func listen() -> [String] {
                    let button = UIButton(type: .system)
                    button.tag = 7
                    button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
                    button.addTarget(self, action: #selector(Listener.changed(_:)), for: .valueChanged)
                    button.sendActions(for: .touchUpInside)
                    button.sendActions(for: .valueChanged)
                    button.removeTarget(self, action: #selector(tapped), for: .touchUpInside)
                    button.sendActions(for: .touchUpInside)

                    let name = Notification.Name("sold")
                    NotificationCenter.default.addObserver(self, selector: #selector(notified), name: name, object: nil)
                    NotificationCenter.default.post(name: name, object: nil)
                    return heard
                }

                @objc private func tapped() { heard.append("tapped") }
                @IBAction func changed(_ sender: UIButton) { heard.append("sender \(sender.tag)") }
                @objc func notified(_ notification: Notification) { heard.append("notified") }
            }

            class Parent: NSObject {}
            extension Parent {
                @objc func title() -> String { "parent" }
            }
            final class Child: Parent {}
            extension Child {
                override func title() -> String { "child of " + super.title() }
            }

            final class HalvingView: UIView {
                let half = UIView()
            }
            extension HalvingView {
                override func layoutSubviews() {
                    super.layoutSubviews()
                    if half.superview == nil { addSubview(half) }
                    half.accessibilityIdentifier = "half"
                    half.frame = CGRect(x: 0, y: 0, width: bounds.width / 2, height: bounds.height)
                }
            }

            @objc protocol TitleSource {
                @objc optional func heading(at index: Int) -> String
                @objc optional func footing(at index: Int) -> String
            }
            final class PartialSource: NSObject, TitleSource {
                func heading(at index: Int) -> String { "given" }
            }

            /// Shows its events in the order in which each first came.
            final class DiaryController: UIViewController {
                private let label = UILabel(frame: CGRect(x: 0, y: 100, width: 300, height: 20))
                private var events: [String] = []

                private func note(_ event: String) {
                    guard !events.contains(event) else { return }
                    events.append(event)
                    label.text = events.joined(separator: " ") + "."
                }

                override func loadView() { note("loadView"); view = UIView() }
                override func viewDidLoad() { note("didLoad"); view.addSubview(label) }
                override func viewWillAppear(_ animated: Bool) { note("willAppear") }
                override func viewWillLayoutSubviews() { note("willLayout") }
                override func viewDidLayoutSubviews() { note("didLayout") }
                override func viewDidAppear(_ animated: Bool) { note("didAppear") }
            }
            """#
    }
#endif
