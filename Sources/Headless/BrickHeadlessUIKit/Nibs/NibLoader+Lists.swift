import BrickControls
import BrickInterfaceFiles
import Foundation

/// Gives tables, collections and bars what a XIB says of them.
extension NibLoader {
    func decode(table: UITableView, from object: InterfaceObject) {
        table.style = object.text("style").flatMap(UITableView.Style.init) ?? .plain
        table.rowHeight = CGFloat(object.length("rowHeight") ?? -1)
        table.estimatedRowHeight = CGFloat(object.length("estimatedRowHeight") ?? -1)
        table.sectionHeaderHeight = CGFloat(object.length("sectionHeaderHeight") ?? -1)
        table.sectionFooterHeight = CGFloat(object.length("sectionFooterHeight") ?? -1)
        table.separatorStyle = object.text("separatorStyle") == "none" ? .none : .singleLine
        table.separatorColor = object.uiColor("separatorColor") ?? .separator
        table.ownSeparatorInset = object.insets("separatorInset").map(UIEdgeInsets.init)
        table.allowsSelection = object.flag("allowsSelection") ?? true
        table.tableHeaderView = object.child("tableHeaderView").flatMap(self.object(for:)) as? UIView
        table.tableFooterView = object.child("tableFooterView").flatMap(self.object(for:)) as? UIView
        for prototype in object.list("prototypes") {
            table.cellMakers[prototype.text("reuseIdentifier") ?? ""] = maker(of: prototype)
        }
        let sections = object.list("sections").map { section in
            let rows = section.list("cells").compactMap { cell in
                (self.object(for: cell) as? UITableViewCell).map { ($0, cell.length("rowHeight").map { CGFloat($0) }) }
            }
            return UITableViewController.StaticSection(
                header: section.localizedText("headerTitle"), footer: section.localizedText("footerTitle"), rows: rows)
        }
        if !sections.isEmpty {
            (object.owner.flatMap(self.object(for:)) as? UITableViewController)?.staticSections = sections
        }
    }

    func decode(cell: UITableViewCell, from object: InterfaceObject) {
        let styles: [String: UITableViewCell.CellStyle] = [
            "IBUITableViewCellStyleDefault": .default, "IBUITableViewCellStyleValue1": .value1,
            "IBUITableViewCellStyleValue2": .value2,
            "IBUITableViewCellStyleSubtitle": .subtitle,
        ]
        cell.style = object.option("style", styles) ?? .default
        cell.reuseIdentifier = object.text("reuseIdentifier")
        cell.accessoryType = object.text("accessoryType").flatMap(UITableViewCell.AccessoryType.init) ?? .none
        cell.selectionStyle = object.text("selectionStyle") == "none" ? .none : .default
        cell.ownSeparatorInset = object.insets("separatorInset").map(UIEdgeInsets.init)
        cell.indentationLevel = object.integer("indentationLevel") ?? 0
    }

    func adoptStandardContent(of cell: UITableViewCell, from object: InterfaceObject) {
        func part(_ key: String) -> AnyObject? {
            object.text(key).flatMap(reader.object(withID:)).flatMap(self.object(for:))
        }
        if let title = part("textLabel") as? UILabel { cell.standard.title = title }
        if let detail = part("detailTextLabel") as? UILabel { cell.standard.detail = detail }
        if let image = part("imageView") as? UIImageView { cell.standard.image = image }
    }

