"""From a path to lines of text."""

from __future__ import annotations

import io
import math
import os

MAX_MEGABYTES = 250

# Left to choose among all code pages, charset-normalizer often takes a Western table for another
# script: the few letters among the digits are too little to go on. Latin-1 accepts the five bytes
# that Windows-1252 does not, so foreign text in an unused column never stops the reading.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]

SAVE_AS_CSV = 'Open it in a spreadsheet program and save it as "CSV UTF-8".'
NOT_CSV = {
    b"PK\x03\x04": f"a workbook (.xlsx, .ods, .numbers) or a zip archive. {SAVE_AS_CSV}",
    b"\xd0\xcf\x11\xe0": f"an Excel workbook (.xls). {SAVE_AS_CSV}",
    b"\x1f\x8b": "a compressed file. Unpack it first.",
    b"%PDF": "a PDF document. Look for the same table as a CSV file.",
}


def read_lines(path: str | os.PathLike[str], encoding: str | None) -> io.TextIOWrapper:
    """Return the file's decoded text as a stream of lines, with their line ends untouched."""
    import charset_normalizer  # slow to import, and nothing else in the library needs it

    match = charset_normalizer.from_bytes(
        _read_bytes(path),
        cp_isolation=[encoding] if encoding else ENCODINGS,
        preemptive_behaviour=False,
        # Its score for looking like prose rejects valid tables of signs and no-break spaces.
        # These settings switch that off, and leave the byte-order mark and validity to decide.
        threshold=math.inf,
        steps=1,
        chunk_size=1,
    ).best()
    if match is None:
        raise ValueError(
            f"The file cannot be read with encoding={encoding!r}. Check that name, or leave it out."
        )
    # As UTF-8 the text takes a quarter of the memory that StringIO would need.
    return io.TextIOWrapper(io.BytesIO(str(match).encode()), encoding="utf-8", newline="")


def _read_bytes(path: str | os.PathLike[str]) -> bytes:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f'path must be a file name such as "houses.csv", not {path!r:.60}.')
    path = os.path.abspath(os.path.expanduser(path))
    if os.path.isdir(path):
        raise ValueError(f"{path} is a folder. Add the name of the CSV file in it.")
    if not os.path.isfile(path):
        raise ValueError(
            f"There is no file at {path}. Check the spelling, and put the file in the same "
            "folder as the notebook or give its full path."
        )
    if (megabytes := os.path.getsize(path) / 1e6) > MAX_MEGABYTES:
        raise ValueError(
            f"{path} is too large: {math.ceil(megabytes):,} MB, and the limit is "
            f"{MAX_MEGABYTES} MB. Save a copy with fewer rows, or only the columns that you need."
        )
    try:
        with open(path, "rb") as file:
            content = file.read()
    except OSError as error:
        raise ValueError(
            f"{path} cannot be opened ({error.strerror}). Close any program that is using it, "
            "and check that you may read it."
        ) from None
    for signature, what in NOT_CSV.items():
        if content.startswith(signature):
            raise ValueError(f"{path} is not a CSV file but {what}")
    return content
