"""The demo, as far as it goes without a browser."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import cli


def test_it_serves_a_page_until_it_is_stopped_and_leaves_nothing_behind(monkeypatch):
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))
    command = [Path(sys.executable).with_name("diamanten"), "demo", "--language", "fi"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as demo:
        try:
            (url,) = re.findall(r"^Play at (http://(?:127.0.0.1|localhost):\S+)", demo.stdout.readline())
            with build_opener(ProxyHandler({})).open(url, timeout=60) as page:
                assert page.headers.get_content_type() == "text/html"
        finally:
            demo.terminate()
        assert "Traceback" not in demo.stdout.read()
    assert demo.returncode == 0 and not list(Path().iterdir())


def test_a_port_that_does_not_exist_is_refused(capsys):
    assert cli.main(["demo", "--port", "70000"]) == 2
    assert "between 0 and 65535" in capsys.readouterr().err
