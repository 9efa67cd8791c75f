"""The pawns in text. `render.pieces.pawns` draws them."""

EMOJI = ("🟦", "🔶", "🟢", "💜", "⭐")
"""By seat. Each has the shape and colour of that seat's pawn."""
