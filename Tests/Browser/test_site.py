"""The site that `docs` writes."""

import json
import subprocess
from pathlib import Path

from checks import assert_accessible
from playwright.sync_api import Page, expect

NAME: str = "<script>alert(1)</script>"


def test_the_site_works_from_disk(brickbook: Path, page: Page, tmp_path: Path) -> None:
    story = {"name": NAME, "summary": NAME, "brick": {"targetClass": "UILabel", "style": {"text": "Hi"}}}
    (tmp_path / "a.stories.json").write_text(json.dumps({"component": "Label", "stories": [story]}))
    (tmp_path / "brickbook.json").write_text('{"pages": "a.md"}')
    (tmp_path / "a.md").write_text("# Start")
    subprocess.run([brickbook, "docs", "-o", "Site"], cwd=tmp_path, check=True)
    page.goto((tmp_path / "Site/pages/a.html").as_uri())
    page.get_by_label("Search").fill("alert")
    page.locator("#results a").click()
    expect(page.locator("section h2")).to_have_text(NAME)
    page.get_by_label("Variant").select_option("dark")
    expect(page.locator("figure:visible")).to_have_attribute("data-variant", "dark")
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator(".copy").first).to_have_text("Copied")
    assert_accessible(page)
    (tmp_path / "brickbook.json").write_text("{}")
    (tmp_path / "Site/pages/mine.html").touch()
    subprocess.run([brickbook, "docs", "-o", "Site"], cwd=tmp_path, check=True)
    assert [path.name for path in (tmp_path / "Site/pages").iterdir()] == ["mine.html"]
