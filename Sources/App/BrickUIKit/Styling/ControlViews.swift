#if canImport(UIKit)
    import BrickScreens
    import UIKit

    private typealias Key = Appearance

    // All that the UIKit host knows of each control: its class, the value that it reports, and its style keys.

    extension BrickClass {
        /// Nil where a plain view will do, or the app has no class of that name.
        @MainActor var viewClass: UIView.Type? {
            switch kind {
            case .view, .separator: nil
            case .label: UILabel.self
            case .imageView: UIImageView.self
            case .button: UIButton.self
            case .textField: UITextField.self
            case .textView: UITextView.self
            case .scrollView: UIScrollView.self
            case .switch: UISwitch.self
            case .slider: UISlider.self
            case .stepper: UIStepper.self
            case .progressView: UIProgressView.self
            case .activityIndicator: UIActivityIndicatorView.self
            case .segmentedControl: UISegmentedControl.self
            case .pageControl: UIPageControl.self
            case .searchBar: UISearchBar.self
            case .datePicker: UIDatePicker.self
            case .pickerView: UIPickerView.self
            case .toolbar: UIToolbar.self
            case .visualEffectView: UIVisualEffectView.self
            case .custom: UIView.subclass(named: name)
            }
        }
    }

    extension UIView {
        /// What the user has set the control to, which is the payload of `change`; nil for a view that sends none.
        var controlValue: JSON? {
            switch self {
            case let field as UITextField: JSON(field.text ?? "")
            case let bar as UISearchBar: JSON(bar.text ?? "")
            case let toggle as UISwitch: JSON(toggle.isOn)
            case let slider as UISlider: JSON(Double(slider.value))
            case let stepper as UIStepper: JSON(stepper.value)
            case let segments as UISegmentedControl: JSON(segments.selectedSegmentIndex)
            case let pages as UIPageControl: JSON(pages.currentPage)
            case let picker as UIDatePicker:
                picker.datePickerMode == .countDownTimer ? JSON(picker.countDownDuration) : BrickDate(picker.date).json
            case let picker as UIPickerView: (0..<picker.numberOfComponents).map(picker.selectedRow(inComponent:)).json
            default: nil
            }
        }
    }

    extension StyleSetter {

        static let controls: [StyleSetter] = [
            of(Key.on) { (view: UISwitch, isOn) in
                if view.isOn != isOn { view.setOn(isOn, animated: view.window != nil) }
            },
            color(Key.onTintColor) { (view: UISwitch, color) in view.onTintColor = color },
            color(Key.thumbTintColor) { (view: UISwitch, color) in view.thumbTintColor = color },
            color(Key.thumbTintColor) { (view: UISlider, color) in view.thumbTintColor = color },
            color(Key.minimumTrackTintColor) { (view: UISlider, color) in view.minimumTrackTintColor = color },
            color(Key.maximumTrackTintColor) { (view: UISlider, color) in view.maximumTrackTintColor = color },
            of([Key.minimumValue.name, Key.maximumValue.name, Key.value.name]) { (view: UISlider, brick) in
                view.minimumValue = Float(brick.style[Key.minimumValue])
                view.maximumValue = Float(brick.style[Key.maximumValue])
                if !view.isTracking { view.value = Float(brick.style[Key.value]) }
            },
            of([Key.minimumValue.name, Key.maximumValue.name, Key.value.name]) { (view: UIStepper, brick) in
                let stepper = StepperControl(brick)
                view.maximumValue = stepper.maximumValue
                view.minimumValue = stepper.minimumValue
                view.value = stepper.value
            },
            of(Key.stepValue) { (view: UIStepper, step) in view.stepValue = step },
            of(Key.wraps, to: \UIStepper.wraps),
            of(Key.progress) { (view: UIProgressView, value) in view.progress = Float(value) },
            color(Key.progressTintColor) { (view: UIProgressView, color) in view.progressTintColor = color },
            color(Key.trackTintColor) { (view: UIProgressView, color) in view.trackTintColor = color },
            of(Key.activityIndicatorViewStyle) { (view: UIActivityIndicatorView, size) in
                view.style = size.uiStyle
            },
            of(Key.hidesWhenStopped, to: \UIActivityIndicatorView.hidesWhenStopped),
            of(Key.animating) { (view: UIActivityIndicatorView, isOn) in
                if isOn { view.startAnimating() } else { view.stopAnimating() }
            },
            color(Key.color) { (view: UIActivityIndicatorView, color) in view.color = color },
            of([Key.segments.name]) { (view: UISegmentedControl, brick) in
                view.removeAllSegments()
                for (index, segment) in brick.style[Key.segments].enumerated() {
                    switch segment {
                    case .title(let title): view.insertSegment(withTitle: title, at: index, animated: false)
                    case .image(let image):
                        view.insertSegment(with: image.uiImage(for: brick.traits), at: index, animated: false)
                    }
                }
            },
            of([Key.segments.name, Key.selectedSegmentIndex.name]) { (view: UISegmentedControl, brick) in
                view.selectedSegmentIndex = SegmentedControl(brick).selected ?? UISegmentedControl.noSegment
            },
            of([Key.font.name]) { (view: UISegmentedControl, brick) in
                view.setTitleTextAttributes(
                    TextRun(font: brick.style[Key.font]).attributes(for: brick.traits), for: .normal)
            },
            color(Key.selectedSegmentTintColor) { (view: UISegmentedControl, color) in
                view.selectedSegmentTintColor = color
            },
            of(Key.apportionsSegmentWidthsByContent, to: \UISegmentedControl.apportionsSegmentWidthsByContent),
            of(Key.numberOfPages, to: \UIPageControl.numberOfPages),
            of(Key.currentPage, to: \UIPageControl.currentPage),
            of(Key.hidesForSinglePage, to: \UIPageControl.hidesForSinglePage),
            color(Key.pageIndicatorTintColor) { (view: UIPageControl, color) in view.pageIndicatorTintColor = color },
            color(Key.currentPageIndicatorTintColor) { (view: UIPageControl, color) in
                view.currentPageIndicatorTintColor = color
            },
        ]

    }

#endif
