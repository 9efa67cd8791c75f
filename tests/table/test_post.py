"""The board's delivery state, alone: no database, no clock and no Discord."""

import pytest

from cogs.delivery.post import Post, Posted, Tidied
from cogs.transport.errors import Fault

NOW = 1000.0


def send(post, message_id, chapter):
    was_repeat = post.in_doubt
    post.begin_send(chapter, NOW)
    post.confirm_send(
        Posted(message_id, post.story_from(chapter), chapter), post.revision, was_repeat=was_repeat
    )


@pytest.fixture
def post():
    """Message 1 shows chapter 1."""
    post = Post()
    send(post, 1, chapter=1)
    return post


def test_a_new_table_is_owed_a_message_and_then_nothing():
    post = Post()
    assert post.needs_new_message(0)
    send(post, 1, chapter=0)
    assert post.is_settled and not post.needs_new_message(0)


@pytest.mark.parametrize(
    ("change", "chapter", "is_new", "pings"),
    [
        ({}, 1, False, False),
        ({"move": True}, 1, True, False),
        ({"move": True, "ping": True}, 1, True, True),
        ({}, 2, True, True),
    ],
)
def test_a_change_is_an_edit_unless_it_moves_the_board_or_begins_a_chapter(
    post, change, chapter, is_new, pings
):
    post.revise(**change)
    assert post.needs_new_message(chapter) == is_new
    post.begin_send(chapter, NOW)
    assert post.should_ping(chapter) == pings


def test_a_change_made_during_an_edit_is_still_owed(post):
    post.revise()
    drawn = post.revision
    post.revise()
    post.confirm_edit(drawn)
    assert not post.is_current


@pytest.mark.parametrize(
    ("fault", "was_repeat", "keeps_nonce"),
    [
        (Fault.PASSING, False, True),
        (Fault.REFUSED, False, False),
        (Fault.REFUSED, True, True),
        (Fault.NO_MESSAGE, True, False),
    ],
)
def test_a_nonce_is_kept_for_as_long_as_its_message_may_exist(post, fault, was_repeat, keeps_nonce):
    post.revise(move=True)
    post.begin_send(1, NOW)
    nonce = post.number
    post.fail(fault, was_repeat=was_repeat)
    post.begin_send(1, NOW - 500)  # Even if the clock was set back.
    assert post.number == nonce + (not keeps_nonce)


def test_a_repeat_is_edited_and_swept_before_it_is_trusted(post):
    post.revise()
    post.begin_send(2, NOW)
    send(post, 2, chapter=2)
    assert not post.is_current and not post.needs_new_message(2)
    post.confirm_edit(post.revision)
    post.confirm_tidying(Tidied([], is_swept=False))
    assert post.sweep_before == 2
    post.confirm_tidying(Tidied([], is_swept=True))
    assert post.is_settled


def test_a_repeat_from_an_earlier_chapter_is_silent_and_its_successor_pings(post):
    post.revise()
    post.begin_send(2, NOW)
    assert not post.should_ping(3)
    send(post, 2, chapter=3)
    assert post.needs_new_message(3)
    post.begin_send(3, NOW)
    assert post.should_ping(3)


def test_an_old_board_is_deleted_only_if_a_later_one_tells_its_story(post):
    assert post.is_retold(post.live, chapter=1) and not post.is_retold(post.live, chapter=2)
    assert post.is_retold(Posted(0, 0, 1), chapter=2)
    assert (post.story_from(1), post.story_from(2)) == (0, 1)


def test_a_hold_outlasts_the_post_that_was_on_its_way(post):
    post.revise()
    drawn = post.revision
    post.hold()
    post.confirm_edit(drawn)
    assert post.held and not post.is_current


def test_nothing_is_owed_to_a_deleted_channel(post):
    post.revise()
    post.begin_send(2, NOW)
    send(post, 2, chapter=2)
    post.confirm_tidying(Tidied([Posted(1, 0, 1)], is_swept=False))
    post.lose_channel()
    assert post.is_settled
