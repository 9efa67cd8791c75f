"""The manual says what the product does."""

import re
from pathlib import Path

import pytest
import simcord

from bot import SETTING_NAMES, Settings, create_bot

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


async def test_the_list_of_commands_is_the_real_command_tree():
    async with simcord.run(create_bot(Settings(Path("games.db")))) as env:
        real = {
            " ".join([f"/{command.qualified_name}", *(option(it) for it in command.parameters)])
            for command in env.bot.tree.walk_commands()
            if hasattr(command, "parameters")
        }
        await env.bot.close()
    assert set(re.findall(r"^\| `(/[^`]+)` \|", page("docs/playing.md"), re.MULTILINE)) == real


def option(parameter):
    return parameter.display_name if parameter.required else f"[{parameter.display_name}]"


def test_every_setting_is_explained():
    assert all(
        f"`{name}`" in page("docs/hosting.md") and name in page(".env.example") for name in SETTING_NAMES
    )


def test_the_example_of_the_lasting_interface_runs(monkeypatch):
    monkeypatch.delenv("DISCORD_API_URL")
    monkeypatch.setattr("secrets.token_bytes", bytes)
    (example,) = re.findall(r"```python\n(.*?)```", page("docs/architecture.md"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["jpeg"].startswith(b"\xff\xd8") and names["game"].winner is not None


def test_the_tours_excerpts_are_the_real_code():
    source = {
        it.strip()
        for folder in ("cogs", "engine")
        for path in (ROOT / folder).rglob("*.py")
        for it in page(path).splitlines()
    }
    excerpts = re.findall(r"^```python\n(.*?)```", page("docs/tour.md"), re.DOTALL | re.MULTILINE)
    assert excerpts and {it.strip() for excerpt in excerpts for it in excerpt.splitlines()} - source <= {
        "..."
    }


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_make_targets_exist(path):
    text = page(path)
    for target, anchor in re.findall(r"(?:\]\(|src=\")(?!https:)([^)#\"]*)#?([^)\"]*)", text):
        linked = path.parent / target if target else path
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", page(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]
    for target in re.findall(r"(?:`|^)make ([a-z-]+)", text, re.MULTILINE):
        assert f"\n{target}:" in page("Makefile")
