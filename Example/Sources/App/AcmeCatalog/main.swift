import BrickbookCommands

Brickbook.run(stories: StoryIndex.components)
