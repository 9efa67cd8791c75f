"""Asking for the token at a terminal, and saving it."""

import getpass
import re
import sys
from pathlib import Path

from bot import Settings
from cli.errors import ComplaintError
from cli.textfile import read_text

HOW_TO_GET_A_TOKEN = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in {env_file} as the line DISCORD_TOKEN=your-token
To try the game without one, run `diamanten demo` or `make demo`."""


def ask_for_token(env_file: Path, problem: str) -> str:
    advice = f"{problem}\n{HOW_TO_GET_A_TOKEN.format(env_file=env_file.absolute())}"
    if not sys.stdin or not sys.stdin.isatty():
        raise ComplaintError(advice)
    print(advice)
    try:
        token = Settings.clean_token(getpass.getpass("\nOr paste the token here (it won't show): "))
    except EOFError:
        token = None
    if token is None:
        raise ComplaintError("No token was given.")
    lines = read_text(env_file, 2**16).splitlines() if env_file.exists() else []
    kept = [line for line in lines if not re.match(r"\s*(export\s+)?DISCORD_TOKEN\b", line, re.IGNORECASE)]
    try:
        env_file.touch(mode=0o600)
        env_file.chmod(0o600)
        env_file.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
    except OSError as error:
        raise ComplaintError(f"The token could not be saved in {env_file}: {error.strerror}.") from None
    print(f"Saved in {env_file.absolute()}.")
    return token
