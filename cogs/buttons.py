"""What each button does. Its id, as `custom_ids` parses it, is all the state that it has."""

import discord
from discord.ext import commands

from cogs import account, info, seats, turn
from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Options
from cogs.interactions.handler import Cog
from cogs.messages import custom_ids as ids
from cogs.messages.rule_book import PAGES
from cogs.messages.where import signs
from engine.rules.editions import EDITIONS
from engine.table.intents import Undo
from engine.table.refusals import Reason, RefusalError

_NEED_NO_CHANNEL = (ids.Where, ids.Signs, ids.Leave, ids.ConfirmLeave, ids.ConfirmEnd)
"""Private answers and the ways out of a game work even where the bot may not post."""


class Buttons(Cog):
    """Receives every press of a button, whichever release made it."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Hand a press to the dispatcher."""
        if interaction.type is discord.InteractionType.component:
            button = ids.parse(interaction.custom_id or "")
            needs_channel = isinstance(button, ids.AtTable) and not isinstance(button, _NEED_NO_CHANNEL)
            options = Options(needs_channel=needs_channel, draws=isinstance(button, ids.Map))
            await self.dispatcher.dispatch(interaction, press, options)


async def press(context: Context) -> Response:
    """Do what the pressed button says."""
    tables, actor = context.tables, context.actor
    match context.button:
        case ids.Act() as button:
            return await turn.play(context, button.action)
        case ids.TakeBack():
            return await turn.play(context, Undo())
        case ids.Where():
            return await turn.show_where(context)
        case ids.Signs():
            return Response(signs(context.say(await tables.find(actor))))
        case ids.Back():
            return await turn.play(context, None)
        case ids.Map():
            return await turn.show_map(context)
        case ids.Join(start=start):
            table, _ = await tables.join(actor, start, dms=None)
            return Response(changed=table)
        case ids.Leave():
            return await seats.leave(context, confirmed=False)
        case ids.ConfirmLeave():
            return await seats.leave(context, confirmed=True)
        case ids.AddComputer(level=level):
            return Response(changed=await tables.add_computer(actor, level))
        case ids.RemoveComputer():
            return Response(changed=await tables.remove_computer(actor))
        case ids.SetPace(pace=pace):
            return Response(changed=await tables.set_pace(actor, pace))
        case ids.Start():
            return Response(changed=await tables.start(actor))
        case ids.ConfirmEnd():
            return Response(changed=await tables.end(actor, confirmed=True))
        case ids.Rematch():
            return Response(changed=await tables.rematch(actor))
        case ids.Record():
            return await info.send_record(context)
        case ids.Rules(edition, page) if edition in EDITIONS and 1 <= page <= len(PAGES):
            return await info.show_rules(context, edition, page)
        case ids.SetNotify(mode):
            return await account.set_notify(context, mode)
        case ids.ToggleDms():
            return await account.toggle_dms(context)
        case ids.ConfirmForget():
            return await account.forget(context)
        case ids.Cancel():
            return Response()  # A private question that gets no reply is removed.
    raise RefusalError(Reason.UNKNOWN_BUTTON)
