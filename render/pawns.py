"""The five pawns, which differ in shape as well as in colour."""

EMOJI = ("🟦", "🔺", "🟢", "💜", "⭐")
"""By seat. Each has the shape and colour of that seat's pawn."""
