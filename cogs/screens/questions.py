"""The buttons of a private question."""

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens.custom_ids import CustomId
from cogs.transport.message import Button, Message
from locales import text


def confirmation(language: str, question: str, custom_id: CustomId, warning: str = "") -> Message:
    """The question `confirm-QUESTION`, with a red button for yes and one to cancel."""
    key = f"confirm-{question}"
    yes = Button(custom_id, text(language, f"{key}.yes"), ButtonStyle.danger)
    return Message(f"{text(language, key)} {warning}".rstrip(), [[yes, cancel(language)]])


def cancel(language: str) -> Button:
    """The button that dismisses a private question."""
    return Button(ids.Cancel(), text(language, "button-cancel"))
