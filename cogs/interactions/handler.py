"""Connects a cog's commands to the dispatcher."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Dispatcher, Options


class Cog(commands.Cog):
    """A cog whose commands go through the dispatcher."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher


C = TypeVar("C", bound=Cog)
P = ParamSpec("P")
Body = Callable[Concatenate[C, Context, P], Awaitable[Response]]
Callback = Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]


def handler(**options: bool) -> Callable[[Body[C, P]], Callback[C, P]]:
    """Have the dispatcher run a command's body, with a `Context` in place of the interaction.

    The arguments are those of `Options`.
    """

    def decorate(body: Body[C, P]) -> Callback[C, P]:
        chosen = Options(**options)

        @wraps(body)  # discord.py reads the command's options from this signature.
        async def callback(
            cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            await cog.dispatcher.dispatch(interaction, lambda it: body(cog, it, *args, **kwargs), chosen)

        return callback

    return decorate
