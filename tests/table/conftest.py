import pytest

from tests.table.club import Club


@pytest.fixture
async def club(tmp_path):
    club = Club(tmp_path / "diamanten.db")
    await club.engine.open()
    yield club
    await club.engine.close()
