"""From a change of a table to the slots and jobs that it is owed. It is pure, and saved with the change."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cogs.delivery import jobs, news, slots
from cogs.delivery.slots import Board, Card, Dm, Find, Question, Scene, Slot, TimeoutDm, TurnDm, Why, of_kind
from engine.rules.reveals import Reveal
from engine.table import happenings as happening
from engine.table.account import Account, Notify
from engine.table.change import Change, JobRow, MessageRow, Planned
from engine.table.happenings import Answer, BoardWanted, Happening
from engine.table.log import Note
from engine.table.model import Ending
from engine.table.view import TableView
from engine.timings import MINUTE, Seconds

T = TypeVar("T")

WATCHING_FOR = 10 * MINUTE
"""Someone who acted in the channel this recently is probably still there."""
_MOVING_NOTES = {
    *(Note.LEFT, Note.KICKED, Note.TOOK_SEAT, Note.PAUSED, Note.RESUMED, Note.PACE_CHANGED),
    *(Note.WOULD_STOP, Note.PLAYS_ON),
}
"""Nobody would notice these in an edit."""


def plan(change: Change, posting: Seconds) -> Planned:
    """Work out what a change is owed. Whoever asked for it has `posting` seconds to show it themselves."""
    table, now = change.table, change.now
    known, owed = slots.read(change.messages), list[JobRow]()
    wishes = {it.row.id: it.wish() for it in known}
    if change.before.ending is None:
        is_called_by_dm = not table.is_solo and _open_dms(change, known, owed)
        _open_boards(change, known, is_called_by_dm=is_called_by_dm)
        owed += _news(change, known)
    scene = Scene(table, slots=known)
    moot = [it for it in of_kind(Dm, known) if not it.is_sent and not it.row.in_doubt and it.is_moot(scene)]
    owed += _dm_jobs(scene, moot, now)
    if (alarm_at := min(table.duties.values(), default=None)) is not None:
        owed.append(jobs.Alarm().at(alarm_at))
    # An asker is about to post the board, and then wakes the loop for whatever has waited for that.
    moments = [it.due_at or 0 for it in owed if not (change.actor and it.after and (it.due_at or 0) <= now)]
    is_unshown = table.awaits_board or change.before.id == 0
    if change.before.ending is None and (change.happened or table != change.before or is_unshown):
        owed.append(jobs.ShowBoard().at(now + posting if change.actor else now))
        owed += [jobs.Tidy().at(now)] if sum(not isinstance(it, Dm) for it in known) > 1 else []
        moments += [] if change.actor else [now]
    rows = []
    for slot in known:
        if not any(slot is it for it in moot) and (wish := slot.wish()) != wishes.get(slot.row.id):
            slot.row.kind, slot.row.wish = slot.kind, wish
            rows.append(slot.row)
    done = [jobs.Alarm.kind] if alarm_at is None and change.before.duties else []
    if happening.Ended() in change.happened:  # Those that only wait would hold up the thread's archiving.
        done += [jobs.ShowDms.kind, jobs.Ping.kind]
    return Planned(owed, rows, [it.row for it in moot], done, min(moments, default=None))


def own_reveal(happened: Sequence[Happening]) -> Reveal | None:
    """What came of a marker, a theft or an escape, if that was the asker's own move."""
    return next((it.reveal for it in happened if isinstance(it, happening.Revealed) and it.is_own), None)


def _open_boards(change: Change, known: list[Slot], *, is_called_by_dm: bool) -> None:
    """Open a slot for each find that the channel is to see, and for a new board unless an edit will do."""
    before, table, actor = change.before, change.table, change.actor
    if before.id == 0:  # A game that begins at once still shows its lobby's fingerprint first.
        known += [Card()] if table.parent_id else []
        known += [Board(chapter=0, row=MessageRow(story_from=0))] if table.view else []
    old, count = slots.live_board(known), len(known)
    is_here = actor is not None and actor.channel_id == table.channel_id
    is_tapped = actor is not None and actor.is_on_message and is_here
    for it in _all(happening.Revealed, change):
        if it.reveal.is_find and it.is_own and is_tapped and old:
            old.find = it.reveal
        elif it.reveal.is_news or (it.reveal.is_find and it.is_own and is_here):
            known.append(Find(reveal=it.reveal))
    wanted = None if actor and actor.in_dm and not table.is_solo else next(_all(BoardWanted, change), None)
    is_new_chapter = old is None or old.chapter != table.chapter
    calls_again = _calls_again(change) or bool(wanted and wanted.ping)
    is_quiet = table.chapter < before.chapter or _follows_own_turn(change)
    pings = not is_called_by_dm and (calls_again or (is_new_chapter and not is_quiet))
    # A button on the board changes the board where it is. Anything else brings it down to the player.
    is_typed = is_here and not is_tapped and table.step != before.step
    has_news = table.is_running and any(it.note in _MOVING_NOTES for it in _all(happening.Noted, change))
    needs_new = is_new_chapter or calls_again or len(known) > count or bool(old and old.find)
    if table.ending is Ending.CHANNEL_GONE or not (needs_new or wanted or is_typed or has_news):
        return
    new = old if old and not old.is_sent and not needs_new else _succeed(old, table, known)
    new.pings = new.pings or pings
    if wanted and wanted.whole_map:
        new.whole_map_step = table.step


