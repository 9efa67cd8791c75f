"""The commands and the five fixed button ids, written out so that no change can alter them unnoticed."""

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


async def test_the_fixed_button_ids_keep_their_meaning(room):
    await room.open(edition="swedish")
    await room.ada.press_id("join:1:cairo")
    await room.bo.press_id("join:1:tangier")
    assert [it.start for it in (await room.state()).seats] == ["cairo", "tangier"]
    await room.cy.press_id("join:1:cairo")
    await room.admin.press_id("start:1")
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
    await room.admin.press("end", (await room.admin.say("game end")).message)
    assert (await room.cy.press_id("record:1")).message.attachments[0].filename == "diamanten-1.json"
    await room.admin.press_id("rematch:1")
    assert room.sql("SELECT ending FROM games ORDER BY id") == [("stopped",), (None,)]
