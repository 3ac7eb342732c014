#if canImport(Darwin)
    import Foundation

    /// Prints the milliseconds since the kernel started the process, and exits.
    func reportColdStart() {
        var process = kinfo_proc()
        var size = MemoryLayout<kinfo_proc>.stride
        var name: [Int32] = [CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()]
        guard sysctl(&name, 4, &process, &size, nil, 0) == 0 else { exit(1) }
        let start = process.kp_proc.p_un.__p_starttime
        let seconds = Date().timeIntervalSince1970 - Double(start.tv_sec) - Double(start.tv_usec) / 1e6
        print("cold-start-ms \(Int(seconds * 1000))")
        exit(0)
    }
#endif
