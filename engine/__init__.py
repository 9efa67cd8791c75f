"""All that knows the game. The names below are the lasting interface to its rules."""

from engine.rules.actions import IllegalActionError
from engine.rules.legal import legal_actions
from engine.rules.play import apply, new_game
from engine.rules.view import public_view

__all__ = ["IllegalActionError", "apply", "legal_actions", "new_game", "public_view"]
