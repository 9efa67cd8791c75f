import pytest

from tests.bot.room import buttons, mentions


async def test_a_new_lobby_shows_its_settings_and_seats_nobody(room):
    reply = await room.admin.say("game new")
    (lobby,) = room.messages
    assert reply.text == ""
    for words in (
        "Swedish edition",
        "English",
        "**Over several days**",
        "Players: 0",
        "Joining turns on a DM",
    ):
        assert words in lobby.content
    labels = [button.label for button in buttons(lobby).values()]
    assert labels == [
        "Join at Cairo",
        "Join at Tangier",
        "Leave",
        "Tonight",
        "Over several days",
        "Start",
        "Invite",
        "Settings",
    ]


async def test_a_server_keeps_its_edition_and_language_but_never_its_pace(room):
    await room.admin.say("game new", edition="finnish", language="sv", pace="live")
    await room.admin.press("end", (await room.admin.say("game end")).message)
    await room.admin.say("game new")
    assert "Finska utgåvan · Svenska" in room.board.content
    assert "**Under flera dagar**" in room.board.content


async def test_seats_are_in_order_of_joining_and_the_lobby_changes_in_place(room):
    await room.open(room.bo, room.cy)
    await room.ada.press("join:1:tangier")
    await room.cy.press("leave")
    (lobby,) = room.messages
    assert "🟦 **Bo** · Cairo\n🟢 **Ada** · Tangier\n-#" in lobby.content


async def test_joining_again_changes_the_start_and_keeps_the_seat(room):
    await room.open(room.ada, room.bo)
    assert "already have a seat" in await room.ada.say("join", start="cairo")
    await room.ada.say("join", start="tangier")
    assert "**Ada** · Tangier\n🔶 **Bo**" in room.board.content


async def test_a_sixth_player_is_told_that_the_table_is_full(room):
    await room.open(room.ada, room.bo, room.cy, room.add("Di"), room.add("Ed"))
    assert "table is full" in await room.admin.press("join")
    assert "table is full" in await room.admin.say("game computer")


async def test_a_game_needs_two_players_and_one_of_them_human(room):
    await room.open()
    await room.admin.say("game computer")
    assert "at least 2 players" in await room.admin.press("start")
    panel = (await room.admin.press("computer:1:hard", await room.admin.open_more())).message
    assert "at least one person" in await room.admin.say("game start")
    await room.admin.press("dismiss", panel)
    assert "**Okapi** 🤖 · Cairo · easy" in room.board.content and "hard" not in room.board.content


@pytest.mark.parametrize(
    "button", ["start:1", "computer:1:easy", "pace:1:live", "house-rules:1", "head-starts:1:2", "kick:1"]
)
async def test_the_hosts_buttons_are_not_for_players(room, button):
    await room.open(room.ada, room.bo)
    before = room.saved
    assert "Only the game's host" in await room.ada.press_id(button)
    assert room.saved == before


async def test_game_is_hidden_from_players_until_the_server_delegates_it(room):
    assert "game new" not in room.ada.member.available_commands(room.channel)
    game = next(it for it in await room.env.bot.tree.fetch_commands() if it.name == "game")
    room.server.set_command_permissions(game.id, {room.ada.member: True, room.bo.member: True})
    await room.ada.say("game new")
    await room.bo.say("join", start="cairo")
    await room.ada.say("game computer")
    for command in ("game start", "game end", "game skip", "game computer"):
        assert "Only the game's host" in await room.bo.say(command)
    assert "Only the game's host" in await room.bo.say("game pace", pace="live")
    assert "Only the game's host" in await room.bo.say("game kick", player=room.bo)
    await room.ada.say("game start")
    assert mentions(room.board) == [room.bo.id]
    assert "End this game" in await room.admin.say("game end")


async def test_the_lobby_asks_tonight_or_over_several_days_and_its_host_answers(room):
    await room.open()
    assert list(buttons(await room.ada.open_more())) == ["guest:1", "dms", "rules:swedish:1"]
    assert "Tonight, or over several days?" in room.board.content
    assert "host" in await room.ada.press("pace:1:live")
    await room.admin.press("pace:1:none", await room.admin.open_more())
    assert "**No time limit**" in room.board.content
    for pace, words in (("live", "Tonight"), ("daily", "Over several days")):
        await room.admin.press(f"pace:1:{pace}")
        assert f"**{words}**" in room.board.content


