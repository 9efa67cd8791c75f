"""A person's games and statistics, and a server's leaderboard."""

from collections.abc import Sequence

from cogs.messages.text import MAX_CONTENT, TableText, as_text, length, link_to
from engine.table.model import Table
from engine.table.results import Totals
from locales import text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def games(language: str, user_id: int, tables: Sequence[Table]) -> str:
    if not tables:
        return text(language, "games-none")
    lines = [text(language, "games-title")]
    for index, table in enumerate(tables):
        # Discord shows such a link as the server's and the channel's name.
        line = f"{_state(TableText(table, language), user_id)} · {link_to(table)}"
        if length("\n".join([*lines, line])) > MAX_CONTENT - 50:
            lines.append(text(language, "games-more", count=len(tables) - index))
            break
        lines.append(line)
    return "\n".join(lines)


def stats(language: str, name: str, totals: Totals | None) -> str:
    if totals is None:
        return text(language, "stats-none", name=as_text(name))
    return text(
        language,
        "stats",
        name=as_text(name),
        games=totals.games,
        wins=totals.wins,
        diamonds=totals.diamonds,
        robbed=totals.robbed,
        fastest=totals.fastest_win or 0,
    )


def leaderboard(language: str, leaders: Sequence[Totals]) -> str:
    if not leaders:
        return text(language, "leaderboard-none")
    scores = [(it.ranked_wins, it.ranked_games) for it in leaders]
    lines = [text(language, "leaderboard-title")]
    for it, (wins, played) in zip(leaders, scores, strict=True):
        rank = scores.index((wins, played)) + 1
        figures = text(
            language, "leaderboard-figures", wins=wins, games=played, rate=round(100 * wins / played)
        )
        lines.append(f"{_MEDALS.get(rank, f'`{rank}.`')} **{as_text(it.name)}** · {figures}")
    return "\n".join([*lines, text(language, "leaderboard-small-print")])


def _state(say: TableText, user_id: int) -> str:
    view = say.table.view
    if view is None:
        return say("games-lobby")
    if say.table.seats[view.seat].user_id == user_id:
        return say("games-your-turn")
    return say("games-waiting", name=say.name(view.seat))
