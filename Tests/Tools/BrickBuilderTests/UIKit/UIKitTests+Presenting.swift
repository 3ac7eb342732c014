import BrickRender
import TestSupport
import Testing

#if os(Linux)
    extension UIKitTests {
        @Test func aPresentationControllerPlacesTheViewAndItsAnimatorRunsToTheEnd() throws {
            let frames = try folder.frames("Presenting/Drawer")
            #expect(frames["drawer"] == [0, 644, 390, 200] && frames["veil"] == [0, 0, 390, 844])
            let picture = try folder.picture("Presenting/Drawer")
            // The drawer turns green when its transition has ended, and the veil shows only by an animation alongside.
            #expect(picture[10, 700] == 0x00FF_00FF && picture[10, 10] == 0x0000_FFFF)
        }

        @Test func aDismissalTakesAllOfACustomPresentationAway() throws {
            let frames = try folder.frames("Presenting/Dismissed")
            #expect(frames["drawer"] == nil && frames["veil"] == nil)
            #expect(try folder.picture("Presenting/Dismissed")[10, 700] == 0xFF00_00FF)
        }

        @Test func anAnimatedPushLoadsItsViewLaterAndOneThatFollowsItIsNotLost() throws {
            let frames = try folder.frames("Presenting/Pushed")
            #expect(frames["third of 3"] == [0, 0, 390, 844] && frames["second of 2"] == nil)
        }

        @Test func aDarkSheetIsLighterThanTheScreenBehindIt() throws {
            #expect(try folder.picture("Presenting/Sheet", "--variant dark")[195, 700] == 0x1C1C_1EFF)
        }
    }

    extension UIKitSources {
        static let presenting: Files = [("Presenting.swift", presentingStories)]

        private static let presentingStories = """
            import UIKit

            final class DrawerPresentation: UIPresentationController {
                let veil = swatch(.blue)

                override var frameOfPresentedViewInContainerView: CGRect {
                    let bounds = containerView?.bounds ?? .zero
                    return CGRect(x: 0, y: bounds.height - 200, width: bounds.width, height: 200)
                }

                override func presentationTransitionWillBegin() {
                    veil.accessibilityIdentifier = "veil"
                    veil.alpha = 0
                    containerView?.insertSubview(veil, at: 0)
                    presentedViewController.transitionCoordinator?.animate(alongsideTransition: { _ in self.veil.alpha = 1 })
                }

                override func presentationTransitionDidEnd(_ completed: Bool) { presentedView?.backgroundColor = .green }
                override func containerViewWillLayoutSubviews() { veil.frame = containerView?.bounds ?? .zero }
            }

            final class Slide: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
                func presentationController(
                    forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
                ) -> UIPresentationController? {
                    DrawerPresentation(presentedViewController: presented, presenting: presenting)
                }

                func animationController(
                    forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
                ) -> UIViewControllerAnimatedTransitioning? { self }

                func transitionDuration(using context: UIViewControllerContextTransitioning?) -> TimeInterval { 0.3 }

                func animateTransition(using context: UIViewControllerContextTransitioning) {
                    guard let drawer = context.viewController(forKey: .to) else { return }
                    let end = context.finalFrame(for: drawer)
                    context.containerView.addSubview(drawer.view)
                    drawer.view.frame = end.offsetBy(dx: 0, dy: end.height)
                    UIView.animate(withDuration: 0.3) { drawer.view.frame = end } completion: { context.completeTransition($0) }
                }
            }

            final class Stage: UIViewController {
                let slide = Slide()
                var act: (Stage) -> Void = { _ in }

                override func viewDidLoad() { view.backgroundColor = .red }

                override func viewDidAppear(_ animated: Bool) { act(self) }

                func openDrawer(then completion: (() -> Void)? = nil) {
                    let drawer = UIViewController()
                    drawer.view.accessibilityIdentifier = "drawer"
                    drawer.modalPresentationStyle = .custom
                    drawer.transitioningDelegate = slide
                    present(drawer, animated: true, completion: completion)
                }
            }

            final class NamedPage: UIViewController {
                var name = "unset"

                override func viewDidLoad() {
                    view.accessibilityIdentifier = "\\(name) of \\(navigationController?.viewControllers.count ?? 0)"
                }
            }

            enum PresentingStories {
                static func stage(_ act: @escaping (Stage) -> Void) -> Stage {
                    let stage = Stage()
                    stage.act = act
                    return stage
                }

                static func story_Drawer() -> UIViewController { stage { $0.openDrawer() } }

                static func story_Dismissed() -> UIViewController {
                    stage { stage in stage.openDrawer { stage.dismiss(animated: true) } }
                }

                static func story_Pushed() -> UIViewController {
                    UINavigationController(rootViewController: stage { stage in
                        for name in ["second", "third"] {
                            let page = NamedPage()
                            stage.navigationController?.pushViewController(page, animated: true)
                            page.name = name
                        }
                    })
                }

                static func story_Sheet() -> UIViewController {
                    let sheet = UIViewController()
                    sheet.view.backgroundColor = .systemBackground
                    return stage { $0.present(sheet, animated: true) }
                }
            }
            """
    }
#endif