async def test_a_chosen_pawn_is_in_the_words_and_the_picture_and_is_kept_in_a_rematch(room):
    await room.open(room.ada, room.bo)
    stale = await room.ada.open_more()
    await room.bo.choose("pawn", await room.bo.open_more(), "1/0")
    assert "🔶 **Ada**" in room.board.content and "🟦 **Bo**" in room.board.content
    assert "has chosen that pawn" in await room.ada.choose("pawn", stale, "0/0")
    await room.ada.choose("pawn", await room.ada.open_more(), "0/4")
    await room.admin.press("start")
    assert (await room.state()).view.pawns == (4, 0)
    await room.win()
    await room.bo.press("rematch")
    await room.ada.press("accept")
    assert "🟦 **Bo**" in room.board.content and "⭐ **Ada**" in room.board.content


async def test_a_computer_keeps_its_pawn_in_a_rematch_unless_a_person_wants_it(room):
    await room.open()
    await room.admin.say("game computer", level="easy")
    for person in (room.ada, room.bo):
        await person.say("join", start="cairo")
    await room.admin.press("start")
    await room.win()
    await room.bo.press("rematch")
    assert "🟦 **Okapi**" in room.board.content and "🟢 **Bo**" in room.board.content
    await room.bo.choose("pawn", await room.bo.open_more(), "0/0")
    assert "🟦 **Bo**" in room.board.content and "🟦 **Okapi**" not in room.board.content


async def test_the_start_says_how_to_win_and_gives_the_throws_and_the_fingerprint(room):
    await room.open(room.ada, room.bo)
    fingerprint = room.board.content.splitlines()[-1]
    await room.admin.press("start")
    lobby, board = room.messages
    assert (lobby.content, lobby.components) == (f"## 💎 The Lost Diamond\n{fingerprint}", [])
    lines = board.content.splitlines()
    assert [line[0] for line in lines[:2]] == ["🧭", "🎲"]
    assert f"**{room.current.name}** begins" in lines[1]
    assert fingerprint[-64:] not in board.content and fingerprint.startswith("-# ")


async def test_a_channel_has_one_game_and_a_thread_another(table):
    assert "already a game here" in await table.admin.say("game new")
    table.env.backend.create_thread(table.channel.id, "side game", table.admin.id)
    (thread,) = table.channel.threads
    await table.admin.say("game new", channel=thread)
    assert "Players: 0" in thread.last_message.content


async def test_ending_asks_first_and_then_publishes_the_secret(table):
    question = (await table.admin.say("game end")).message
    await table.admin.press("cancel", question)
    assert not table.is_over and table.channel.history(viewer=table.admin.member)[-1] == table.board
    await table.admin.press("end", (await table.admin.say("game end")).message)
    ((secret,),) = table.sql("SELECT secret FROM games")
    assert secret.hex() not in table.board.content and table.board.attachments
    assert secret.hex() in table.download((await table.cy.press("record")).message.attachments[0]).decode()
    assert mentions(table.board) == [] == table.live_boards


async def test_an_old_confirmation_does_not_end_the_next_game(table):
    first, second = [(await table.admin.say("game end")).message for _ in range(2)]
    await table.admin.press("end", first)
    await table.start()
    assert "That game is over" in await table.admin.press("end", second)
    assert not table.is_over


async def test_a_command_that_changes_the_lobby_in_place_links_to_it(room):
    await room.open(room.ada, room.bo)
    assert f"/{room.board.id}" in await room.admin.say("game computer")
    assert f"/{room.board.id}" in await room.admin.say("game kick", player=room.bo)
    assert f"/{room.board.id}" in await room.ada.say("leave")


async def test_joining_again_can_turn_dms_off(room):
    await room.open(room.ada)
    assert "Your DMs are off" in await room.ada.say("join", start="cairo", dm=False)
