"""Give a student their own copy of a lesson or its data, without ever replacing their work."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory


def add_copy(source: Path, folder: Path) -> bool:
    """Copy a file into a folder unless its name is taken there, and return whether we did."""
    target = folder / source.name
    if os.path.lexists(target):
        return False
    # The copy gets its name only when it is whole: half a file would be kept ever after.
    with TemporaryDirectory(prefix=".copying-", dir=folder) as staging:
        draft = Path(staging, source.name)
        with draft.open("wb") as file:
            file.write(source.read_bytes())
            file.flush()
            os.fsync(file.fileno())
        try:
            _name_without_replacing(draft, target)
        except FileExistsError:
            return False
    return True


def _name_without_replacing(draft: Path, target: Path) -> None:
    """Raise FileExistsError if the name is taken, however recently."""
    try:
        os.link(draft, target)
    except OSError:
        # USB sticks and some network drives have no hard links: claim the name, then fill it.
        target.touch(exist_ok=False)
        draft.replace(target)
