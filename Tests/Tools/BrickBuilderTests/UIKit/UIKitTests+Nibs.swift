import TestSupport
import Testing

#if os(Linux)
    extension UIKitTests {
        @Test func aNibsOutletsAreSetBeforeItsClassAwakes() throws {
            // The file says 8, and `awakeFromNib` adds 12 through the constraint's outlet.
            #expect(try folder.frames("Loaded/Ticket")["title"] == [20, 4, 100, 22])
            #expect(try folder.spoken("Loaded/Ticket").contains("Stored, awake"))
        }
    }

    extension UIKitSources {
        static let nibs: Files = [("TicketView.swift", ticketClass), ("Views/TicketView.xib", ticketFile)]

        private static let ticketClass = """
            import UIKit

            @IBDesignable final class TicketView: UIView {
                @IBOutlet private weak var titleLabel: UILabel!
                @IBOutlet private var inset: NSLayoutConstraint!

                override func awakeFromNib() {
                    super.awakeFromNib()
                    titleLabel.text = titleLabel.text! + ", awake"
                    titleLabel.accessibilityIdentifier = "title"
                    inset.constant += 12
                }
            }

            enum LoadedStories {
                static func story_Ticket() -> UIView {
                    let nib = UINib(nibName: "TicketView", bundle: Bundle(for: TicketView.self))
                    return nib.instantiate(withOwner: nil).first as! TicketView
                }
            }
            """

        private static let ticketFile = """
            <?xml version="1.0" encoding="UTF-8"?>
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" targetRuntime="iOS.CocoaTouch" useAutolayout="YES">
              <objects>
                <placeholder placeholderIdentifier="IBFilesOwner" id="-1"/>
                <view contentMode="scaleToFill" id="root" customClass="TicketView" customModuleProvider="target">
                  <rect key="frame" x="0" y="0" width="160" height="30"/>
                  <subviews>
                    <label text="Stored" translatesAutoresizingMaskIntoConstraints="NO" id="label">
                      <rect key="frame" x="8" y="4" width="100" height="22"/>
                      <constraints>
                        <constraint firstAttribute="width" constant="100" id="width"/>
                        <constraint firstAttribute="height" constant="22" id="height"/>
                      </constraints>
                    </label>
                  </subviews>
                  <constraints>
                    <constraint firstItem="label" firstAttribute="leading" secondItem="root" secondAttribute="leading" constant="8" id="leading"/>
                    <constraint firstItem="label" firstAttribute="top" secondItem="root" secondAttribute="top" constant="4" id="top"/>
                  </constraints>
                  <connections>
                    <outlet property="titleLabel" destination="label" id="first"/>
                    <outlet property="inset" destination="leading" id="second"/>
                  </connections>
                </view>
              </objects>
            </document>
            """
    }
#endif
