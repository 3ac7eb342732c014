import Foundation

/// Only the kind that holds its objects weakly, which is what delegates and listeners are kept in. They stay in their order.
open class NSHashTable<ObjectType: AnyObject>: NSObject {
    public enum Options: Sendable {
        case weakMemory
    }

    private struct Entry {
        weak var object: ObjectType?
    }

    private var entries: [Entry] = []

    public init(options: Options) {}

    public static func weakObjects() -> NSHashTable<ObjectType> { NSHashTable(options: .weakMemory) }

    open var allObjects: [ObjectType] { entries.compactMap(\.object) }
    open var count: Int { allObjects.count }

    open func contains(_ object: ObjectType?) -> Bool { allObjects.contains { $0 === object } }
    open func add(_ object: ObjectType?) { if !contains(object) { entries.append(Entry(object: object)) } }
    open func remove(_ object: ObjectType?) { entries.removeAll { $0.object == nil || $0.object === object } }
    open func removeAllObjects() { entries = [] }
}
