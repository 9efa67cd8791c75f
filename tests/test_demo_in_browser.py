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
SEEDED_DEMO = (
    "import random, secrets, sys, cli; random.seed(2); secrets.token_bytes = random.Random(5).randbytes; "
    "sys.exit(cli.main(['demo', *sys.argv[1:]]))"
)


@pytest.fixture
def address(pytestconfig, options):
    command = [sys.executable, "-c", SEEDED_DEMO, *options]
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
        page = browser.new_page(viewport={"width": 390, "height": 720})
        page.goto(address)
        yield page
        browser.close()


def type_command(page, command):
    page.get_by_role("textbox", name="Message").fill(command)
    page.get_by_role("listbox").get_by_role("option", name=f"{command} ").first.click()
    page.get_by_role("button", name="Send").click()


def expect_map(log):
    picture = log.get_by_role("img", name="Map of Africa")
    expect(picture).to_have_count(1)
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return picture


def fly_to_suakin_and_pay(log, name):
    log.get_by_role("button", name="Fly to Suakin").click()
    log.get_by_role("button", name="Pay 1000 kr").click()
    expect(log).to_contain_text(f"{name} flew to Suakin for 3000 kr and paid 1000 kr:")


@pytest.mark.parametrize("options", [[]])
def test_join_and_start_lead_to_a_board_that_fits_a_phone(page):
    log = page.get_by_role("log")
    log.get_by_role("button", name="Join at Cairo").click()
    expect(log).to_contain_text("Players: 3")
    log.get_by_role("button", name="Start").click()
    expect(log).to_contain_text("it's your turn")
    for part in (
        log.get_by_text("Turn markers"),
        log.get_by_role("button", name="Omdurman"),
        expect_map(log),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
    log.get_by_role("button", name="⚙️ More").click()
    expect(log.get_by_role("button", name="Signs")).to_be_in_viewport(ratio=0.99)

    type_command(page, "/where")
    expect(log.get_by_text("8 visas")).to_be_in_viewport(ratio=0.99)
    log.get_by_role("button", name="Omdurman").click()
    expect(log).to_contain_text(re.compile("Explorer,? (you )?threw"))
    type_command(page, "/help")
    expect(log).to_contain_text("gives the board in words")


@pytest.mark.parametrize("options", [["--scene", "dm"]])
def test_a_turn_is_played_in_a_dm_and_the_next_one_arrives(page):
    log = page.get_by_role("log")
    expect_map(log)
    fly_to_suakin_and_pay(log, "Friend")
    marker = log.get_by_role("img", name=re.compile("^(Friend|A robber) "))
    expect(marker).to_be_in_viewport(ratio=0.99)
    expect(expect_map(log)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("options", [["--scene", "daily"]])
def test_the_daily_opens_on_its_map(page):
    log = page.get_by_role("log")
    expect_map(log)
    expect(log).to_contain_text("follow their compass arrows")
    log.get_by_role("button", name="Marrakesh 🧭 2 steps").click()
    log.get_by_role("button", name="Pay 1000 kr").click()
    expect(log).to_contain_text("The compass points")
    expect_map(log)


@pytest.mark.parametrize("options", [["--scene", "review"]])
def test_a_finished_daily_has_its_review(page):
    log = page.get_by_role("log")
    expect(log).to_contain_text("lost by choices")
    expect_map(log)
    if path := os.environ.get("SCREENSHOT"):
        page.set_viewport_size({"width": 430, "height": 810})
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        page.get_by_role("main").screenshot(path=path, quality=85)
    log.get_by_role("button", name="Why?").click()
    expect(log).to_contain_text("The guide")
