"""Commands and button ids that a release offered, written out so that no change can alter them unnoticed."""

STRING, BOOLEAN, USER = 3, 5, 6
EDITIONS, PACES, LEVELS = ["swedish", "finnish"], ["live", "daily", "none"], ["easy", "hard"]

COMMANDS = {
    "game new": [
        ("edition", STRING, False, EDITIONS),
        ("language", STRING, False, ["sv", "en", "fi"]),
        ("pace", STRING, False, PACES),
    ],
    "game start": [],
    "game end": [],
    "game computer": [("level", STRING, False, LEVELS)],
    "game pace": [("pace", STRING, True, PACES)],
    "game kick": [("player", USER, True, [])],
    "game skip": [],
    "join": [("start", STRING, True, ["cairo", "tangier"]), ("dm", BOOLEAN, False, [])],
    "leave": [],
    "solo": [("level", STRING, False, LEVELS), ("edition", STRING, False, EDITIONS)],
    "roll": [],
    "walk": [],
    "sail": [],
    "passage": [],
    "fly": [("to", STRING, True, [])],
    "move": [("to", STRING, True, [])],
    "flip": [("by", STRING, True, ["pay", "try"])],
    "pass": [],
    "hint": [],
    "board": [],
    "rules": [("edition", STRING, False, EDITIONS)],
    "help": [],
    "stats": [("player", USER, False, [])],
    "leaderboard": [],
    "replay": [],
    "notify": [("mode", STRING, True, ["always", "away", "off"])],
    "games": [],
    "forgetme": [],
}


async def test_every_command_keeps_its_options_and_choices_and_gains_no_required_one(room):
    offered = {}
    for command in next(it.json for it in room.env.http_requests if it.method == "PUT"):
        subcommands = {f"{command['name']} {it['name']}": it for it in command["options"] if it["type"] == 1}
        for name, it in (subcommands or {command["name"]: command}).items():
            offered[name] = [
                (o["name"], o["type"], o["required"], [choice["value"] for choice in o.get("choices", [])])
                for o in it["options"]
            ]
    for name, options in COMMANDS.items():
        assert offered[name][: len(options)] == options
        assert not any(required for _, _, required, _ in offered[name][len(options) :])


async def test_the_lobbys_button_ids_keep_their_meaning(room):
    await room.open()
    for person, custom_id, query, expected in [
        (room.ada, "join:1:cairo", "start FROM seats", ["cairo"]),
        (room.ada, "join:1:tangier", "start FROM seats", ["tangier"]),
        (room.ada, "leave:1", "start FROM seats", []),
        (room.admin, "computer:1:easy", "level FROM seats", ["easy"]),
        (room.admin, "computer:1:hard", "level FROM seats", ["easy", "hard"]),
        (room.admin, "dismiss:1", "level FROM seats", ["easy"]),
        *((room.admin, f"pace:1:{pace}", "pace FROM games", [pace]) for pace in PACES),
        (room.ada, "dms", "notify FROM users", ["off"]),
        *((room.ada, f"notify:{mode}", "notify FROM users", [mode]) for mode in ("always", "off", "away")),
        (room.ada, "cancel", "notify FROM users", ["away"]),
        (room.ada, "confirm-forget", "notify FROM users", []),
        (room.bo, "join:1:cairo", "count(*) FROM seats", [2]),
        (room.admin, "start:1", "state IS NOT NULL FROM games", [1]),
    ]:
        await person.press_id(custom_id)
        assert [value for (value,) in room.sql(f"SELECT {query}")] == expected, custom_id
    for edition, money in (("swedish", "5000 kr"), ("finnish", "£300")):
        assert money in await room.ada.press_id(f"rules:{edition}:1")
        for page in range(1, 6):
            assert f" · {page}/" in await room.ada.press_id(f"rules:{edition}:{page}")


async def test_the_boards_button_ids_keep_their_meaning(room):
    await room.start(room.ada, room.bo, room.cy, edition="swedish")
    for spot, player, spelt in [
        ("darfur", {"die": 4}, ["walk", "move:omdurman", "pass"]),
        ("suakin", {"money": 0}, ["work"]),
        ("cairo", {"money": 9000}, ["fly:suakin", "try"]),
        ("sahara", {"money": 9000}, ["pay"]),
        ("st_helena", {"money": 9000, "die": 1}, ["sail", "move:st_helena~gambia_fork~1"]),
        ("sahara-darfur-2", {"held": True}, ["escape"]),
    ]:
        await room.arrange(spot, **player)
        for action in spelt:
            await room.current.press_id(f"act:1:{room.step}:{action}")
            assert f'"action":"{action}"' in room.sql("SELECT entry FROM log ORDER BY id DESC")[0][0]
    assert (await room.cy.press_id("map:1")).message.attachments
    assert "Welcome back" in await room.cy.press_id("back:1")
    await room.cy.press_id("confirm-leave:1")
    assert room.sql("SELECT user_id FROM seats WHERE given_up") == [(room.cy.id,)]
    await room.admin.press_id("confirm-end:1")
    assert (await room.cy.press_id("record:1")).message.attachments[0].filename == "diamanten-1.json"
    await room.admin.press_id("rematch:1")
    assert room.sql("SELECT ending FROM games ORDER BY id") == [("stopped",), (None,)]
