from tests.bot.conftest import new_bot, room, simcord_bot

__all__ = ["new_bot", "room", "simcord_bot"]
