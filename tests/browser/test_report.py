"""The HTML report, as people use it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

TESTS = Path(__file__).resolve().parents[1]
DEMO = ["--demo", "--timeout", "40s"]
HOSTILE = "\"'><img src=x onerror=alert(1)></pre></script><script>alert(2)</script>&amp;"


def shown(page, selector: str) -> list[str]:
    return page.locator(f"{selector}:visible").all_inner_texts()


def header_line(page, label: str):
    return page.locator(f"header dt:text-is('{label}') + dd")


def filter_by_node(page, name: str):
    page.get_by_label("Node", exact=True).fill(name)


@pytest.fixture(scope="module")
def large_cluster(tmp_path_factory) -> Path:
    path = tmp_path_factory.mktemp("large") / "large.json"
    with open(path, "w") as file:
        subprocess.run([sys.executable, TESTS / "lab/big-snapshot", "250"], stdout=file, check=True)
    return path


def test_the_first_screen_has_the_verdict_the_time_and_the_approvals(open_report, pictures):
    page = open_report(*DEMO)
    expect(page.locator("h1")).to_contain_text("NO-GO")
    for label in ["Problems", "Duration", "Approval"]:
        expect(header_line(page, label)).to_be_in_viewport(ratio=1)
    page.screenshot(path=pictures / "desktop.png", full_page=True)
    page.set_viewport_size({"width": 1120, "height": 860})
    page.screenshot(path=pictures / "report.png")


def test_a_node_filter_shows_that_nodes_own_findings_and_fixes(open_report):
    page = open_report(*DEMO)
    filter_by_node(page, "worker-2")
    findings = shown(page, "article .item")
    assert all("worker-2" in text for text in findings)
    assert any("shop/debug-netshoot has emptyDir" in text for text in findings)
    text = page.locator("main").inner_text()
    assert "scale deployment/checkout" in text
    assert "istio-system/istiod has emptyDir" not in text
    assert "kubectl drain worker" not in text
    assert shown(page, ".nodes .node") == ["worker-2"]


def test_a_namespace_filter_shows_no_other_namespace(open_report):
    page = open_report(*DEMO)
    others = ["istio-system", "kube-system", "ingress-nginx", "batch/", "default/"]
    assert all(other in page.locator("main").inner_text() for other in others)
    page.locator("select[name=namespace]").select_option("shop")
    text = page.locator("main").inner_text()
    assert "shop/redis" in text
    assert [other for other in others if other in text] == []


def test_a_severity_filter_leaves_out_the_other_severities(open_report):
    page = open_report(*DEMO)
    page.get_by_label("Severity").select_option("risk")
    assert shown(page, "article h3 .tag") == ["Risk 9"]


def test_one_fix_is_the_plans_and_the_other_is_marked_as_an_alternative(open_report):
    card = open_report(*DEMO).locator("article", has_text="shop/storefront is covered")
    expect(card.locator(".recommended")).to_contain_text("patch pdb/frontend-tier")
    expect(card.locator(".recommended")).to_contain_text("The plan takes this fix")
    assert "delete pdb/storefront" not in card.inner_text()
    card.get_by_text("Use one instead of the fix above").click()
    expect(card.locator("details")).to_contain_text("delete pdb/storefront", use_inner_text=True)


def test_the_header_has_the_counts_of_the_body(open_report):
    page = open_report(*DEMO)
    blockers, risks = (page.locator(f"article.{severity}").count() for severity in ["blocker", "risk"])
    expect(header_line(page, "Problems")).to_contain_text(f"{blockers} blockers and {risks} risk.")
    kinds = shown(page, "#approvals .tag")
    approval = header_line(page, "Approval")
    expect(approval).to_contain_text(f"{len(kinds)} items to approve")
    expect(approval).to_contain_text(f"downtime ({kinds.count('Downtime')}), data loss ({kinds.count('Data loss')})")


def test_the_plan_is_copied_as_the_script_with_its_safeguards(open_report):
    page = open_report(*DEMO)
    boxes = shown(page, "#plan pre")
    assert boxes[0].startswith("bash plan.sh prepare")
    assert not any("kubectl" in box for box in boxes)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download plan.sh").click()
    script = subprocess.run([os.environ["DRAIN_PREFLIGHT"], *DEMO, "-o", "script"], capture_output=True).stdout
    assert Path(download.value.path()).read_bytes() == script


def test_the_strip_gives_each_node_the_same_width(open_report):
    page = open_report("--demo", "--what-if", TESTS.parent / "examples/change.yaml")
    red, green = (page.locator(f".strip .{verdict}").bounding_box()["width"] for verdict in ["blocked", "drains"])
    assert red == pytest.approx(4 * green, rel=0.02)


def test_each_node_has_its_times_its_timeout_and_its_outages(open_report):
    row = open_report(*DEMO).locator(".nodes li", has_text="worker-4")
    expect(row.locator(".bar")).to_contain_text("at most 11 min (timeout 12m)")
    expect(row.locator(".outages")).to_contain_text("shop/redis")
    assert row.locator(".bar i").evaluate("bar => parseFloat(getComputedStyle(bar, '::after').left)") > 0


def test_a_blocked_node_in_the_timeline_leads_to_its_causes(open_report):
    page = open_report(*DEMO)
    page.locator(".nodes").get_by_role("link", name="worker-3").click()
    expect(page.locator("article:target")).to_be_in_viewport()
    assert all("worker-3" in text for text in shown(page, "article"))
    assert any("cannot be scheduled" in text for text in shown(page, "article h3"))


def test_a_go_has_its_window_and_batches_in_the_header_and_the_same_in_the_timeline(open_report, pictures):
    snapshot = TESTS / "cases/plain-web-shop/snapshot.json"
    arguments = ["--snapshot", snapshot, "--delete-emptydir-data", "--node-time=8m", "--window=2h", "--propose-batches"]
    page = open_report(*arguments)
    expect(page.locator(".decision")).to_have_text("GO")
    expect(header_line(page, "Window")).to_be_in_viewport(ratio=1)
    report = subprocess.run([os.environ["DRAIN_PREFLIGHT"], *arguments, "-o", "json"], capture_output=True)
    batches = json.loads(report.stdout)["plan"]["batches"]
    assert len(batches) < 6
    expect(header_line(page, "Batches")).to_contain_text(f"{len(batches)} batches")
    expected = [f"{node} batch {number}" for number, batch in enumerate(batches, 1) for node in batch]
    assert shown(page, ".nodes li > div:first-child") == expected
    page.screenshot(path=pictures / "go.png", full_page=True)


def test_a_large_cluster_shows_its_failing_nodes_first_and_prints_whole(open_report, large_cluster):
    page = open_report("--snapshot", large_cluster, "--timeout=1h")
    rows = page.locator(".nodes > li:visible")
    expect(rows).to_have_count(100)
    expect(page.locator(".nodes > li[data-severity=blocker]:visible")).to_have_count(3)
    page.emulate_media(media="print")
    expect(rows).to_have_count(250)
    assert page.locator("#impact tbody tr:visible").count() == page.locator("#impact tbody tr").count() > 100
    page.emulate_media(media="screen")
    page.locator("#timeline").get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(250)


def test_print_has_every_command_and_no_controls(open_report, pictures):
    page = open_report(*DEMO)
    assert page.pdf(path=pictures / "print.pdf", format="A4").startswith(b"%PDF")
    assert page.locator("details[open]").count() == 0
    page.emulate_media(media="print")
    assert shown(page, "button") == []
    assert shown(page, "nav") == []
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert len(shown(page, "pre")) == page.locator("pre").count()


def test_a_phone_shows_whole_names_and_needs_no_sideways_scrolling(open_report, pictures):
    page = open_report(*DEMO, viewport={"width": 360, "height": 740})
    page.screenshot(path=pictures / "phone.png", full_page=True)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert shown(page, ".nodes .node") == ["cp-1", "worker-1", "worker-2", "worker-3", "worker-4"]
    is_cut = "all => all.filter(each => each.innerText && each.scrollWidth > each.clientWidth + 1).length"
    assert page.locator("header *, #timeline div").evaluate_all(is_cut) == 0


def test_a_filter_still_applies_after_going_back(open_report):
    page = open_report(*DEMO)
    page.locator("select[name=namespace]").select_option("shop")
    filter_by_node(page, "worker-4")
    filtered = shown(page, "article h3")
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("select[name=namespace]")).to_have_value("shop")
    expect(page.get_by_label("Node", exact=True)).to_have_value("worker-4")
    assert shown(page, "article h3") == filtered
    assert len(filtered) < page.locator("article").count()


def test_a_name_matches_in_any_case_and_no_match_says_so(open_report):
    page = open_report(*DEMO)
    everything = page.locator("main").inner_text()
    filter_by_node(page, "Worker-2")
    assert shown(page, ".nodes .node") == ["worker-2"]
    assert page.locator("details[open]").count() == 0
    filter_by_node(page, "nowhere")
    expect(page.locator("#filter-status")).to_have_text('Nothing matches node "nowhere".')
    assert shown(page, "h2") == ["Not checked"]
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#filter-status")).to_be_empty()
    assert page.locator("main").inner_text() == everything


def test_dark_mode_is_dark(open_report, pictures):
    page = open_report(*DEMO, color_scheme="dark")
    brightness = "(body, name) => Math.max(...getComputedStyle(body)[name].match(/\\d+/g).map(Number))"
    assert page.locator("body").evaluate(brightness, "backgroundColor") < 50
    assert page.locator("body").evaluate(brightness, "color") > 200
    page.screenshot(path=pictures / "dark.png", full_page=True)


def test_forced_colours_keep_the_bars(open_report, pictures):
    page = open_report(*DEMO, forced_colors="active")
    assert "gradient" in page.locator(".bar i").first.evaluate("bar => getComputedStyle(bar).backgroundImage")
    colours = page.locator(".strip a").evaluate_all("all => all.map(part => getComputedStyle(part).backgroundColor)")
    assert len(set(colours)) == 2
    page.locator("#timeline").screenshot(path=pictures / "forced-colours.png")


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


def test_it_can_be_read_without_scripts(open_report):
    page = open_report(*DEMO, java_script_enabled=False)
    assert len(shown(page, "article")) == page.locator("article").count() > 0
    assert shown(page, "#filters") == []


def test_text_from_the_cluster_stays_text(open_report, tmp_path):
    text = (TESTS / "cases/production/snapshot.json").read_text()
    for name in ["worker-3", "shop", "checkout", "redis"]:
        text = text.replace(f'"{name}"', json.dumps(name + HOSTILE))
    (tmp_path / "hostile.json").write_text(text)
    page = open_report("--snapshot", tmp_path / "hostile.json", "--group-by=namespace", f"--explain=worker-3{HOSTILE}")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    for place in ["#approvals", "#timeline", "#impact", "#findings", "#plan", "#explanation"]:
        expect(page.locator(place)).to_contain_text(HOSTILE)
    page.locator("select[name=namespace]").select_option("shop" + HOSTILE)
    assert shown(page, "#findings .owner") == ["shop" + HOSTILE]
