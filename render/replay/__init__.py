"""A whole game as an animated GIF."""

from render.replay.animation import draw_replay

__all__ = ["draw_replay"]
