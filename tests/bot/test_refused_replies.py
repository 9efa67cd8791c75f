"""When Discord refuses a reply, the player still hears something, and it is true."""

import pytest

from locales import text
from tests.bot.room import buttons

INVALID_FORM = 50035


def refuse(room, method, path, times):
    room.env.inject_error(method, path, status=400, code=INVALID_FORM, times=times)


async def test_no_menu_that_can_be_left_empty_is_required(room):
    await room.open(room.ada)
    await room.admin.open_more()
    rows = room.env.http_requests[-1].json["components"]
    menus = [it for row in rows for it in row["components"] if "options" in it]
    assert [(it["min_values"], it["required"]) for it in menus] == [(0, False), (0, False)]


async def test_a_reply_that_cannot_replace_thinking_comes_as_a_new_message(room):
    refuse(room, "PATCH", "/webhooks/*", None)
    assert buttons((await room.ada.say("settings")).message)


@pytest.mark.parametrize(("refusals", "key"), [(1, "reply-bare"), (2, "reply-lost")])
async def test_a_refused_panel_comes_as_its_text_or_is_said_to_be_lost(room, refusals, key):
    await room.open(room.ada)
    refuse(room, "POST", "/webhooks/*", refusals)
    reply = await room.admin.press("more")
    assert text("en", key) in reply and not buttons(reply.message)
    assert (text("en", "panel-solo") in reply) == (key == "reply-bare")


async def test_a_refused_form_is_said_not_to_have_opened(room):
    await room.open(room.ada)
    panel = await room.ada.open_more()
    refuse(room, "POST", "/interactions/*", 1)
    assert text("en", "form-not-opened") in await room.ada.press("guest", panel)


async def test_nothing_more_is_tried_with_a_token_that_is_dead(room):
    room.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    mark = room.mark
    await room.ada.say("settings")
    assert [it.method for it in room.env.http_requests[mark:]] == ["POST", "PATCH"]
