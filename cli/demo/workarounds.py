"""Every use of simcord's private names, each with its reason. Check them when upgrading simcord."""

import asyncio
from importlib.resources import files
from typing import Any

from aiohttp import web
from simcord.preview import Preview

_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


def add_own_style(preview: Preview) -> None:
    """Append our style and script to the page's own, which take no options. Call it before entering.

    The page is a workbench for testers, whose tools leave a phone too little room for a board.
    """
    serve = preview._server._static

    async def serve_with_additions(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if name := _ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{files('cli.demo').joinpath(name).read_text('utf-8')}"
        return response

    preview._server._static = serve_with_additions  # type: ignore[method-assign]


def show_edits_at_once(preview: Preview) -> None:
    """Send each edit to the page. It would wait until the bot is done, and so never show a marker turning."""
    backend = preview.env.backend
    edit = backend.edit_message

    def edit_and_show(*arguments: Any, **options: Any) -> Any:
        asyncio.get_running_loop().call_soon(preview._publish_message_pages)
        return edit(*arguments, **options)

    backend.edit_message = edit_and_show  # type: ignore[method-assign]
