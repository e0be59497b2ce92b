import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=OFFLINE)


@pytest.fixture
def open_report(browser, tmp_path):
    """Each page must load nothing but itself, and raise no error and no dialog."""
    contexts, troubles = [], []

    def opened(*arguments, exit_codes=(0, 1), **settings):
        file = tmp_path / f"report-{len(contexts)}.html"
        done = subprocess.run([os.environ["DRAIN_PREFLIGHT"], *arguments, "-o", f"html={file}"], capture_output=True)
        assert done.returncode in exit_codes, done.stderr
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **settings}))
        page = contexts[-1].new_page()
        page.on("request", lambda request: request.url == file.as_uri() or troubles.append(request.url))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", troubles.append)
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.goto(file.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def pictures(tmp_path) -> Path:
    return Path(os.environ.get("SCREENSHOTS", tmp_path))
