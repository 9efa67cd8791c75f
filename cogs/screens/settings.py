"""A person's own settings, and a server's."""

from discord import ButtonStyle, SelectOption

from cogs.screens import custom_ids as ids
from cogs.transport.message import Button, Menu, Message
from engine.table.account import Account, Notify
from engine.table.server import Server
from locales import LANGUAGES, text

AUTOMATIC = "auto"
"""The menu's value for following the language of the person's Discord."""


def personal(language: str, account: Account) -> Message:
    """The panel with a person's DM mode, language, sleeping hours and place on the daily's tables."""
    hours = account.sleeping_hours
    modes = [
        SelectOption(label=text(language, f"mode-{it}.button"), value=it, default=it is account.notify)
        for it in Notify
    ]
    languages = [
        SelectOption(
            label=text(language, f"language-{it}"), value=it, default=it == (account.language or AUTOMATIC)
        )
        for it in (AUTOMATIC, *LANGUAGES)
    ]
    buttons = [Button(ids.AskSleep(), text(language, "button-sleep"), emoji="🌙")]
    if hours:
        buttons.append(Button(ids.ClearSleep(), text(language, "button-no-sleep")))
        times = {"start": f"{hours.start:%H:%M}", "end": f"{hours.end:%H:%M}"}
        sleep = text(language, "settings-sleep", zone=f"`{hours.zone}`", **times)
    else:
        sleep = text(language, "settings-no-sleep")
    now, other = ("yes", "no") if account.is_listed else ("no", "yes")
    buttons.append(
        Button(ids.SetListed("no" if account.is_listed else "yes"), text(language, f"button-listed.{other}"))
    )
    lines = [text(language, "settings-title"), text(language, f"mode-{account.notify}.about"), sleep]
    lines.append(text(language, f"settings-listed.{now}"))
    menus = [
        Menu(ids.ChooseNotify(), text(language, "option-mode.about"), modes),
        Menu(ids.ChooseLanguage(), text(language, "language-auto"), languages),
    ]
    return Message("\n".join(lines), [*menus, buttons])


def mode_changed(language: str, mode: Notify) -> Message:
    """What a DM mode means, with the buttons to choose another."""
    return Message(text(language, f"mode-{mode}.about"), [mode_buttons(language, mode)])


def mode_buttons(language: str, current: Notify) -> list[Button]:
    """A button for each DM mode."""
    return [
        Button(
            ids.SetNotify(mode),
            text(language, f"mode-{mode}.button"),
            ButtonStyle.primary if mode is current else ButtonStyle.secondary,
        )
        for mode in Notify
    ]


def of_server(language: str, server: Server) -> Message:
    """What `/game setup` has set."""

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
    has_choices = (
        server.channel_id or server.default_edition or server.default_language or server.default_pace
    )
    buttons = [Button(ids.ResetSetup(), text(language, "button-reset-setup"))] if has_choices else []
    results = text(language, "setup-results.off")
    if server.results_channel_id:
        buttons.append(Button(ids.StopResults(), text(language, "button-stop-results")))
        results = text(language, "setup-results.on", channel=f"<#{server.results_channel_id}>")
    return Message(f"{content}\n- {results}", [buttons])
