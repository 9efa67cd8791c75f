"""The catalogues, as they lie on a host's disk."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

from locales import LANGUAGES, text
from locales.workarounds import LeanBundle
from tests.host.conftest import ROOT


def test_files_that_systems_and_editors_leave_behind_are_skipped():
    for package in ("locales", "engine"):
        shutil.copytree(ROOT / package, package)
    for folder in ("locales", "locales/sv", "engine/store/migrations"):
        for litter in (".DS_Store", "._board.ftl", "._001_first.sql", "Thumbs.db", "board.ftl~"):
            Path(folder, litter).write_bytes(b"\0\5\26\7\xff\xfe")
        Path(folder, "@eaDir").mkdir()
    Path("locales/sv/a (conflicted copy).ftl").write_text("refusal-not_saved = Old")
    program = (
        "import locales, pathlib; from engine.store import file; file.prepare(pathlib.Path('games.db')); "
        "print(locales.__file__, locales.text('sv', 'refusal-not_saved'))"
    )
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], encoding="utf-8")
    assert printed == f"{Path('locales/__init__.py').absolute()} {text('sv', 'refusal-not_saved')}\n"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lean_bundle_writes_numbers_and_plurals_as_fluents_own_does(language):
    def write(bundle):
        bundle.add_resource(FluentResource("it = { $n } { $n ->\n [one] throw\n *[other] throws\n }"))
        pattern = bundle.get_message("it").value
        return [bundle.format_pattern(pattern, {"n": n}) for n in (0, 1, 2, -3, 1.5, 1234567)]

    assert write(LeanBundle([language])) == write(FluentBundle([language]))
