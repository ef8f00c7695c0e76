import pytest

from tests.support.wire_club import open_wire_club


@pytest.fixture
async def club(tmp_path):
    """A stand-in and a database. The test starts the bot."""
    async with open_wire_club(tmp_path) as club:
        yield club
