from tests.bot.conftest import empty_database, new_bot, room, seed, simcord_env

__all__ = ["empty_database", "new_bot", "room", "seed", "simcord_env"]
