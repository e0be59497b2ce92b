"""The HTML report, as people use it."""

import json
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

TESTS = Path(__file__).resolve().parents[1]
DEMO = ["--demo", "--profile", "kubespray"]
HOSTILE = "\"'><img src=x onerror=alert(1)></pre></script><script>alert(2)</script>&amp;"


def shown(page, selector: str) -> list[str]:
    return page.locator(f"{selector}:visible").all_inner_texts()


def test_the_first_screen_answers_the_four_questions(open_report, pictures):
    page = open_report(*DEMO)
    expect(page.locator("h1")).to_contain_text("NO-GO")
    for label in ["Finishes", "Time", "Service", "Who acts"]:
        expect(page.locator(f"dt:text-is('{label}') + dd")).to_be_in_viewport(ratio=1)
    page.screenshot(path=pictures / "desktop.png", full_page=True)
    page.set_viewport_size({"width": 1200, "height": 900})
    page.screenshot(path=pictures / "report.png")


def test_each_node_has_its_bounds_its_timeout_and_its_outages(open_report):
    page = open_report("--demo", "--timeout=40s", "--delete-emptydir-data", "--force")
    row = page.locator(".nodes li", has_text="worker-4")
    expect(row.locator(".bar.blocked")).to_contain_text("limit 40s")
    expect(row.locator(".bar.outage", has_text="shop/redis")).to_contain_text("0 of 1")
    line = "bar => parseFloat(getComputedStyle(bar, '::after').left)"
    now, planned = (bar.evaluate(line) for bar in row.locator(".bar i").all()[:2])
    assert 0 < now < planned


def test_the_filters_narrow_every_list_and_can_be_cleared(open_report):
    page = open_report(*DEMO)
    everything = shown(page, "article h3")
    page.get_by_label("Namespace").select_option("istio-system")
    assert [title.split()[1] for title in shown(page, "article h3")] == ["istio-system/istiod"]
    page.get_by_label("Namespace").select_option("batch")
    assert shown(page, "#impact td:first-child") == ["batch/report-worker"]

    page.get_by_role("button", name="Clear").click()
    expect(page.locator("article:visible")).to_have_count(len(everything))
    page.get_by_label("Node").fill("worker-3")
    assert shown(page, ".nodes b") == ["worker-3"]
    assert all("worker-3" in text for text in shown(page, "article"))
    assert 0 < len(shown(page, "article")) < len(everything)

    page.get_by_label("Node").fill("")
    page.get_by_label("Severity").select_option("warning")
    assert shown(page, "article") == [] and shown(page, "#findings li")


def test_a_keyboard_reaches_the_filters_and_copies_a_command(open_report):
    page = open_report(*DEMO, permissions=["clipboard-read", "clipboard-write"])
    visited = []
    while "Copy" not in visited and len(visited) < 50:
        page.keyboard.press("Tab")
        visited.append(page.evaluate("document.activeElement.name || document.activeElement.textContent"))
    assert {"node", "namespace", "severity", "Copy"} <= set(visited)
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == visited[-2]
    assert visited[-2].startswith("kubectl ")


def test_a_phone_needs_no_sideways_scrolling(open_report, pictures):
    page = open_report(*DEMO, viewport={"width": 360, "height": 740})
    page.evaluate("document.querySelectorAll('details').forEach(own => own.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.screenshot(path=pictures / "phone.png", full_page=True)


def test_print_has_the_commands_and_no_controls(open_report, pictures):
    page = open_report(*DEMO)
    assert page.pdf(path=pictures / "print.pdf", format="A4").startswith(b"%PDF")
    page.emulate_media(media="print")
    assert shown(page, "button") == [] and shown(page, "nav") == []
    assert len(shown(page, "pre")) == page.locator("pre").count()


def test_it_can_be_read_without_scripts(open_report):
    page = open_report(*DEMO, java_script_enabled=False)
    assert len(shown(page, "article")) == page.locator("article").count() > 0
    assert shown(page, "#filters") == []


def test_text_from_the_cluster_stays_text(open_report, tmp_path):
    text = (TESTS / "cases/production/snapshot.json").read_text()
    for name in ["worker-3", "shop", "checkout", "redis"]:
        text = text.replace(f'"{name}"', json.dumps(name + HOSTILE))
    (tmp_path / "hostile.json").write_text(text)
    page = open_report("--snapshot", tmp_path / "hostile.json", "--group-by=namespace")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    for place in ["header", "#timeline", "#impact", "#findings", "#plan"]:
        expect(page.locator(place)).to_contain_text(HOSTILE)
    page.get_by_label("Namespace").select_option("shop" + HOSTILE)
    assert {title.split()[1][:4] for title in shown(page, "article h3")} == {"shop"}


def test_a_large_cluster_shows_its_failing_nodes_first_and_the_rest_on_demand(open_report, tmp_path):
    with open(tmp_path / "large.json", "w") as file:
        subprocess.run([sys.executable, TESTS / "lab/big-snapshot", "250"], stdout=file, check=True)
    page = open_report("--snapshot", tmp_path / "large.json", "--timeout=1h")
    rows = page.locator(".nodes > li:visible")
    expect(rows).to_have_count(100)
    expect(page.locator(".nodes > li[data-severity=blocker]:visible")).to_have_count(3)
    page.locator("#timeline").get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(250)
