"""The page that `snapshot verify --report` writes."""

import json
import subprocess
from pathlib import Path
from typing import Literal

import pytest
from checks import assert_accessible
from playwright.sync_api import Page, expect

NAME: str = "</script><script>alert(1)</script>"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_mode_shows_its_view(
    brickbook: Path, page: Page, tmp_path: Path, scheme: Literal["light", "dark"]
) -> None:
    (tmp_path / "brickbook.json").write_text('{"variants": ["default", "dark"]}')
    for text, command, status in [("Hello", ["record"], 0), ("Howdy", ["verify", "--report", "Report"], 1)]:
        story = {"name": NAME, "width": 120, "brick": {"targetClass": "UILabel", "style": {"text": text}}}
        (tmp_path / "a.stories.json").write_text(json.dumps({"component": "Label", "stories": [story]}))
        assert subprocess.run([brickbook, "snapshot", *command], cwd=tmp_path).returncode == status
    page.emulate_media(color_scheme=scheme)
    page.goto((tmp_path / "Report/index.html").as_uri())
    card = page.locator("article").first
    expect(card.locator("h3")).to_contain_text(NAME)
    for label, view in [("Side by side", "side"), ("Slider", "slider"), ("Difference", "diff")]:
        page.locator("#modes").get_by_text(label).click()
        expect(card.locator(".view:visible")).to_have_class(f"view {view}")
        assert_accessible(page)
