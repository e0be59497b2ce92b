"""The page on a fleet."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

CASES = Path(__file__).resolve().parents[1] / "cases"
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def fleet(tmp_path) -> list:
    cases = {"eu": "pdb-single-replica", HOSTILE: "pdb-single-replica", "lab": "pdb-max-unavailable-rounds-up"}
    clusters = [{"name": name, "snapshot": str(CASES / case / "snapshot.json")} for name, case in cases.items()]
    clusters.append({"name": "lost", "snapshot": "missing.json"})
    (tmp_path / "fleet.yaml").write_text(json.dumps({"clusters": clusters}))
    return ["fleet", tmp_path / "fleet.yaml"]


def test_each_row_leads_to_its_full_report(open_report, fleet, pictures):
    page = open_report(*fleet, exit_codes=[2])
    page.screenshot(path=pictures / "fleet.png", full_page=True)
    assert page.locator("#fleet td:first-child").all_inner_texts() == ["eu", HOSTILE, "lab", "lost"]
    assert page.locator("#fleet .tag").all_inner_texts() == ["NO-GO", "NO-GO", "GO", "NOT CHECKED"]
    expect(page.locator("#causes li")).to_have_count(1)
    expect(page.locator("#causes li")).to_contain_text(f"In 2 clusters: eu, {HOSTILE}.")
    expect(page.locator("#cluster-4")).to_contain_text("missing.json")

    page.get_by_role("link", name="eu", exact=True).click()
    with page.context.expect_page() as opened:
        page.locator("article:target a.full").click()
    expect(opened.value.locator("h1")).to_contain_text("NO-GO")
    expect(opened.value.locator("body.is-ready article").first).to_contain_text("never allows an eviction")


def test_it_fits_a_phone_and_saves_a_report_without_scripts(open_report, fleet):
    page = open_report(*fleet, exit_codes=[2], viewport={"width": 360, "height": 640}, java_script_enabled=False)
    assert page.locator("#fleet").bounding_box()["width"] <= 360
    with page.expect_download() as download:
        page.locator("#cluster-3 a.full").click()
    assert download.value.suggested_filename == "lab.html"
    assert "<title>Drain preflight: GO</title>" in Path(download.value.path()).read_text()
