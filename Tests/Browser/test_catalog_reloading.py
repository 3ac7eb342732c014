"""Pages that follow the project's files."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect
from serving import SAMPLE_CATALOG, Catalog, Visit, background, new_picture, picture, serve, story, visiting


def test_each_kind_of_file_updates_every_page_and_keeps_its_state(visit: Visit, catalog: Catalog) -> None:
    question, welcome = visit("Card/Question"), visit("Card/Welcome")
    story(question).get_by_role("button").click()
    expect(story(question)).to_contain_text("Three days")

    with new_picture(question), new_picture(welcome):
        catalog.edit("Styles/app.json", "#F2F2F7", "#FFE0E0")
    assert background(question) == background(welcome) == "#FFE0E0"
    catalog.edit("Stories/footer.brick.json", "Small print", "Terms apply")
    expect(story(question)).to_contain_text("Terms apply")
    expect(story(welcome)).to_contain_text("Terms apply")
    catalog.edit("Strings/Localizable.json", "Welcome", "Good day")
    expect(story(welcome)).to_contain_text("Good day")
    with new_picture(welcome):
        catalog.edit("Images/logo.svg", "#12A594", "#FF0000")
    assert picture(welcome).getpixel((120, 120)) == (255, 0, 0, 255)
    catalog.edit("Stories/Card.stories.json", "Three days", "Two days")
    expect(story(question)).to_contain_text("Two days")
    catalog.edit("Stories/Card.stories.json", '"count": 2', '"count": 5')
    expect(welcome.get_by_role("spinbutton", name="count")).to_have_value("5")


@pytest.mark.parametrize(
    "file",
    [
        "Styles/app.json",
        "Stories/Card.stories.json",
        "Stories/footer.brick.json",
        "Strings/Localizable.json",
        "brickbook.json",
    ],
)
def test_a_broken_file_shows_its_error_over_the_last_good_picture(visit: Visit, catalog: Catalog, file: str) -> None:
    page = visit("Card/Welcome")
    good, path = picture(page).tobytes(), catalog.project / file
    text = path.read_text()
    path.write_text("{]" + text)
    expect(page.get_by_role("alert")).to_contain_text(f"{file}:1:2: error:")
    expect(page.locator("#picture")).to_be_visible()
    assert picture(page).tobytes() == good
    expect(page.get_by_role("link", name="Question")).to_be_visible()
    path.write_text(text)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_project_that_starts_broken_is_served_and_mended(browser: Browser, sample: Path) -> None:
    styles = sample / "Styles/app.json"
    text = styles.read_text()
    styles.write_text("{]")
    with serve(sample) as catalog, visiting(browser, catalog) as visit:
        page = visit("Form/Settings")
        expect(page.get_by_role("alert")).to_contain_text("app.json:1:2: error:")
        styles.write_text(text)
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_change_to_swift_is_built_and_the_page_reconnects(browser: Browser, sample: Path, tmp_path: Path) -> None:
    source, swift, built = sample / "Stories.swift", tmp_path / "bin/swift", sample / ".build/debug/Catalog"
    source.write_text("")
    (sample / "Package.swift").write_text("")
    settings = sample / "brickbook.json"
    settings.write_text(settings.read_text().replace("{", '{"swift": {"catalog": "Catalog"}, ', 1))
    # The new catalog differs from the old by its environment. A build lasts until the test lets it end.
    product = tmp_path / "product"
    product.write_text(f'#!/bin/sh\nSAMPLE_GREETING=Welcome exec "{SAMPLE_CATALOG}" "$@"\n')
    swift.parent.mkdir()
    swift.write_text(
        f"""#!/bin/sh
        if grep -q broken "{source}"; then echo "{source}:1:9: error: cannot find 'broken' in scope"; exit 1; fi
        for _ in $(seq 400); do [ -e "{tmp_path}/finish" ] || sleep 0.05; done
        mkdir -p "{built.parent}" && cp "{product}" "{built}"
        """
    )
    for program in (swift, product):
        program.chmod(0o755)

    with (
        serve(sample, PATH=f"{swift.parent}:{os.environ['PATH']}", BRICKBOOK_BUILD="debug") as catalog,
        visiting(browser, catalog, allowed_error="net::ERR_") as visit,
    ):
        page = visit("Greeting/Form")
        source.write_text("let a = broken")
        expect(page.get_by_role("alert")).to_contain_text("Stories.swift:1:9: error: cannot find 'broken'")
        source.write_text("let a = 1")
        expect(page.get_by_role("status")).to_have_text("Building…")
        story(page).get_by_role("textbox").fill("Ada")
        expect(story(page)).to_contain_text("Hello, Ada")
        (tmp_path / "finish").touch()
        expect(story(page)).to_contain_text("Welcome, Ada")
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(page.get_by_role("status")).to_have_text("")

        # The rebuilt catalog can do the same.
        source.write_text("let b = broken")
        expect(page.get_by_role("alert")).to_contain_text("cannot find 'broken'")


SWIFT_STORIES = """import BrickStories

enum Texts {
    static let language = Traits.current.language
}

enum SwiftStories {
    static func story_Text() -> Brick { Brick.label("First in \\(Texts.language)") }
    static func story_Trap() -> Brick { fatalError("no theme") }
}
"""


def test_sources_are_followed_with_errors_over_the_last_good_picture(
    browser: Browser, brickbook: Path, sample: Path
) -> None:
    (sample / "Sources").mkdir()
    (sample / "Sources/Stories.swift").write_text(SWIFT_STORIES)
    settings = sample / "brickbook.json"
    settings.write_text(settings.read_text().replace("{", '{"sources": ["Sources"], ', 1))
    with serve(sample, program=brickbook) as catalog, visiting(browser, catalog) as visit:
        page = visit("Swift/Text")
        expect(story(page)).to_contain_text("First in en")
        expect(story(visit("Swift/Text", language="de"))).to_contain_text("First in de")
        trapped = catalog.post("view", {"tab": "a", "story": "Swift/Trap"}).body.decode()
        assert "Stories.swift:9:" in trapped
        assert "the story 'Swift/Trap' trapped: no theme" in trapped

        good = picture(page).tobytes()
        catalog.edit("Sources/Stories.swift", '"First in', 'broken + "Second in')
        expect(page.get_by_role("alert")).to_contain_text("Stories.swift:8:53: error: cannot find 'broken'")
        assert picture(page).tobytes() == good
        catalog.edit("Sources/Stories.swift", "broken + ", "")
        expect(story(page)).to_contain_text("Second in en")
        expect(page.get_by_role("alert")).to_be_hidden()
