"""Seats that change hands, and results that can be trusted."""

from tests.bot.room import DAY, MINUTE, buttons, mentions


async def leave(person):
    await person.press("leave", (await person.say("leave")).message)


def totals(room):
    return room.sql("SELECT name, games, wins FROM statistics ORDER BY name")


async def leaderboard(room, person, **options):
    await person.say("leaderboard", **options)
    return room.messages[-1].content.splitlines()[1:-1]


async def test_someone_who_left_takes_their_seat_back_and_it_counts_for_nobodys_wins(table):
    await leave(table.ada)
    assert "The seat is yours" in await table.ada.press("seat")
    assert "Ada took over a seat from the computer" in table.messages[-1].content
    while table.current is not table.ada:
        await table.finish_turn()
    await table.win()
    assert f"<@{table.ada.id}> wins!" in table.board.content
    assert totals(table) == [("Ada", 1, 0), ("Bo", 1, 0)]


async def test_another_member_needs_the_hosts_consent(table):
    await leave(table.ada)
    board, mark = table.board, table.mark
    assert "no seat for you" in await table.bo.press("seat")
    assert "asked the host" in await table.cy.press("seat")
    question = table.board
    assert "already asked" in await table.cy.press("seat", board)
    assert mentions(question) == [table.admin.id] and table.pings(table.admin, mark) == 1
    assert "Only the game's host" in await table.cy.press("consent", question)
    await table.restart()
    await table.admin.press(f"consent:1:{table.cy.id}:yes", question)
    assert "Ada left" in table.board.content and "Cy took over a seat" in table.board.content
    assert len(table.live_boards) == 1 and not any(it.startswith("seat") for it in buttons(table.board))
    await table.finish_turn()
    assert table.current is table.cy


async def test_a_kick_is_told_counts_for_nothing_and_is_not_undone_by_the_kicked(table):
    await table.admin.say("game kick", player=table.bo)
    board = table.board
    assert "Mum took Bo out of the game" in board.content and "taken out" in table.bo.dm.content
    assert "asked the host" in await table.bo.press("seat")
    await table.admin.press(f"consent:1:{table.bo.id}:no")
    assert "said no" in await table.bo.press("seat", board)
    await table.win()
    assert totals(table) == [("Ada", 1, 1)]


async def test_a_kick_from_a_lobby_is_told_by_a_ping_to_someone_without_dms(room):
    await room.open(room.ada, room.bo)
    await room.bo.say("notify", mode="off")
    mark = room.mark
    await room.admin.say("game kick", player=room.bo)
    assert "Mum took Bo out" in room.board.content and room.pings(room.bo, mark) == 1


async def test_when_a_host_leaves_the_next_player_is_host_and_kicking_oneself_is_leaving(room):
    await room.start(room.ada, room.admin, room.bo)
    await room.admin.press("leave", (await room.admin.say("game kick", player=room.admin)).message)
    assert "Bo is now the host" in room.board.content and totals(room) == [("Mum", 1, 0)]
    assert "pace:1:none" in buttons(await room.bo.open_more())
    assert "pace:1:none" not in buttons(await room.ada.open_more())


async def test_a_player_who_ends_a_ranked_race_is_warned_and_takes_a_loss(room):
    await room.start(room.admin, room.bo)
    unwarned = await room.admin.say("game end")
    assert "loss" not in unwarned
    await room.arrange("sahara", marker="diamond")
    await room.current.press("pay")
    warned = await room.admin.press("end", unwarned.message)
    assert "counts as a loss for you" in warned and not room.is_over
    await room.admin.press("end", warned.message)
    assert "Mum ended the game, and takes a loss" in room.board.content and totals(room) == [("Mum", 1, 0)]


async def test_the_leaderboard_has_no_medal_without_a_win_current_names_and_months(table):
    await leave(table.bo)
    assert await leaderboard(table, table.cy) == ["`–` **Bo** · 0 wins in 1 game (0%)"]
    await table.win()
    table.env.backend.guilds[table.server.id].members[table.ada.id].nick = "Countess"
    rows = ["🥇 **Countess** · 1 win in 1 game (100%)", "`–` **Bo** · 0 wins in 1 game (0%) ⬅️"]
    assert await leaderboard(table, table.bo) == await leaderboard(table, table.bo, period="month") == rows
    await table.wait(32 * DAY)
    assert "No game" in (await leaderboard(table, table.bo, period="month"))[0]


async def test_the_leaderboard_shows_the_callers_row_below_the_best(table):
    await leave(table.bo)
    for user_id in [*range(1, 15), *(table.add(f"Member {it}").id for it in range(14))]:
        table.sql(
            "INSERT INTO statistics VALUES (?, ?, 'Gone', 20, ?2, 20, ?2, 0, 0, 9)", table.server.id, user_id
        )
    rows = await leaderboard(table, table.bo)
    assert len(rows) == 11 and rows[-1].startswith("`–` **Bo**") and "Gone" not in "".join(rows)


