"""Connects commands and buttons to the dispatcher."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Dispatcher, Options
from cogs.interactions.translation import named
from cogs.screens.custom_ids import AtTable, Cancel, CustomId


class Cog(commands.Cog):
    """A cog whose commands go through the dispatcher."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher


C = TypeVar("C", bound=Cog)
P = ParamSpec("P")
Body = Callable[Concatenate[C, Context, P], Awaitable[Response]]


def command(
    name: str, group: app_commands.Group | None = None, **options: bool
) -> Callable[[Body[C, P]], app_commands.Command[C, P, None]]:
    """Make a cog's method the command that the catalogues call `command-NAME`.

    The dispatcher runs it, with a `Context` in place of the interaction. The options are those of `Options`.
    """

    def register(body: Body[C, P]) -> app_commands.Command[C, P, None]:
        chosen = Options(**options)

        @wraps(body)  # discord.py reads the command's options from this signature.
        async def callback(
            cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            await cog.dispatcher.dispatch(interaction, lambda it: body(cog, it, *args, **kwargs), chosen)

        return (group or app_commands).command(**named(name))(callback)

    return register


Press = Callable[[Context, Any], Awaitable[Response]]
F = TypeVar("F", bound=Press)
BUTTONS: dict[type[CustomId], tuple[Press, Options]] = {}
"""The handler of each kind of id, with its options."""


async def press(context: Context, custom_id: CustomId) -> Response:
    """Do what a button with this id does."""
    return await BUTTONS[type(custom_id)][0](context, custom_id)


def button(kind: type[CustomId], **options: bool) -> Callable[[F], F]:
    """Have a function handle every button, menu or form with this kind of id, which is all its state.

    The options are those of `Options`. One that is about no game needs no channel.
    """

    def register(handle: F) -> F:
        BUTTONS[kind] = handle, Options(**{"needs_channel": issubclass(kind, AtTable), **options})
        return handle

    return register


@button(Cancel)
async def cancel(context: Context, pressed: Cancel) -> Response:
    """Dismiss a private question, which is removed when it gets no reply."""
    return Response()
