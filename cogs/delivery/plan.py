"""From what has happened at a table to the jobs that it is owed. It is pure, and saved with the change."""

from collections.abc import Callable, Iterator

import msgspec

from cogs.delivery import dm_state, revisions
from cogs.delivery.card import Card
from cogs.delivery.dm_state import DmBoard
from cogs.delivery.jobs.alarm import Alarm
from cogs.delivery.jobs.board import Board, Ping, Tidy
from cogs.delivery.jobs.ended_dm import EndedDm
from cogs.delivery.jobs.kicked_dm import KickedDm
from cogs.delivery.jobs.lobby_calls import CompanyDm, Invitation
from cogs.delivery.jobs.order_ended_dm import OrderEndedDm
from cogs.delivery.jobs.replay import Replay
from cogs.delivery.jobs.rival_dm import RivalDm
from cogs.delivery.jobs.seat_answer_dm import SeatAnswerDm
from cogs.delivery.jobs.seat_question import AskHost, CloseQuestion
from cogs.delivery.jobs.seat_wanted_dm import SeatWantedDm
from cogs.delivery.jobs.thread import AddMember, EditCard
from cogs.delivery.jobs.timed_out_dm import CloseTimeoutDm, TimedOutDm
from cogs.delivery.jobs.turn_dm import EditDm, TurnDm, Why
from cogs.delivery.retries import TIDYING_PAUSES
from cogs.delivery.state import DeliveryState
from engine.table import happenings as happening
from engine.table.account import Account, Notify
from engine.table.change import Change, JobRow, Planned
from engine.table.view import TableView
from engine.timings import MINUTE, Seconds

WATCHING_FOR = 10 * MINUTE
"""Someone who acted in the channel this recently is probably still there."""

Amend = Callable[[DeliveryState, TableView], JobRow | None]
"""Notes news of a game's messages, such as that one has been posted. It may return a job of its own."""


def plan(change: Change, posting: Seconds, amend: Amend | None = None) -> Planned:
    """Work out a change's jobs. Whoever asked for it has `posting` seconds to post its board themselves."""
    was, state = DeliveryState.of(change.before), DeliveryState.of(change.before)
    if not change.before.delivery and change.table.parent_id:
        state.card = Card()
    revisions.revise_board(change, state)
    jobs = _follow_into_dm(change, state, list(_messages(change, state)))
    jobs += _ping_only_if_dm_fails(change, state, jobs)
    extra = amend(state, change.table) if amend else None

    is_posted_by_asker = bool(change.actor or amend)
    if not state.post.is_current and (state.post.revision != was.post.revision or not change.before.delivery):
        jobs.append(Board().at(change.now + posting if is_posted_by_asker else change.now))
    jobs += _upkeep(change, was, state)
    jobs += [extra] if extra else []

    finished = {
        Board.kind: state.post.is_current and not was.post.is_current,
        Tidy.kind: state.post.is_tidy and not was.post.is_tidy,
        Alarm.kind: state.alarm_at is None and was.alarm_at is not None,
    }
    done = [kind for kind, is_done in finished.items() if is_done]
    # A board that its asker is about to post needs no alarm. A job that is done may let others run.
    moments = [it.due_at for it in jobs if it.kind != Board.kind or not is_posted_by_asker]
    wake_at = change.now if done else min((it for it in moments if it is not None), default=None)
    return Planned(msgspec.json.encode(state), jobs, done, wake_at)


