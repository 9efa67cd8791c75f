"""`diamanten demo` in a real browser. With SCREENSHOT=FILE it also saves the README's screenshot."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.browser

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
SEEDED_DEMO = """
import functools, sys, bot, cli
from tests.bot.room import seeded_secrets
sys.exit(cli.main(["demo"], functools.partial(bot.create_bot, new_secret=seeded_secrets(3))))
"""


@pytest.fixture
def address(pytestconfig):
    command = [sys.executable, "-c", SEEDED_DEMO]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            demo.send_signal(signal.SIGINT)
            assert demo.wait(20) == 0
        finally:
            demo.kill()


@pytest.fixture
def page(address):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert chromium, f"one of {', '.join(BROWSERS)} must be on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*OFFLINE, "--no-first-run"])
        page = browser.new_page(viewport={"width": 430, "height": 1010})
        page.goto(address)
        yield page
        browser.close()


def type_command(page, command):
    page.get_by_role("textbox", name="Message").fill(command)
    page.get_by_role("listbox").get_by_role("option", name=f"{command} ").first.click()
    page.get_by_role("button", name="Send").click()


def expect_picture(log):
    picture = log.get_by_role("img", name="Map of Africa")
    expect(picture).to_have_count(1)
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_turns_are_played_by_button_and_by_slash_command(page):
    log = page.get_by_role("log")
    expect(log).to_contain_text("House rules: Far diamond and Stealing")
    expect(log).to_contain_text("@Explorer, it's your turn.")
    expect_picture(log)

    log.get_by_role("button", name="Fly to Suakin").click()
    log.get_by_role("button", name="Pay 1000 kr").click()
    expect(log).to_contain_text("Explorer flew to Suakin for 3000 kr and paid 1000 kr:")
    expect(log).to_contain_text("Sam (@Explorer), it's your turn.")

    type_command(page, "/walk")
    expect(log).to_contain_text("Where to?")
    expect_picture(log)
    if path := os.environ.get("SCREENSHOT"):
        log.get_by_role("img", name="Map of Africa").scroll_into_view_if_needed()
        page.mouse.move(0, 0)
        page.get_by_role("main").screenshot(path=path, quality=85)
    log.get_by_role("button", name=re.compile("^A · ")).click()
    expect(log).not_to_contain_text("Where to?")

    type_command(page, "/help")
    expect(log).to_contain_text("gives the board in words")
