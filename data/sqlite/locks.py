"""Which processes are using a database. The system frees a lock when its process ends, however it ends."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from math import gcd
from pathlib import Path

from filelock import FileLock, Timeout

from data.sqlite.database import UnusableDatabase, cause, require_permission
from data.sqlite.write_lock import lock_folder

_SHARD_LOCK = re.compile(r"shard-(\d+)-of-([1-9]\d*)")
_PATIENCE = 0.2  # Another process may be holding a lock only to see whether it is free.


class InUse(UnusableDatabase):
    pass


@contextmanager
def claim_shards(
    database: Path, count: int | None = None, ids: Sequence[int] | None = None
) -> Iterator[None]:
    """Reserve these shards for this process, or all shards if `ids` is not given.

    It raises InUse if another process already serves any of their servers.
    """
    ours = [(shard, count) for shard in ids] if ids and count else [(0, 1)]
    folder = lock_folder(database)
    with ExitStack() as held:
        try:
            require_permission(database)
            if database.is_dir():
                raise UnusableDatabase(f"{database} is a folder. Name a file in it.")
            folder.mkdir(parents=True, exist_ok=True)
            for shard, total in ours:
                held.enter_context(FileLock(folder / f"shard-{shard}-of-{total}", _PATIENCE))
            for lock in folder.iterdir():
                found = _SHARD_LOCK.fullmatch(lock.name)
                theirs = (int(found[1]), int(found[2])) if found else None
                if theirs and theirs not in ours and any(_share_servers(own, theirs) for own in ours):
                    with FileLock(lock, _PATIENCE):
                        pass
        except Timeout:
            raise InUse(
                f"Another Magnate process is already running on {database}, with some of the same shards."
                " Stop it first, or give each process the same SHARD_COUNT and its own SHARD_IDS."
            ) from None
        except OSError as error:
            place = error.filename or folder
            raise UnusableDatabase(f"{database} cannot be opened: {cause(error)} ({place})") from error
        yield


def _share_servers(one: tuple[int, int], other: tuple[int, int]) -> bool:
    """Whether two shards, each given with its total count, could have a server in common.

    Shard i of n has the servers whose number leaves a remainder of i when divided by n.
    """
    return (one[0] - other[0]) % gcd(one[1], other[1]) == 0
