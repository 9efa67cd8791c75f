from tests.bot.conftest import room, simcord_bot

__all__ = ["room", "simcord_bot"]
