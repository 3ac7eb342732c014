extension UINavigationItem {
    public enum SearchBarPlacement: Int, Sendable {
        case automatic, inline, stacked
    }
}