def _succeed(old: Board | None, table: TableView, known: list[Slot]) -> Board:
    """Open the next board. It takes up the story where the old one leaves off, or retells it."""
    chapter, step = table.chapter, table.step if table.view else -1
    known.append(new := Board(chapter=chapter, step=step, row=MessageRow(story_from=chapter)))
    if old:
        is_retold = old.chapter >= chapter or not (old.is_sent or old.find)
        new.row.story_from = story_from = min(old.row.story_from or 0, chapter) if is_retold else old.chapter
        old.until = min(old.chapter, story_from) if old.chapter else min(chapter, 1)
        if old.chapter == chapter:
            new.pings, new.host_told_at = old.pings and not old.is_sent, old.host_told_at
    return new


def _calls_again(change: Change) -> bool:
    """Whether someone must be called to a board that is already up."""
    before, table, user_id = change.before, change.table, change.actor.user_id if change.actor else None
    is_filled = table.by_member and table.is_full and not before.is_full and table.view is None
    return (
        any(_all(happening.Reminded, change))
        or (any(_all(happening.Called, change)) and table.chapter == before.chapter)
        or (happening.Noted(Note.RESUMED) in change.happened and not table.waits_for(user_id))
        or (is_filled and user_id not in (None, table.host_id))
    )


def _open_dms(change: Change, known: list[Slot], owed: list[JobRow]) -> bool:
    """Open the slots for DMs. Says whether the turn's goes at once, so that the board need not ping."""
    table, now = change.table, change.now
    for it in _all(happening.TimedOut, change):
        known.append(TimeoutDm(row=MessageRow(user_id=it.user_id, story_from=it.turn)))
    for dm in of_kind(TurnDm, known):
        if table.view and dm.is_sent and dm.turn > table.chapter and table.waits_for(dm.row.user_id):
            # A keeper's DM has gone on to their next seat, and goes back with the undo.
            dm.turn, dm.seat = table.chapter, table.view.seat
    is_in_place = _follow_tap(change, of_kind(TurnDm, known))
    user_id = table.on_turn.user_id if table.on_turn else None
    if table.view is None or user_id is None or is_in_place:
        return False
    seat, turn, scene = table.view.seat, table.view.turn, Scene(table, slots=known)
    is_told = any(it.is_sent and it.is_live(scene) for it in of_kind(TurnDm, known))
    why, due_at = _turn_dm(change, user_id, is_told=is_told)
    if why:
        story_from = turn if is_told else min(table.attendance[user_id].story_from, turn)
        row = MessageRow(user_id=user_id, story_from=story_from)
        known.append(TurnDm(seat=seat, turn=turn, step=table.step, why=why, due_at=due_at, row=row))
    is_called_by_dm = why is not None and due_at == now and user_id not in table.without_dms
    if is_called_by_dm or (why and user_id in table.without_dms and user_id in table.asleep):
        owed.append(jobs.Ping(user_id, table.step, now).at(now))
    return is_called_by_dm


def _follow_tap(change: Change, dms: list[TurnDm]) -> bool:
    """Note on a tapped DM what the tap has led to. Says whether the current turn is played on that DM."""
    table, actor = change.table, change.actor
    if actor is None or not actor.in_dm or not actor.is_on_message or any(_all(BoardWanted, change)):
        return False
    own = [it for it in reversed(dms) if it.row.user_id == actor.user_id]
    # The tap may have come before word that the DM arrived.
    unconfirmed = (it for it in own if it.row.in_doubt and it.step == actor.step)
    tapped = next((it for it in own if it.row.message_id == actor.message_id), next(unconfirmed, None))
    if tapped is None:
        return False
    if (reveal := own_reveal(change.happened)) and reveal.is_find:
        tapped.find = reveal
    if table.view and not tapped.find and _follows_own_turn(change):
        tapped.row.story_from, tapped.turn, tapped.seat = tapped.turn, table.chapter, table.view.seat
    return tapped.is_live(Scene(table, slots=dms))


def _turn_dm(change: Change, user_id: int, *, is_told: bool) -> tuple[Why | None, Seconds]:
    """Why the player on turn is to get a DM, if they are, and when."""
    before, table, actor, now = change.before, change.table, change.actor, change.now
    is_actor = actor is not None and actor.user_id == user_id
    called = next(_all(happening.Called, change), None)
    if actor and is_actor and actor.in_dm and before.view:
        # Someone who plays from their DMs needs their turn at the bottom of those.
        is_called_anew = called and not called.follows_own_turn and table.chapter > before.chapter
        if not is_called_anew or user_id in table.without_dms:
            needs_new = not is_told or table.step != before.step or any(_all(BoardWanted, change))
            return Why.ASKED if needs_new else None, now
    if any(_all(happening.Reminded, change)):
        return Why.REMINDER, now
    if table.view and happening.OrderEnded(user_id, table.view.seat) in change.happened:
        return Why.TURN, now
    has_pressed_start = is_actor and before.view is None
    has_timed_out = table.is_waiting and user_id in (it.user_id for it in _all(happening.TimedOut, change))
    if called is None or called.follows_own_turn or has_pressed_start or has_timed_out:
        return None, now
    # It waits a little for someone who seems to be watching the channel.
    notify = change.accounts.get(user_id, Account()).notify
    may_wait = notify is Notify.AWAY and table.attendance[user_id].story_from > 1
    return Why.TURN, now + MINUTE if may_wait and _is_watching(change, user_id) else now


