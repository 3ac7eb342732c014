import BrickbookCommands

CommandLineRun.run(with: nil)
