// All that needs the Objective-C runtime. The headless UIKit has none, and spells a few of these otherwise.
#if canImport(UIKit)
    import UIKit

    #if canImport(ObjectiveC)
        import ObjectiveC
    #endif

    @MainActor private var attachmentsKey: UInt8 = 0

    extension UIResponder {
        /// Objects that live as long as this one, by name.
        var attachments: [String: AnyObject] {
            get { objc_getAssociatedObject(self, &attachmentsKey) as? [String: AnyObject] ?? [:] }
            set { objc_setAssociatedObject(self, &attachmentsKey, newValue, .OBJC_ASSOCIATION_RETAIN_NONATOMIC) }
        }
    }

    extension UIView {
        static func subclass(named name: String) -> UIView.Type? {
            // Without the runtime, a class has only its name with the module's, and any other is logged as a fault.
            #if !canImport(ObjectiveC)
                guard name.count(where: { $0 == "." }) == 1 else { return nil }
            #endif
            return NSClassFromString(name) as? UIView.Type
        }

        /// A view of the class that this is called on, which need not mark its initializer as required.
        static func makeOfOwnClass() -> UIView {
            #if canImport(ObjectiveC)
                self.init(frame: .zero)
            #else
                instantiate(frame: .zero)
            #endif
        }

        /// Calls `handler` after each change of the bounds, for as long as the result is held.
        func observeBounds(_ handler: @escaping @MainActor () -> Void) -> AnyObject {
            // A view promises no key-value observing, but its layer does. UIKit changes it on the main thread.
            layer.observe(\.bounds) { _, _ in MainActor.assumeIsolated { handler() } }
        }
    }

    @MainActor private final class GestureTarget: NSObject {
        let handler: @MainActor () -> Void

        init(handler: @escaping @MainActor () -> Void) {
            self.handler = handler
        }

        #if canImport(ObjectiveC)
            static let action: Selector = #selector(GestureTarget.fire)

            @objc func fire() { handler() }
        #else
            static let action: Selector = Selector("fire", GestureTarget.fire)

            func fire() { handler() }
        #endif
    }

    extension UIGestureRecognizer {
        /// Calls `handler` at each change of state, for as long as the result is held.
        func addHandler(_ handler: @escaping @MainActor () -> Void) -> AnyObject {
            let target = GestureTarget(handler: handler)
            addTarget(target, action: GestureTarget.action)
            return target
        }
    }
#endif
