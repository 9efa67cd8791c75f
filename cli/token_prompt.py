"""Asking for the token at a terminal, and saving it."""

import getpass
import os
import sys
from pathlib import Path

from bot import SettingsError, clean_token
from cli.env_file import save_token
from cli.errors import CommandError

HOW_TO_GET_A_TOKEN = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in {env_file} as the line DISCORD_TOKEN=your-token
To try the game without one, run `diamanten demo` or `make demo`."""


def ask_for_token(env_file: Path, problem: str) -> str:
    """Print `problem`, ask for a token and save it in `env_file`. With no terminal, raise `CommandError`."""
    advice = f"{problem}\n{HOW_TO_GET_A_TOKEN.format(env_file=env_file.absolute())}"
    if not sys.stdin or not sys.stdin.isatty():
        raise CommandError(advice)
    print(advice)
    try:
        token = clean_token(getpass.getpass("\nOr paste the token here (it won't show): "))
    except SettingsError as error:
        raise CommandError(str(error)) from None
    except EOFError:
        token = None
    if token is None:
        raise CommandError("No token was given.")
    save_token(token, env_file)
    print(f"Saved in {env_file.absolute()}.")
    if os.environ.get("DISCORD_TOKEN"):
        print("Remove DISCORD_TOKEN from the environment, or that one will be used at the next start.")
    return token