async def test_forgetme_finds_a_name_in_notes_and_requests(table):
    zelda, yorick = table.add("Zelda Quux", admin=True), table.add("Yorick Quux")
    await zelda.say("game kick", player=table.bo)
    await yorick.press("seat")
    for person in (zelda, yorick):
        await person.press("confirm-forget", (await person.say("forgetme")).message)
    stored = b"".join(path.read_bytes() for path in table.database.parent.iterdir())
    assert not any(it in stored for it in (b"Quux", zelda.id.to_bytes(8), str(yorick.id).encode()))


async def test_a_host_who_kicks_every_rival_wins_no_ranked_game(room):
    await room.start(room.admin, room.bo)
    await room.admin.press("kick:", (await room.admin.say("game kick", player=room.bo)).message)
    await room.win()
    assert "No game" in (await leaderboard(room, room.admin))[0] and totals(room) == [("Mum", 1, 1)]


async def test_a_turn_is_told_as_whoever_played_it_and_a_forgotten_winner_is_no_computer(table):
    first = await table.finish_turn()
    await leave(first)
    await first.press("seat")
    assert f"**{first.name}** threw" in table.board.content
    winner = await table.win()
    await winner.press("confirm-forget", (await winner.say("forgetme")).message)
    await table.cy.say("replay")
    assert "which Player 2 won" in table.messages[-1].content


async def hosted_by_ada(room):
    """A ranked game whose host has no Manage Server."""
    await room.admin.say("game new", pace="daily")
    await room.rig_table(room.game_id, lambda it, now: setattr(it.table, "host_id", room.ada.id))
    for person in (room.ada, room.bo):
        await person.press("join:")
    await room.ada.press("start:")


async def test_a_ranked_games_host_is_offered_no_power_over_a_rival(room):
    await hosted_by_ada(room)
    game, saved = room.game_id, room.saved
    offered = buttons(await room.ada.open_more())
    assert [it for it in offered if it.startswith(("skip", "kick", "end", "pace"))] == [
        f"pace:{game}:daily",
        f"pace:{game}:none",
    ]
    for old in (
        f"skip:{game}:0",
        f"kick:{game}:{room.bo.id}:ranked",
        f"end:{game}:end",
        f"pace:{game}:live",
    ):
        assert "no boss" in await room.ada.press_id(old)
    assert room.saved == saved


async def test_players_stop_by_agreement_from_the_board_or_a_dm(room):
    await hosted_by_ada(room)
    player, other = room.current, room.other
    await player.say_in_dm("board")
    question = await other.press("stop", await other.open_more())
    assert f"a yes from {player.name}" in question and "counts for nothing" in question
    await other.press("stop:", question.message)
    await room.wait(2 * MINUTE)
    for message in (room.board, player.dm):
        assert f"For stopping the game: {other.name}. Yet to answer: {player.name}" in message.content

    question = await player.press("stop", player.dm)
    assert "ends at once" in question
    await player.press("stop:", question.message)
    assert "agreed to stop" in room.board.content and "doesn't count for Ada and Bo" in room.board.content
    assert room.sql("SELECT * FROM statistics") == []


async def test_a_referee_who_plays_is_asked_before_a_typed_kick_and_told_the_truth_when_kicked(room):
    dad = room.add("Dad", admin=True)
    await room.start(room.admin, dad, room.ada)
    question = await room.admin.say("game kick", player=room.ada)
    assert "won't count on the leaderboard" in question and await room.holders() == ["Mum", "Dad", "Ada"]
    await room.admin.press("kick:", question.message)
    await dad.press("kick:", (await dad.say("game kick", player=room.admin)).message)
    assert "doesn't count" in room.ada.dm.content and "counts as a loss" in room.admin.dm.content
    assert room.sql("SELECT name, ranked_games FROM statistics") == [("Mum", 1)]


async def test_someone_whose_seat_does_not_count_is_told_why(room):
    await room.start(pace="live")
    sleeper = room.current
    await room.wait(10 * MINUTE + 1)
    await room.win()
    for message in (room.board, sleeper.dm):
        assert (
            f"doesn't count for {sleeper.name}, since the computer played more than half" in message.content
        )


async def test_going_away_says_so_if_it_ends_a_game_that_the_others_would_stop(table):
    await table.bo.press("stop:", (await table.bo.press("stop", await table.bo.open_more())).message)
    assert "this game is now over" in await table.ada.say("away")
    assert "Every player who was not absent" in table.ada.dm.content
