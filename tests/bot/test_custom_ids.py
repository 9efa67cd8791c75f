import pytest

from cogs.screens import custom_ids as ids
from engine.rules.actions import WALK, Action, Verb


@pytest.mark.parametrize(
    ("custom_id", "text"),
    [
        (ids.Act(7, 12, *WALK), "act:7:12:walk"),
        (ids.Act(7, 12, *Action(Verb.MOVE, "tangier~tunis~1")), "act:7:12:move:tangier~tunis~1"),
        (ids.Join(7, "cairo"), "join:7:cairo"),
        (ids.Cancel(), "cancel"),
    ],
)
def test_an_id_is_read_back_as_it_was_built(custom_id, text):
    assert str(custom_id) == text and ids.parse(text) == custom_id


@pytest.mark.parametrize("text", ["map:01", "map:1e3", "map:1:", "map:1:2", "act:1:0:move", "cancel:1", ":"])
def test_only_the_one_spelling_is_an_id(text):
    assert ids.parse(text) is None


def test_no_two_kinds_share_a_tag_but_the_headings():
    tags = [it.__struct_config__.tag for it in ids._tagged(ids.CustomId)]
    assert [it for it in set(tags) if tags.count(it) > 1] == ["go"]
    assert isinstance(ids.parse("go:7:0:walk:darfur"), ids.Go)
    assert isinstance(ids.parse("go:2026-01-01:0:walk:darfur"), ids.DailyGo)
