"""Where publishing reads and writes, and how it knows that its inputs have changed."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

import jinja2

PUBLISH = Path(__file__).resolve().parent
STATIC = PUBLISH / "static"
BUILD = PUBLISH.parent / "build"
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PUBLISH / "templates"), autoescape=True, trim_blocks=True
)


def fingerprint(paths: Iterable[Path]) -> str:
    """A text that changes when any of these files is edited, renamed, added or removed."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path.name) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that an interrupted build leaves the old one intact."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
