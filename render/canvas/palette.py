"""The colours that more than one part of the picture uses."""

Colour = str
"""As "#rrggbb", or "#rrggbbaa" for one that lets the paper show through."""

INK = "#2e2118"
CHARCOAL = "#4a433e"
SLATE = "#26323f"
SEPIA = "#6b4a2b"
PAPER = "#faf2dc"
WHITE = "#ffffff"
RED = "#c0231f"
DARK_RED = "#741412"
GOLD = "#f0c24b"
DARK_GOLD = "#a9781c"
NAVY = "#1f4e72"
ROAD = "#5a3a1e"
FLIGHT = "#8c3b4a"
