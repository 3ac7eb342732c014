import BrickControls
import Foundation

open class UIPageControl: UIControl {
    open var numberOfPages: Int = 0 { didSet { invalidateIntrinsicContentSize() } }
    open var currentPage: Int = 0
    open var hidesForSinglePage: Bool = false
    open var pageIndicatorTintColor: UIColor?
    open var currentPageIndicatorTintColor: UIColor?

    open var allowsContinuousInteraction: Bool = true

    open func size(forNumberOfPages count: Int) -> CGSize {
        var control = pages
        control.numberOfPages = max(0, count)
        let size = control.metrics(width: nil, in: controlEnvironment).size
        return CGSize(width: size.horizontal ?? 0, height: size.vertical ?? 0)
    }

    override func takeTap(at point: BrickPoint) -> Event {
        guard let page = pages.page(afterTapAt: point, in: bounds.brick, environment: controlEnvironment) else {
            return []
        }
        currentPage = page
        return .ofNewValue
    }

    override var control: (any Control)? { pages }

    private var pages: PageControl {
        var control = PageControl()
        control.numberOfPages = max(0, numberOfPages)
        control.currentPage = max(0, min(currentPage, numberOfPages - 1))
        control.hidesForSinglePage = hidesForSinglePage
        control.state = state.brick
        control.pageIndicatorTintColor = resolved(pageIndicatorTintColor) ?? control.pageIndicatorTintColor
        control.currentPageIndicatorTintColor =
            resolved(currentPageIndicatorTintColor) ?? control.currentPageIndicatorTintColor
        return control
    }
}