def _messages(change: Change, state: DeliveryState) -> Iterator[JobRow]:
    """The messages, besides the board, that each happening calls for."""
    table, now = change.table, change.now
    if table.view and table.view.winner is not None and happening.Ended() in change.happened:
        yield Replay().at(now)
    if table.is_solo:
        return
    yield from _lobby_calls(change, state)
    for it in change.happened:
        match it:
            case happening.Called(user_id, follows_own_turn=False):
                yield from _call(change, user_id)
            case happening.Reminded(user_id):
                yield TurnDm(user_id, table.step, Why.REMINDER, now).at(now)
            case happening.TimedOut(user_id, turn):
                yield TimedOutDm(user_id, turn).at(now)
            case happening.OrderEnded(user_id, seat) if table.view and table.view.seat == seat:
                yield TurnDm(user_id, table.step, Why.TURN, now).at(now)
            case happening.OrderEnded(user_id, seat):
                yield OrderEndedDm(user_id, seat).at(now)
            case happening.RivalCanWin(user_id, seat):
                yield RivalDm(user_id, seat).at(now)
            case happening.Kicked(user_id, is_loss):
                yield KickedDm(user_id, is_loss).at(now)
            case happening.Seated(user_id) if table.parent_id and state.post.live:
                yield AddMember(user_id).at(now)
            case happening.SeatWanted(user_id):
                if message_id := state.questions.pop(user_id, None):
                    yield CloseQuestion(message_id, happening.Answer.LAPSED).at(now)
                yield AskHost(user_id).at(now)
                if table.host_id and table.host_id in table.asleep:
                    yield SeatWantedDm(table.host_id).at(now)
            case happening.SeatAnswered(user_id, answer):
                yield from _answer(change, state, user_id, answer)
            case happening.Ended():
                for user_id in table.user_ids:
                    if not _sees_win(change, user_id):
                        yield EndedDm(user_id, was_asleep=user_id in table.asleep).at(now)


def _lobby_calls(change: Change, state: DeliveryState) -> Iterator[JobRow]:
    """Invitations other than a rematch's, which its lobby makes, and the one word to the host."""
    before, table, host_id = change.before, change.table, change.table.host_id
    if before.delivery and (invited := tuple(it for it in table.invited if it not in before.invited)):
        yield Invitation(invited).at(change.now)
    if host_id != before.host_id:
        state.host_knows = False
    has_company = table.view is None and len(before.attendance) < 2 <= len(table.attendance)
    is_by_another = change.actor is not None and change.actor.user_id != host_id
    if has_company and is_by_another and host_id and not state.host_knows:
        # An admin who has just opened a game for others is probably watching them join.
        due_at = change.now if host_id in table.attendance else table.alone_since + 2 * MINUTE
        yield CompanyDm(host_id).at(max(due_at, change.now))


def _call(change: Change, user_id: int) -> Iterator[JobRow]:
    """A turn's DM waits a little for someone who seems to be watching the channel."""
    table, now = change.table, change.now
    if user_id in table.without_dms:
        if user_id in table.asleep:
            yield Ping(user_id, table.step, now).at(now)
        return
    if change.before.view is None and change.actor and change.actor.user_id == user_id:
        return  # They have just pressed Start.
    kinds = {type(it) for it in change.happened if getattr(it, "user_id", None) == user_id}
    if happening.TimedOut in kinds and table.is_waiting:
        return  # The DM about the timeout says it all.
    has_had_a_turn = table.attendance[user_id].story_from > 1
    may_wait = change.accounts.get(user_id, Account()).notify is Notify.AWAY and has_had_a_turn
    waits = may_wait and _is_watching(change, user_id) and happening.OrderEnded not in kinds
    yield TurnDm(user_id, table.step, Why.TURN, now).at(now + MINUTE if waits else now)


def _ping_only_if_dm_fails(change: Change, state: DeliveryState, jobs: list[JobRow]) -> list[JobRow]:
    """Keep the board quiet for a player whose DM goes at once. Returns the ping that stands by for it."""
    table, now = change.table, change.now
    user_id = next((it.user_id for it in jobs if it.kind == TurnDm.kind and it.due_at == now), None)
    if user_id is None or user_id in table.without_dms:
        return []
    state.quiet_chapter = table.chapter
    return [Ping(user_id, table.step, now).at(now)]


def _answer(change: Change, state: DeliveryState, user_id: int, answer: happening.Answer) -> Iterator[JobRow]:
    if message_id := state.questions.pop(user_id, None):
        yield CloseQuestion(message_id, answer).at(change.now)
    is_forgotten = change.actor is None and change.table.ending is None
    if not is_forgotten and not (change.actor and change.actor.user_id == user_id):
        yield SeatAnswerDm(user_id, answer).at(change.now)


