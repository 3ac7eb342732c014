@testable import UIKit

// What a user does on a phone. The catalog sends only taps, so the swipes are made here, as UIKit documents them.

/// A swipe of the system's that holds a transition until the finger is lifted.
@MainActor struct Swipe {
    fileprivate let transition: ControllerTransition

    func end(cancelling: Bool = false) { transition.letGo(cancelling: cancelling) }
}

extension UINavigationController {
    /// Nil if the recognizer's delegate doesn't let it begin.
    func beginSwipeBack(fromEdge: Bool = true) -> Swipe? {
        guard let swipe = fromEdge ? interactivePopGestureRecognizer : interactiveContentPopGestureRecognizer,
            swipe.delegate?.gestureRecognizerShouldBegin(swipe) != false
        else { return nil }
        swipe.state = .began
        defer { swipe.state = .possible }
        popViewController(animated: true)
        ownTransition?.isInteractive = true
        ownTransition?.openIfNeeded()
        return ownTransition.map(Swipe.init)
    }
}

extension UIViewController {
    /// Nil unless it is a sheet whose delegate lets it go.
    func beginSwipeDown() -> Swipe? {
        guard let container = presenter?.presentation, let sheet = sheetPresentationController,
            sheet.delegate?.presentationControllerShouldDismiss(sheet) != false
        else { return nil }
        container.dismiss(animated: true, isInteractive: true) {
            withExtendedLifetime(self) { sheet.delegate?.presentationControllerDidDismiss(sheet) }
        }
        sheet.delegate?.presentationControllerWillDismiss(sheet)
        return ownTransition.map(Swipe.init)
    }
}

extension UITabBarController {
    func tap(_ index: Int) { tabBar.select?(index) }
}

extension UIGestureRecognizer {
    func send(_ state: State = .ended) { recognize(as: state) }
}

extension UITouch {
    static func touching(_ view: UIView) -> UITouch { UITouch(on: view, at: .zero) }
}

extension UIBarButtonItem {
    func tap() { fire(in: UIView()) }
}

extension UIMenu {
    func choose(_ title: String) { (children.first { $0.title == title } as? UIAction)?.perform(from: self) }
}

extension UIAlertController {
    func choose(_ title: String) { actions.first { $0.title == title }.map(choose) }
}

extension UISearchController {
    func type(_ text: String) {
        searchBar.text = text
        searchResultsUpdater?.updateSearchResults(for: self)
    }
}

extension UITextField {
    func select(_ range: Range<Int>) { selectedTextRange = UITextRange(range) }
    func compose(_ range: Range<Int>) { markedTextRange = UITextRange(range) }
}

extension UIScrollView {
    /// Past the content's ends too, from where it springs back.
    func pull(by distance: CGFloat) {
        let start = contentOffset
        scrollDelegate?.scrollViewWillBeginDragging(self)
        contentOffset.y += distance
        scrollDelegate?.scrollViewDidEndDragging(self, willDecelerate: true)
        contentOffset = start
    }
}
