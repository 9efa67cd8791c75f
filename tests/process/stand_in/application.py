"""The routes about the application itself: its settings, its commands, and the servers that it is in."""

from aiohttp import web

from tests.process.stand_in import payloads
from tests.process.stand_in.world import BOT_ID, Json, World, snowflake


class Application:
    def __init__(self, world: World) -> None:
        self.settings: Json = payloads.application()
        """As in the developer portal."""
        self.commands: list[Json] = []
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/gateway", self._gateway),
            web.get("/oauth2/applications/@me", self._settings),
            web.patch("/applications/@me", self._edit_settings),
            web.get("/applications/{application}/commands", self._commands),
            web.put("/applications/{application}/commands", self._replace_commands),
            web.get("/users/@me/guilds", self._guilds),
            web.get("/guilds/{guild}", self._guild),
            web.get("/guilds/{guild}/channels", self._channels),
        ]

    async def _gateway(self, request: web.Request) -> web.Response:
        return web.json_response({"url": f"ws://{request.host}/socket"})

    async def _settings(self, request: web.Request) -> web.Response:
        return web.json_response(self.settings)

    async def _edit_settings(self, request: web.Request) -> web.Response:
        self.settings |= await request.json()
        return web.json_response(self.settings)

    async def _commands(self, request: web.Request) -> web.Response:
        return web.json_response(self.commands)

    async def _replace_commands(self, request: web.Request) -> web.Response:
        self.commands = [
            it | {"id": str(snowflake()), "application_id": str(BOT_ID)} for it in await request.json()
        ]
        return web.json_response(self.commands)

    async def _guilds(self, request: web.Request) -> web.Response:
        after, limit = int(request.query.get("after", 0)), int(request.query["limit"])
        page = [payloads.guild(self._world, it) for it in sorted(self._world.guilds) if it > after][:limit]
        return web.json_response(
            [{"id": it["id"], "name": it["name"], "permissions": _bots_permissions(it)} for it in page]
        )

    async def _guild(self, request: web.Request) -> web.Response:
        guild = payloads.guild(self._world, int(request.match_info["guild"]))
        return web.json_response({key: it for key, it in guild.items() if key not in ("channels", "members")})

    async def _channels(self, request: web.Request) -> web.Response:
        return web.json_response(payloads.guild(self._world, int(request.match_info["guild"]))["channels"])


def _bots_permissions(guild: Json) -> str:
    held, granted = {guild["id"], *guild["members"][0]["roles"]}, 0
    for role in guild["roles"]:
        granted |= int(role["permissions"]) if role["id"] in held else 0
    return str(granted)