    func decode(collection: UICollectionView, from object: InterfaceObject) {
        for cell in object.list("cells") {
            collection.makers[["", cell.text("reuseIdentifier") ?? ""]] = maker(of: cell)
        }
        for (key, kind) in [
            ("sectionHeaderView", UICollectionView.elementKindSectionHeader),
            ("sectionFooterView", UICollectionView.elementKindSectionFooter),
        ] {
            if let view = object.child(key) {
                collection.makers[[kind, view.text("reuseIdentifier") ?? ""]] = maker(of: view)
            }
        }
        guard let written = object.child("collectionViewLayout") else { return }
        let type = customClass(of: written) as? UICollectionViewLayout.Type ?? UICollectionViewFlowLayout.self
        collection.collectionViewLayout = type.init(coder: NSCoder()) ?? UICollectionViewFlowLayout()
        adopt(collection.collectionViewLayout, as: written)
        guard let flow = collection.collectionViewLayout as? UICollectionViewFlowLayout else { return }
        flow.scrollDirection = written.text("scrollDirection") == "horizontal" ? .horizontal : .vertical
        flow.itemSize = written.size("itemSize").map(CGSize.init) ?? flow.itemSize
        if written.flag("automaticEstimatedItemSize") == true {
            flow.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        }
        flow.minimumLineSpacing = CGFloat(written.length("minimumLineSpacing") ?? 0)
        flow.minimumInteritemSpacing = CGFloat(written.length("minimumInteritemSpacing") ?? 0)
        flow.sectionInset = UIEdgeInsets(written.insets("sectionInset") ?? .zero)
        flow.headerReferenceSize = CGSize(written.size("headerReferenceSize") ?? .zero)
        flow.footerReferenceSize = CGSize(written.size("footerReferenceSize") ?? .zero)
    }

    private func maker(of prototype: InterfaceObject) -> () -> UIView? {
        { [self] in
            let loader = NibLoader(beside: self)
            defer { loader.finish() }
            return loader.object(for: prototype) as? UIView
        }
    }

    /// An object that is neither a view nor a controller.
    func other(for object: InterfaceObject) -> AnyObject? {
        switch object.kind {
        case "barButtonItem":
            let system = object.text("systemItem").flatMap(UIBarButtonItem.SystemItem.init).map {
                UIBarButtonItem(systemItem: $0)
            }
            let item =
                system
                ?? UIBarButtonItem(
                    title: object.localizedText("title"), style: object.text("style") == "done" ? .done : .plain,
                    target: nil, action: nil)
            item.image = object.uiImage("image") ?? item.image
            item.tintColor = object.uiColor("tintColor")
            item.isEnabled = object.flag("enabled") ?? true
            item.width = CGFloat(object.length("width") ?? 0)
            item.customView = object.child("customView").flatMap(self.object(for:)) as? UIView
            return item
        case "navigationItem":
            let item = UINavigationItem()
            decode(item, from: object)
            return item
        case "tapGestureRecognizer": return UITapGestureRecognizer()
        case "panGestureRecognizer": return UIPanGestureRecognizer()
        case "swipeGestureRecognizer": return UISwipeGestureRecognizer()
        case "pinchGestureRecognizer": return UIPinchGestureRecognizer()
        case "pongPressGestureRecognizer": return UILongPressGestureRecognizer()
        default:
            warn("the object '\(object.customClass ?? object.kind)' isn't made", at: object)
            return nil
        }
    }

    func decode(_ item: UINavigationItem, from object: InterfaceObject) {
        func buttons(_ side: String) -> [UIBarButtonItem] {
            ([object.child(side + "BarButtonItem")].compactMap(\.self) + object.list(side + "BarButtonItems"))
                .compactMap { self.object(for: $0) as? UIBarButtonItem }
        }
        adopt(item, as: object)
        item.title = object.localizedText("title") ?? item.title
        item.titleView = object.child("titleView").flatMap(self.object(for:)) as? UIView
        item.largeTitleDisplayMode =
            object.option("largeTitleDisplayMode", ["always": .always, "never": .never]) ?? .automatic
        item.leftBarButtonItems = buttons("left")
        item.rightBarButtonItems = buttons("right")
        item.backBarButtonItem = buttons("back").first
    }

    func tabBarItem(for object: InterfaceObject) -> UITabBarItem {
        let system = object.text("systemItem").flatMap(UITabBarItem.SystemItem.init).map {
            UITabBarItem(tabBarSystemItem: $0, tag: 0)
        }
        let item =
            system
            ?? UITabBarItem(
                title: object.localizedText("title"), image: object.uiImage("image"),
                selectedImage: object.uiImage("selectedImage"))
        item.badgeValue = object.text("badgeValue")
        return item
    }
}
