import BrickUIKit
import Testing
import UIKit

@MainActor @Suite(OnAPhone()) struct ListViewTests {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 300, height: 120))
    let controller = ListController(
        row: Brick.label(.template("{{item.id}}")).height(50).on(.tap, send: "open", payload: "{{item.id}}"))

    func list(of ids: some Sequence<Int>) throws -> UICollectionView {
        controller.items = ids.map { ["id": JSON($0)] }
        window.rootViewController = controller
        let list = try #require(controller.view.first(UICollectionView.self))
        list.layoutIfNeeded()
        return list
    }

    func rows(_ list: UICollectionView) -> [String] {
        list.layoutIfNeeded()
        return list.indexPathsForVisibleItems.compactMap(list.cellForItem).map {
            "\($0.texts.joined())@\(Int($0.frame.minY - list.contentOffset.y))"
        }
    }

    @Test func cellsAreReusedAsAListOfAHundredThousandScrolls() throws {
        let list = try list(of: 0..<100_000)
        #expect(rows(list) == ["0@0", "1@50", "2@100"] && list.contentSize.height == 5_000_000)
        let cells = Set(list.subviews)
        list.contentOffset.y = 2_500_010
        list.layoutIfNeeded()
        #expect(rows(list) == ["50000@-10", "50001@40", "50002@90"] && Set(list.subviews) == cells)
    }

    @Test func anUpdateByIDKeepsCellsAndThePlace() async throws {
        let list = try list(of: 0..<100)
        list.contentOffset.y = 510
        list.layoutIfNeeded()
        let cell = list.cellForItem(at: IndexPath(item: 10, section: 0))
        controller.items = (Array(-3..<11) + [12, 11]).map { ["id": JSON($0)] }
        await nextTurn()
        #expect(
            rows(list) == ["10@-10", "12@40", "11@90"] && list.cellForItem(at: IndexPath(item: 13, section: 0)) === cell
        )
    }

    @Test func aListThatShrankOffScreenTakesAnotherUpdate() async throws {
        let list = try list(of: 0..<100)
        list.contentOffset.y = 4000
        list.layoutIfNeeded()
        controller.view.removeFromSuperview()
        controller.items = [["id": 1], ["id": 2]]
        await nextTurn()
        window.addSubview(controller.view)
        controller.items = [["id": 2], ["id": 3]]
        await nextTurn()
        list.contentOffset.y = 0
        list.layoutIfNeeded()
        #expect(rows(list) == ["2@0", "3@50"])
    }

    @Test func aShortListAsksAgainAfterAPageWithNothingNewAndWhenItIsPulled() async throws {
        let row = Brick.label(.template("{{item.id}}")).height(50).repeated(for: "items")
        let screen = Screen(Brick.list { row }.on(.reachEnd, send: "more"), data: ["items": [["id": 1]]])
        var requests = 0
        screen.on("more") { requests += 1 }
        let controller = ScreenController(screen)
        window.rootViewController = controller
        let list = try #require(controller.view.first(UICollectionView.self))
        list.layoutIfNeeded()
        screen["error"] = "The page failed"
        await nextTurn()
        list.pull(by: -30)
        #expect(requests == 1)
        list.pull(by: 30)
        #expect(requests == 2)
        screen["items"] = [["id": 1]]
        await nextTurn()
        #expect(requests == 3)
    }

    private func shown(_ screen: Screen) throws -> UICollectionView {
        window.rootViewController = ScreenController(screen)
        let list = try #require(window.rootViewController?.view.first(UICollectionView.self))
        list.layoutIfNeeded()
        return list
    }

    @Test func aChatOpensAtItsEndAndStaysThere() async throws {
        let row = Brick.label(.template("{{item}}")).height(50).repeated(for: "items")
        let screen = Screen(Brick.list { row }.style([.opensAtEnd(true)]), data: ["items": [1, 2, 3, 4, 5]])
        let list = try shown(screen)
        #expect(rows(list).last == "5@70")
        screen["items"] = [1, 2, 3, 4, 5, 6]
        await nextTurn()
        list.layoutIfNeeded()
        #expect(rows(list).last == "6@70")
    }

    @Test func aPagersRowsFillItAndItTellsThePageThatItRestsOn() throws {
        let row = Brick.label(.template("{{item}}")).repeated(for: "items")
        let pager = Brick.list { row }.style([.pagingEnabled(true)]).on(.change, send: "page")
        let screen = Screen(pager, data: ["items": [1, 2, 3]])
        var pages: [Int] = []
        screen.on("page") { pages.append($0) }
        let list = try shown(screen)
        list.contentOffset.y = 240
        list.layoutIfNeeded()
        for _ in 0..<2 { list.delegate?.scrollViewDidEndDecelerating(list) }
        #expect(rows(list) == ["3@0"] && pages == [2])
    }

    @Test func aRowSendsALongPressWhenItBegins() throws {
        let screen = Screen(Brick.list { Brick.label("Hold").on(.longPress, send: "held") })
        var count = 0
        screen.on("held") { count += 1 }
        let recognizer = try shown(screen).first(UILabel.self)?.gestureRecognizers?.first
        for state in [UIGestureRecognizer.State.began, .changed, .ended] { recognizer?.send(state) }
        #expect(count == 1)
    }

    @Test func rowsSendTheirActions() throws {
        var opened: [Int] = []
        controller.screen.on("open") { opened.append($0) }
        try list(of: [7, 8]).cellForItem(at: IndexPath(item: 1, section: 0))?.first(UILabel.self)?.gestureRecognizers?
            .first?.send()
        #expect(opened == [8])
    }
}
