import BrickStories
import BrickbookCommands

// The Swift stories that the browser tests use, beside the files of SampleProject.
Brickbook.run(stories: [
    ComponentStories("Badge") {
        Story("Count", summary: "Has an argument of each kind.") {
            try badge(
                title: Story.argument("title", "Inbox"), count: Story.argument("count", 3),
                isRound: Story.argument("isRound", true), emphasis: Story.argument("emphasis", Emphasis.body),
                color: Story.argument("color", BrickColor(rgb: 0x0A66D6)))
        }
    },
    ComponentStories("Greeting") { Story("Form", width: 320, screen: greetingScreen) },
    ComponentStories("Shop") { Story("Tabs", summary: "A stack in a tab, and a sheet.", flow: { ShopTabs() }) },
])
