import TestSupport
import Testing

#if os(Linux)
    extension UIKitTests {
        @Test func constraintsPlaceViewsAndMirrorForArabic() throws {
            let frames = try folder.frames("Layout/Anchors")
            #expect(frames["icon"] == [10, 20, 40, 20])
            // From 10 + 40 + 6 to 200 - 4, and half as high as the root.
            #expect(frames["rest"] == [56, 0, 140, 30])

            let mirrored = try folder.frames("Layout/Anchors", "--language ar")
            #expect(mirrored["icon"] == [150, 20, 40, 20])
            #expect(mirrored["rest"] == [4, 0, 140, 30])
        }

        @Test func aStackIsAsLargeAsItsShownViewsAndMargins() throws {
            let frames = try folder.frames("Layout/Stack")
            // Across, 2 + 50 + 4, and down, 1 + 10 + 5 + 20 + 3.
            #expect(frames["stack"] == [0, 0, 56, 39])
            #expect(frames["narrow"] == [12, 1, 30, 10])
            #expect(frames["wide"] == [2, 16, 50, 20])
        }

        @Test func aTablesRowsAreAsHighAsTheirConstraintsNeed() throws {
            let frames = try folder.frames("Layout/Table")
            // Each has 5 points above and below its content.
            #expect(frames["row0"] == [0, 0, 120, 50])
            #expect(frames["row1"] == [0, 50, 120, 70])
            #expect(frames["row2"] == [0, 120, 120, 90])
        }

        @Test func aFlowLayoutSpreadsWhatFitsInALineAndWrapsTheRest() throws {
            let frames = try folder.frames("Layout/Flow")
            // Two items of 40 fit in the 100 between the insets, and the second ends at the right one.
            #expect(frames["item0"] == [10, 5, 40, 30])
            #expect(frames["item1"] == [70, 5, 40, 30])
            // The next line starts at 5 + 30 + 7.
            #expect(frames["item2"] == [10, 42, 40, 30])
        }
    }

    extension UIKitSources {
        static let layout: Files = [("Layout.swift", layoutStories), ("Lists.swift", lists)]

        private static let layoutStories = """
            import UIKit

            enum LayoutStories {
                static func story_Anchors() -> UIView {
                    let root = box("root", width: 200, height: 60)
                    let icon = box("icon", width: 40, height: 20)
                    let rest = box("rest")
                    root.addSubview(icon)
                    root.addSubview(rest)
                    NSLayoutConstraint.activate([
                        icon.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 10),
                        icon.centerYAnchor.constraint(equalTo: root.centerYAnchor),
                        rest.leadingAnchor.constraint(equalTo: icon.trailingAnchor, constant: 6),
                        rest.trailingAnchor.constraint(equalTo: root.trailingAnchor, constant: -4),
                        rest.topAnchor.constraint(equalTo: root.topAnchor),
                        rest.heightAnchor.constraint(equalTo: root.heightAnchor, multiplier: 0.5),
                    ])
                    return root
                }

                static func story_Stack() -> UIView {
                    let hidden = box("hidden")
                    hidden.isHidden = true
                    let stack = UIStackView(arrangedSubviews: [
                        box("narrow", width: 30, height: 10), hidden, box("wide", width: 50, height: 20),
                    ])
                    stack.accessibilityIdentifier = "stack"
                    stack.axis = .vertical
                    stack.alignment = .center
                    stack.spacing = 5
                    stack.isLayoutMarginsRelativeArrangement = true
                    stack.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
                    return stack
                }

                static func story_Table() -> UIView {
                    let table = UITableView(frame: CGRect(x: 0, y: 0, width: 120, height: 300), style: .plain)
                    table.separatorStyle = .none
                    table.rowHeight = UITableView.automaticDimension
                    table.register(UITableViewCell.self, forCellReuseIdentifier: "row")
                    table.dataSource = Rows.shared
                    return table
                }

                static func story_Flow() -> UIView {
                    let flow = UICollectionViewFlowLayout()
                    flow.itemSize = CGSize(width: 40, height: 30)
                    flow.minimumInteritemSpacing = 4
                    flow.minimumLineSpacing = 7
                    flow.sectionInset = UIEdgeInsets(top: 5, left: 10, bottom: 5, right: 10)
                    let view = UICollectionView(frame: CGRect(x: 0, y: 0, width: 120, height: 100), collectionViewLayout: flow)
                    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item")
                    view.dataSource = Items.shared
                    return view
                }
            }
            """

        private static let lists = #"""
            import UIKit

            final class Rows: NSObject, UITableViewDataSource {
                static let shared = Rows()

                func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

                func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                    let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
                    let content = box("content", width: 10, height: 40 + 20 * CGFloat(indexPath.row))
                    cell.accessibilityIdentifier = "row\(indexPath.row)"
                    cell.contentView.addSubview(content)
                    NSLayoutConstraint.activate([
                        content.leadingAnchor.constraint(equalTo: cell.contentView.leadingAnchor),
                        content.topAnchor.constraint(equalTo: cell.contentView.topAnchor, constant: 5),
                        content.bottomAnchor.constraint(equalTo: cell.contentView.bottomAnchor, constant: -5),
                    ])
                    return cell
                }
            }

            final class Items: NSObject, UICollectionViewDataSource {
                static let shared = Items()

                func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }

                func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
                    let cell = view.dequeueReusableCell(withReuseIdentifier: "item", for: indexPath)
                    cell.accessibilityIdentifier = "item\(indexPath.item)"
                    return cell
                }
            }
            """#
    }
#endif