def _is_watching(change: Change, user_id: int) -> bool:
    seen = change.table.attendance[user_id]
    return change.now - seen.acted_at < WATCHING_FOR and not seen.acted_in_dm


def _sees_win(change: Change, user_id: int) -> bool:
    """Whether an account has won and is in the channel, where the last board pings it."""
    view = change.table.view
    return (
        view is not None and view.winner in change.table.seats_of(user_id) and _is_watching(change, user_id)
    )


def _follow_into_dm(change: Change, state: DeliveryState, jobs: list[JobRow]) -> list[JobRow]:
    """Keep the turn of someone who plays from their DMs at the bottom of those. Returns the jobs for that."""
    before, table, actor = change.before, change.table, change.actor
    if actor is None or not actor.in_dm or table.is_solo or before.view is None:
        return jobs
    is_on_live_dm = actor.is_on_message and actor.step == before.step and before.waits_for(actor.user_id)
    if actor.message_id and is_on_live_dm:
        # A crash may have come between sending this DM and saving it.
        turn, seat = before.view.turn, before.view.seat
        pressed = DmBoard(
            user_id=actor.user_id,
            channel_id=actor.channel_id,
            message_id=actor.message_id,
            seat=seat,
            story_from=turn,
            turn=turn,
        )
        dm_state.add(state.dms, pressed)
    if actor.message_id and (tapped := dm_state.find(state.dms, actor.message_id)):
        tapped.reveal = revisions.own_reveal(change) or tapped.reveal
    if table.view is None or not table.waits_for(actor.user_id):
        return jobs  # The DM is shrunk, as after any turn.
    dm = dm_state.live(state.dms, table if table.chapter < before.chapter else before)
    new_dm = TurnDm(actor.user_id, table.step, Why.ASKED, change.now).at(change.now)
    if dm is None or dm.message_id != actor.message_id:
        # A command or an older DM was used, so the live one is missing, or behind and out of sight.
        is_missing = dm is None or table.step != before.step
        return [*jobs, new_dm] if is_missing else jobs
    follows_own_turn = any(isinstance(it, happening.Called) and it.follows_own_turn for it in change.happened)
    if follows_own_turn and dm.reveal and dm.reveal.is_find:
        return [*jobs, new_dm]  # The find stays in the old one.
    if follows_own_turn:
        dm.seat, dm.story_from, dm.turn, dm.title = table.view.seat, dm.turn, table.chapter, "dm-turn"
    is_edited_in_place = dm.turn == table.chapter
    return [it for it in jobs if it.kind != TurnDm.kind] if is_edited_in_place else jobs


def _upkeep(change: Change, was: DeliveryState, state: DeliveryState) -> Iterator[JobRow]:
    """The jobs that follow from how things stand, whatever has led to it."""
    table, now, post = change.table, change.now, state.post
    has_new_mess = post.leftovers != was.post.leftovers or post.sweep_before != was.post.sweep_before
    if has_new_mess and not post.is_tidy:
        yield Tidy().at(now + TIDYING_PAUSES[0])
    if was.card and revisions.changes_card(change):
        yield EditCard().at(now)
    for dm in state.dms:
        due_at = dm_state.due_at(state.dms, dm, table)
        is_news = dm not in was.dms or due_at != dm_state.due_at(was.dms, dm, change.before)
        if due_at is not None and is_news:
            yield EditDm(dm.user_id, dm.message_id).at(max(due_at, now))
    yield from (
        CloseTimeoutDm(it.user_id, it).at(now) for it in state.timeout_dms if not table.misses(it.user_id)
    )
    state.timeout_dms = [it for it in state.timeout_dms if table.misses(it.user_id)]
    state.alarm_at = min(table.duties.values(), default=None)
    if state.alarm_at is not None and (state.alarm_at != was.alarm_at or state.alarm_at <= now):
        yield Alarm().at(state.alarm_at)
