"""Stories that take touches and keys."""

import re

from checks import assert_accessible
from playwright.sync_api import expect
from serving import Visit, drag, panel, story


def test_keys_reach_the_view_model_and_its_late_answers_the_page(visit: Visit) -> None:
    page = visit("Greeting/Form")
    field = story(page).get_by_role("textbox", name="Your name")
    field.press_sequentially("<b>Ada</b>")
    expect(story(page)).to_contain_text("Hello, <b>Ada</b>")
    expect(field).to_be_focused()
    field.press("Enter")
    expect(story(page)).to_contain_text("Saved <b>Ada</b>")
    expect(field).to_have_value("")
    expect(panel(page, "Actions").get_by_role("listitem").first).to_contain_text("save")
    assert_accessible(page)


def test_switches_and_sliders_send_their_values(visit: Visit) -> None:
    page = visit("Form/Settings", panel="actions")
    latest = page.get_by_role("tabpanel").get_by_role("listitem").first
    story(page).get_by_role("switch", name="Sound").click()
    expect(story(page).get_by_role("switch")).to_be_checked()
    expect(latest).to_have_text(re.compile("sound.*true"))
    story(page).get_by_role("slider", name="Volume").fill("0.25")
    expect(latest).to_have_text(re.compile(r"volume.*0\.25"))
    assert_accessible(page)


def test_a_list_scrolls_by_wheel_and_keys_and_is_pulled(visit: Visit) -> None:
    page = visit("Form/List", panel="actions")
    expect(story(page).get_by_text("Row 20")).to_have_count(0)
    page.locator("#canvas").hover()
    page.mouse.wheel(0, 2000)
    expect(story(page)).to_contain_text("Row 20")
    story(page).get_by_role("group").press("PageUp")
    expect(story(page)).to_contain_text("Row 14")
    page.get_by_role("button", name="Pull to refresh").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("reload")
    assert_accessible(page)


def test_a_flow_is_walked_through(visit: Visit) -> None:
    page = visit("Shop/Tabs", device="iphoneSE", dock="side", panel="actions")
    state = page.locator("#flow")

    def tap(name: str, shows: str) -> None:
        story(page).get_by_role("button", name=name, exact=True).click()
        expect(story(page)).to_contain_text(shows)

    tap("See the lamp", shows="A desk lamp")
    expect(state).to_contain_text("item")
    expect(page.get_by_role("tabpanel")).to_contain_text("ShopAction.open")
    tap("Account", shows="Signed out")
    tap("Shop", shows="A desk lamp")
    assert_accessible(page)

    tap("Buy", shows="Your basket")
    expect(state).to_contain_text("checkout")
    expect(story(page).get_by_role("button", name="Buy")).to_have_count(0)
    box = page.locator("#canvas").bounding_box()
    drag(page, box["x"] + 150, box["y"] + 200, down=200)
    expect(state).not_to_contain_text("checkout")

    drag(page, box["x"] + 5, box["y"] + 300, right=150)
    expect(story(page)).to_contain_text("New this week")
    tap("See the lamp", shows="A desk lamp")
    tap("Back", shows="New this week")
    tap("See the lamp", shows="A desk lamp")
    page.get_by_role("button", name="Swipe back").click()
    expect(state).not_to_contain_text("item")


def test_a_flow_keeps_its_place_in_another_variant(visit: Visit) -> None:
    page = visit("Shop/Tabs")
    story(page).get_by_role("button", name="See the lamp").click()
    story(page).get_by_role("button", name="Buy").click()
    expect(story(page)).to_contain_text("Your basket")
    page.get_by_role("combobox", name="Device").select_option("iphoneSE")
    expect(page.get_by_role("separator")).to_have_attribute("aria-valuenow", "375")
    expect(story(page)).to_contain_text("Your basket")


def test_each_tab_has_its_own_state_until_it_is_reset(visit: Visit) -> None:
    first, second = visit("Greeting/Form"), visit("Greeting/Form")
    story(first).get_by_role("textbox").fill("one")
    expect(story(first)).to_contain_text("Hello, one")
    story(second).get_by_role("textbox").fill("two")
    expect(story(second)).to_contain_text("Hello, two")
    story(first).get_by_role("textbox").press("Enter")
    expect(story(first)).to_contain_text("Saved one")
    first.get_by_role("button", name="Reset").click()
    expect(story(first)).to_contain_text("Who are you?")
    expect(story(second)).to_contain_text("Hello, two")
