"""The pawns in text. `render.pieces.pawns` draws them."""

EMOJI = ("🟦", "🔶", "🟢", "💜", "⭐")
"""By the pawn's number. Each has the shape and colour of that pawn."""
