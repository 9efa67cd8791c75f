"""Receiving every press of a button, a menu or a form. Each one's handler stands beside its command."""

import discord
from discord.ext import commands

from cogs import sleep  # noqa: F401 (it has buttons, but no command that would import it)
from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Options
from cogs.interactions.handler import BUTTONS, Cog, button
from cogs.looking import answer_old_button
from cogs.screens import custom_ids as ids


class Buttons(Cog):
    """Hands each press to the dispatcher, with the handler that `button` has registered for its id."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Look the id up."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        if (pressed := ids.parse(interaction.custom_id or "")) is None:
            await self.dispatcher.dispatch(
                interaction, answer_old_button, Options(needs_channel=False, draws=True)
            )
        else:
            press, options = BUTTONS[type(pressed)]
            await self.dispatcher.dispatch(interaction, lambda context: press(context, pressed), options)


@button(ids.Cancel)
async def cancel(context: Context, pressed: ids.Cancel) -> Response:
    """Dismiss a private question, which is removed when it gets no reply."""
    return Response()
