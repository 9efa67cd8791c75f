"""After the game: the replay, the record, a rematch, statistics, and being forgotten."""

import json
from io import BytesIO

from PIL import Image
from simcord.backend.serializers import guild_create_payload

from cli import main
from tests.bot.room import DAY, MINUTE, actions


async def test_the_replay_follows_the_winner_and_can_be_shown_again(table):
    assert "No game has been won here" in await table.cy.say("replay")
    await table.finish_turn()
    await table.win()
    end, replay = table.messages[-2:]
    assert "wins!" in end.content
    assert Image.open(BytesIO(table.download(replay.attachments[0]))).n_frames > 1
    await table.cy.say("replay")
    again = table.messages[-1]
    assert again != replay and table.download(again.attachments[0]) == table.download(replay.attachments[0])


async def test_the_record_is_private_has_no_ids_and_verifies(table, tmp_path, capsys):
    fingerprint = table.messages[0].content.split()[-1]
    for _ in range(6):
        await table.finish_turn()
    await table.admin.press("end", (await table.admin.say("game end")).message)
    data = table.download((await table.cy.press("record")).message.attachments[0])
    for private in (table.ada.id, table.bo.id, table.admin.id, table.server.id, table.channel.id, "Ada"):
        assert str(private).encode() not in data
    assert len(json.loads(data)["steps"]) == table.step
    (tmp_path / "game.json").write_bytes(data)
    assert main(["verify", str(tmp_path / "game.json"), "--fingerprint", fingerprint]) == 0
    assert fingerprint in capsys.readouterr().out


async def test_statistics_count_games_wins_diamonds_robberies_and_the_fastest_win(table):
    finder, victim = table.current, table.other
    assert "has not finished a game" in await finder.say("stats")
    for spot, marker in (("sahara", "diamond"), ("darfur", "robber")):
        await table.arrange(spot, marker=marker)
        await table.current.press("pay")
    await table.arrange("cairo-omdurman-1")
    await finder.press("walk")
    await finder.press("move:cairo")
    figures = "Games: **1**\nWins: **{}**\nDiamonds found: **{}**\nTimes robbed: **{}**\nFastest win: {}"
    assert figures.format(1, 1, 0, "**2 turns**") in await finder.say("stats")
    assert figures.format(0, 0, 1, "none yet") in await finder.say("stats", player=victim)


async def leaderboard(room):
    await room.cy.say("leaderboard")
    return room.messages[-1].content.splitlines()[1:-1]


async def test_the_leaderboard_counts_games_between_people_and_leaving_is_a_loss(room):
    await room.start(room.bo, computers=["easy"])
    await room.win()
    assert "No game" in (await leaderboard(room))[0]
    for _ in range(2):
        await room.start(room.ada, room.bo)
        await room.bo.press("leave", (await room.bo.say("leave")).message)
        await room.win()
    await room.start(room.ada, room.bo)
    await room.admin.press("end", (await room.admin.say("game end")).message)
    assert await leaderboard(room) == [
        "🥇 **Ada** · 2 wins in 2 games (100%)",
        "`–` **Bo** · 0 wins in 2 games (0%)",
    ]
    assert "Games: **3**\nWins: **1**" in await room.bo.say("stats")


async def test_forgetme_leaves_no_trace_and_the_others_play_on(room):
    zelda = room.add("Zelda Quux", admin=True)
    room.admin = zelda
    await room.start(zelda, room.bo)
    await room.win()
    await room.start(zelda, room.bo)
    await zelda.say("solo")
    before = (await room.bo.say("stats")).text
    question = (await zelda.say("forgetme")).message
    assert "Zelda" in room.board.content
    assert "Done" in await zelda.press("confirm-forget", question)
    stored = b"".join(path.read_bytes() for path in room.database.parent.iterdir())
    for trace in (
        b"Zelda",
        zelda.id.to_bytes(8),
        str(zelda.id).encode(),
        zelda.member.user.dm_channel.id.to_bytes(8),
    ):
        assert trace not in stored
    assert not any(actions(message) for message in zelda.dms)
    assert "Zelda" not in room.board.content and (await room.bo.say("stats")).text == before
    await room.finish_turn()
    assert room.current is room.bo and actions(room.board)
    await room.bo.say("replay")
    assert room.messages[-1].attachments[0].filename == "replay.gif"


def counts(room):
    return [
        room.sql(f"SELECT count(*) FROM {it}")[0][0] for it in ("servers", "games", "players", "statistics")
    ]


async def test_a_servers_data_is_deleted_thirty_days_after_the_bot_is_removed(table):
    await table.win()
    await table.start(pace="live")
    table.env.backend.remove_guild(table.server.id)
    mark = table.mark
    await table.wait(10 * DAY)
    await table.restart()
    await table.wait(19 * DAY)
    assert counts(table) == [1, 2, 6, 2] and table.sql("SELECT step FROM games WHERE id = 2") == [(0,)]
    assert [request for request in table.requests(mark) if "/channels/" in request.path] == []
    await table.wait(DAY + MINUTE)
    assert counts(table) == [0, 0, 0, 0] and table.sql("SELECT * FROM log") == []


async def test_a_removal_while_the_bot_was_down_counts_too(table):
    await table.env.bot.close()
    table.env.backend.guilds.pop(table.server.id)
    await table.restart()
    await table.wait(30 * DAY + MINUTE)
    assert counts(table) == [0, 0, 0, 0]


async def test_a_server_that_invites_the_bot_back_keeps_its_data(table):
    backend = table.env.backend
    backend.emit("GUILD_DELETE", {"id": str(table.server.id)})
    await table.wait(20 * DAY)
    payload = dict(guild_create_payload(backend, backend.guilds[table.server.id]))
    payload.pop("unavailable", None)
    backend.emit("GUILD_CREATE", payload)
    await table.wait(MINUTE)
    await table.finish_turn()
    await table.wait(20 * DAY)
    assert counts(table) == [1, 1, 3, 0] and not table.is_over
