from tests.bot.conftest import new_bot, room, seed, simcord_env

__all__ = ["new_bot", "room", "seed", "simcord_env"]
