"""A person's own settings, and a server's."""

from collections.abc import Sequence
from functools import partial

from cogs.screens import custom_ids as ids
from cogs.screens.sleep import in_words
from cogs.transport.message import Button, Menu, Message, Row, option, primary_if
from engine.table.account import Account, Notify
from engine.table.server import Server
from locales import LANGUAGES, text

AUTOMATIC = "auto"
"""The menu's value for following the language of the person's Discord."""


def personal(language: str, account: Account) -> Message:
    """The panel with a person's DM mode, language, sleeping hours and place on the daily's tables."""
    say, hours, chosen = partial(text, language), account.sleeping_hours, account.language or AUTOMATIC
    modes = [option(it, say(f"mode-{it}.button"), is_on=it is account.notify) for it in Notify]
    languages = [option(it, say(f"language-{it}"), is_on=it == chosen) for it in (AUTOMATIC, *LANGUAGES)]
    buttons = [Button(ids.Sleep(), say("button-sleep"), emoji="🌙")]
    buttons += [Button(ids.Settings("no-sleep"), say("button-no-sleep"))] if hours else []
    now, other = ("yes", "no") if account.is_listed else ("no", "yes")
    switch = ids.Settings("unlisted" if account.is_listed else "listed")
    sleep = in_words(language, hours) if hours else say("settings-no-sleep")
    lines = [say("settings-title"), say(f"mode-{account.notify}.about"), sleep, say(f"settings-listed.{now}")]
    rows: list[Row] = [
        Menu(ids.Settings("notify"), say("option-mode.about"), modes),
        Menu(ids.Settings("language"), say("language-auto"), languages),
        [*buttons, Button(switch, say(f"button-listed.{other}"))],
    ]
    return Message("\n".join(lines), rows)


def mode_changed(language: str, mode: Notify) -> Message:
    """What a DM mode means, with the buttons to choose another."""
    return Message(text(language, f"mode-{mode}.about"), [mode_buttons(language, mode)])


def mode_buttons(language: str, current: Notify) -> list[Button]:
    """A button for each DM mode."""
    labels = {it: text(language, f"mode-{it}.button") for it in Notify}
    return [Button(ids.SetNotify(it), labels[it], primary_if(it is current)) for it in Notify]


def of_server(language: str, server: Server, warnings: Sequence[str]) -> Message:
    """What `/game setup` has set, and what would keep that from working."""

    def chosen(kind: str, value: str | None) -> str:
        return text(language, f"{kind}-{value}" if value else "setup-as-last")

    content = text(
        language,
        "setup",
        members="on" if server.members else "off",
        threads="on" if server.threads else "off",
        channel=f"<#{server.channel_id}>" if server.channel_id else text(language, "setup-any-channel"),
        edition=chosen("edition", server.default_edition),
        language=chosen("language", server.default_language),
        pace=chosen("pace", server.default_pace or "daily"),
    )
    choices = (server.channel_id, server.default_edition, server.default_language, server.default_pace)
    buttons = [Button(ids.ResetSetup(), text(language, "button-reset-setup"))] if any(choices) else []
    results = text(language, "setup-results.off")
    if server.results_channel_id:
        buttons.append(Button(ids.ResetSetup("results"), text(language, "button-stop-results")))
        results = text(language, "setup-results.on", channel=f"<#{server.results_channel_id}>")
    return Message("\n⚠️ ".join([f"{content}\n- {results}", *warnings]), [buttons])
