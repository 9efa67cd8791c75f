"""The house rule `compass` at a table."""

from tests.bot.room import buttons, offered
from tests.bot.test_moments import finds
from tests.bot.test_orders import order
from tests.rules.positions import with_marker


async def under_compass(room):
    await room.open(room.ada, room.bo)
    await room.admin.say("game rules", compass=True)
    await room.admin.say("game start")
    await room.rig(lambda it: with_marker(it, "cape_town", "diamond"))
    await room.arrange("congo", marker="ruby")
    return room.current, room.other


async def test_the_moment_the_story_where_and_the_alt_text_say_the_same(room):
    finder, other = await under_compass(room)
    await finder.press("pay")
    left = (await room.state()).view.diamond_places
    reading = f"The compass points south: {len(left)} places are left."
    assert "cape_town" in left and "tunis" not in left
    assert all(reading in words for words in (*finds(room.messages), room.board.content))
    # Away from the story, the arrow's place is named.
    reading = reading.replace("points", "at Congo points")
    assert reading in room.board.attachments[0].description
    assert reading in (where := await other.say("where")) and "Cape Town" in where


async def test_labels_and_the_order_menu_lead_where_the_diamond_can_be(room):
    finder, other = await under_compass(room)
    await finder.press("pay")
    view = (await room.state()).view
    goals = {it.partition(":")[2] for it in offered(room.board, "go")}
    assert goals and goals <= set(view.diamond_places)
    (menu,) = buttons((await other.press("orders")).message).values()
    assert {it.value.split("/")[0] for it in menu.options} == set(view.diamond_places)


async def test_an_order_ends_when_an_arrow_rules_its_place_out(room):
    finder, other = await under_compass(room)
    await order(other, "tunis")
    await finder.press("pay")
    assert (
        "the diamond is not there" in other.dm.content and (await room.state()).view.players[1].money >= 5000
    )


async def test_where_does_not_call_far_markers_the_nearest(room):
    finder, other = await under_compass(room)
    await finder.press("pay")
    where = await other.say("where")
    assert "Nearest places where the diamond can be" in where and "Nearest face-down" not in where


async def test_the_key_to_the_signs_explains_the_compass(room):
    finder, other = await under_compass(room)
    await finder.press("pay")
    assert "arrow" in (await other.press("signs")).text.lower()
