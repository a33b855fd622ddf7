"""Quoting a file's own text in error messages."""

from collections.abc import Sequence


def quote(text: str) -> str:
    """Return the text in quotes, shortened, and with control characters spelled out."""
    return repr(text if len(text) <= 80 else text[:77] + "...")


def quote_all(texts: Sequence[str]) -> str:
    """Return the first 30 texts, quoted and separated by commas."""
    rest = f" and {len(texts) - 30} more" if len(texts) > 30 else ""
    return ", ".join(map(quote, texts[:30])) + rest