def _dm_jobs(scene: Scene, moot: list[Dm], now: Seconds) -> Iterator[JobRow]:
    """One job for each person who has a DM, at the first moment at which one may be behind."""
    moments: dict[int, list[Seconds]] = {}
    for it in of_kind(Dm, scene.slots):
        # One that is withdrawn now may be on its way already, so it gets a look all the same.
        is_moot = any(it is other for other in moot)
        if it.row.user_id and (it.row.id or not is_moot):
            later = now + slots.CATCH_UP_AFTER if is_moot and not scene.table.ending else 0
            moments.setdefault(it.row.user_id, []).append(max(it.not_before(scene), later, now))
    for user_id, each in moments.items():
        due_at = min(each)
        is_first = due_at == now and scene.table.waits_for(user_id)  # Calling a player goes before tidying.
        yield jobs.ShowDms(user_id).at(now - 0.001 if is_first else due_at)


def _news(change: Change, known: list[Slot]) -> Iterator[JobRow]:
    """The jobs that each happening calls for, and the questions to the host."""
    before, table, actor, now = change.before, change.table, change.actor, change.now
    if table.ending is Ending.WON:
        yield jobs.Replay().at(now)
    if table.is_solo:
        return
    if before.id and (invited := tuple(it for it in table.invited if it not in before.invited)):
        yield jobs.Invitation(invited).at(now)
    yield from _company(change, slots.live_board(known))
    for it in change.happened:
        match it:
            case happening.OrderEnded(user_id, seat) if table.view and table.view.seat != seat:
                yield news.OrderEndedDm(user_id, seat).at(now)
            case happening.RivalCanWin(user_id, seat):
                yield news.RivalDm(user_id, seat).at(now)
            case happening.Kicked(user_id, is_loss):
                yield news.KickedDm(user_id, is_loss).at(now)
            case happening.SeatWanted(user_id):
                _close_question(known, user_id, Answer.LAPSED)  # That to an earlier host.
                known.append(Question(row=MessageRow(user_id=user_id)))
                if table.host_id and table.host_id in table.asleep:
                    yield news.SeatWantedDm(table.host_id).at(now)
            case happening.SeatAnswered(user_id, answer):
                _close_question(known, user_id, answer)
                is_forgotten = actor is None and table.ending is None
                if not is_forgotten and not (actor and actor.user_id == user_id):
                    yield news.SeatAnswerDm(user_id, answer).at(now)
            case happening.Ended():
                if table.parent_id:
                    yield jobs.Archive().at(now)
                winner = table.view.winner if table.view else None
                for user_id in table.user_ids:  # The last board pings a winner who is in the channel.
                    if winner not in table.seats_of(user_id) or not _is_watching(change, user_id):
                        yield news.EndedDm(user_id, was_asleep=user_id in table.asleep).at(now)


def _company(change: Change, lobby: Board | None) -> Iterator[JobRow]:
    """The one word to a host that a second person has joined, however people come and go."""
    before, table, host_id = change.before, change.table, change.table.host_id
    if lobby is None or host_id is None or table.view:
        return
    if host_id != before.host_id or (len(table.attendance) < 2 and change.now < (lobby.host_told_at or 0)):
        lobby.host_told_at = None
    is_by_another = change.actor is not None and change.actor.user_id != host_id
    if is_by_another and len(before.attendance) < 2 <= len(table.attendance) and lobby.host_told_at is None:
        # An admin who has just opened a game for others is probably watching them join.
        not_before = 0 if host_id in table.attendance else table.alone_since + 2 * MINUTE
        lobby.host_told_at = max(not_before, change.now)
        yield news.CompanyDm(host_id).at(lobby.host_told_at)


def _close_question(known: list[Slot], user_id: int, answer: Answer) -> None:
    for it in of_kind(Question, known):
        if it.row.user_id == user_id:
            it.answer = it.answer or answer


def _follows_own_turn(change: Change) -> bool:
    return any(it.follows_own_turn for it in _all(happening.Called, change))


def _is_watching(change: Change, user_id: int) -> bool:
    seen = change.table.attendance[user_id]
    return change.now - seen.acted_at < WATCHING_FOR and not seen.acted_in_dm


def _all(kind: type[T], change: Change) -> Iterator[T]:
    return (it for it in change.happened if isinstance(it, kind))
