"""What each button, menu and form does. Its id, as `custom_ids` parses it, is all the state that it has."""

import discord
from discord.ext import commands

from cogs import account, host, info, opening, orders, seats, turn
from cogs.interactions.context import Context, Response
from cogs.interactions.dispatcher import Options
from cogs.interactions.handler import Cog
from cogs.messages import custom_ids as ids
from cogs.messages import settings
from cogs.messages.rule_book import PAGES
from cogs.messages.where import signs
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import MAX_PLAYERS
from engine.table.intents import Undo

_ONLY_READ = ids.Where | ids.Signs | ids.More | ids.Orders | ids.AskKick
_WAYS_OUT = ids.Leave | ids.ConfirmLeave | ids.AskEnd | ids.ConfirmEnd
_NEED_NO_CHANNEL = _ONLY_READ | _WAYS_OUT | ids.Rematch
"""These work even where the bot may not post. A rematch may go elsewhere, and makes its own check."""


class Buttons(Cog):
    """Receives every press of a button."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Hand a press to the dispatcher."""
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            button = ids.parse(interaction.custom_id or "")
            options = Options(
                needs_channel=isinstance(button, ids.AtTable) and not isinstance(button, _NEED_NO_CHANNEL),
                draws=button is None or isinstance(button, ids.Map | ids.Open | ids.NextGame | ids.TakeSeat),
                opens_form=isinstance(button, ids.AskGuest | ids.AskSleep),
            )
            await self.dispatcher.dispatch(interaction, press, options)


async def press(context: Context) -> Response:
    """Do what the pressed button says."""
    for group in (_playing, _setting_the_table, _running_the_table, _personal):
        if response := await group(context):
            return response
    return await turn.answer_old_button(context)


async def _playing(context: Context) -> Response | None:
    tables, actor = context.tables, context.actor
    match context.button:
        case ids.Act() as button:
            return await turn.play(context, button.action)
        case ids.TakeBack():
            return await turn.play(context, Undo())
        case ids.Back():
            return await turn.play(context, None)
        case ids.Where():
            return await turn.show_where(context)
        case ids.Signs():
            return Response(signs(context.say(await tables.find(actor))))
        case ids.Map():
            return await turn.show_map(context)
        case ids.Open():
            return await turn.bring_board(context)
        case ids.NextGame(after) if actor.in_dm:
            return await turn.open_next_game(context, after)
        case ids.Orders():
            return await orders.show(context)
        case ids.GoTo(then=then, to=to):
            return await (orders.give(context, to, then) if to else orders.give_chosen(context, then))
        case ids.SetThen(then=then):
            return await orders.set_then(context, then)
        case ids.CancelOrder():
            return await orders.cancel(context)
        case ids.PlayOut():
            return await orders.play_out(context)
        case ids.Pause():
            return await turn.pause(context)
        case ids.Resume():
            return Response(changed=await tables.resume(actor))
    return None


async def _setting_the_table(context: Context) -> Response | None:
    lobbies, actor, values = context.lobbies, context.actor, context.values
    match context.button:
        case ids.Join(start=start):
            return await seats.join(context, start)
        case ids.Accept():
            return Response(changed=await lobbies.accept(actor), newcomer=actor.user_id)
        case ids.AskGuest():
            return await seats.ask_for_guest(context)
        case ids.AddGuest():
            return await seats.add_guest(context)
        case ids.AddComputer(level=level):
            return seats.done(context, await lobbies.add_computer(actor, level))
        case ids.RemoveComputer():
            return seats.done(context, await lobbies.remove_computer(actor))
        case ids.SetPace(pace=pace):
            return seats.done(context, await context.tables.set_pace(actor, pace))
        case ids.SetHouseRules():
            return seats.done(
                context, await lobbies.set_house_rules(actor, {it: it in values for it in HouseRule})
            )
        case ids.SetHeadStarts():
            numbers = [number for number in range(MAX_PLAYERS) if str(number) in values]
            return seats.done(context, await lobbies.set_head_starts(actor, numbers))
        case ids.Start():
            return Response(changed=await lobbies.start(actor))
        case ids.Rematch():
            return await opening.rematch(context)
    return None


async def _running_the_table(context: Context) -> Response | None:
    match context.button:
        case ids.More():
            return await host.show_more(context)
        case ids.Leave():
            return await seats.leave(context, confirmed=False)
        case ids.ConfirmLeave():
            return await seats.leave(context, confirmed=True)
        case ids.TakeSeat(wanted=wanted):
            return await seats.take_seat(context, wanted)
        case ids.Consent(user=user, answer=answer):
            return await seats.answer_request(context, user, consents=answer == "yes")
        case ids.Skip():
            return Response(changed=await context.tables.skip(context.actor))
        case ids.AskKick():
            return await host.ask_whom_to_kick(context)
        case ids.Kick(user=user):
            return seats.done(context, await context.seats.kick(context.actor, user))
        case ids.AskEnd():
            return await host.end(context, confirmed=False)
        case ids.ConfirmEnd(accepts=accepts):
            return await host.end(context, confirmed=True, accepts_loss=accepts == "loss")
        case ids.GameList(page):
            return await host.list_games(context, page)
        case ids.ResetSetup():
            chosen = ("channel_id", "default_edition", "default_language", "default_pace")
            return await host.set_up(context, **dict.fromkeys(chosen))
    return None


async def _personal(context: Context) -> Response | None:
    match context.button:
        case ids.Record():
            return await info.send_record(context)
        case ids.Rules(edition, page) if edition in EDITIONS and 1 <= page <= len(PAGES):
            return await info.show_rules(context, edition, page)
        case ids.AllCommands():
            return info.show_commands(context)
        case ids.Settings():
            return await account.show_settings(context)
        case ids.SetNotify(mode):
            return await account.set_notify(context, mode)
        case ids.ToggleDms():
            return await account.toggle_dms(context)
        case ids.ChooseNotify():
            return await account.choose_notify(context)
        case ids.ChooseLanguage():
            return await account.choose_language(context)
        case ids.AskSleep():
            return Response(form=settings.sleep_form(context.language(), context.account))
        case ids.SetSleep():
            return await account.set_typed_sleep(context)
        case ids.ClearSleep():
            return await account.set_sleep(context, None)
        case ids.ConfirmForget():
            return await account.forget(context)
        case ids.Cancel():
            return Response()  # A private question that gets no reply is removed.
    return None
