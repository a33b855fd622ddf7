"""The ways to spell a number, or its absence, in a cell.

Which digits a cell has makes no difference to how it is read, so the rules work on its *shape*:
"$1,250.50" has the shape "$9,999.99". A million cells have only a few shapes between them.
"""

from __future__ import annotations

import re
from typing import NamedTuple

DASHES = "-−–—"  # the hyphen is first, where a character class does not take it for a range
GAPS = " \t\xa0\u2007\u2009\u200b\u202f\u3000"
APOSTROPHES = "'’"

_MISSING = rf"(?i)|na|n/a|#n/a|nan|null|\?|[{DASHES}]+|\*+"
_CURRENCY = (
    r"(?:US|CA?|AU?|NZ|HK|MX|NT|R|S)?\$|[£¥฿\u20a0-\u20c0￥円元]"
    r"|USD|EUR|GBP|CHF|kr\.?|Rs\.?|zł|Kč|Ft"
)
_SIGNED = rf"[{DASHES}+]?[{GAPS}]*+(?P<plain>[\d.,].*)|\((?P<bracketed>.*)\)"
_UNSIGNED = r"""(?x)
      (?: \d++ (?: {mark} \d*+ )? | {mark} \d++ ) (?: [eE] [+−-]? \d++ )?
    | \d{{1,3}} (?P<gap> {group} )
      (?: (?: \d{{3}} (?P=gap) )* | (?: \d{{2}} (?P=gap) )+ )  # 1,234,567 or India's 12,34,567
      \d{{3}} (?: {mark} \d*+ )?
"""
_OTHER_MARK = {".": ",", ",": "."}


class Spelling(NamedTuple):
    """How a cell writes its number.

    Attributes:
        marks: The decimal marks under which it makes sense: ".", "," or both.
        ambiguous: The mark in a number like 1,234, whose value depends on that choice, or "".
        currency: Its currency sign, or "".
    """

    marks: str
    ambiguous: str
    currency: str


def shapes_of(text: str) -> str:
    """Return the text with each digit turned into 9."""
    # Nobody writes 125 as 0,125. Padding a lone 0 gives it a shape that cannot be thousands.
    text = re.sub(r"0(?=[.,]\d\d\d(?!\d))(?<!\d0)", "0000", text)
    return text.translate(str.maketrans("012345678", "999999999"))


def is_missing(shape: str) -> bool:
    """Return whether a cell of this shape stands for a missing value."""
    return re.fullmatch(_MISSING, shape.strip(GAPS)) is not None


def spelling_of(shape: str) -> Spelling | None:
    """Return how a cell of this shape is spelled, or None if it is not a number."""
    shape, currency = shape.strip(GAPS), ""
    if found := re.search(_CURRENCY, shape):
        before, currency, after = shape[: found.start()], found[0], shape[found.end() :]
        if re.search(r"[\d.,]", before) and re.search(r"[\d.,]", after):  # 12€50
            return None
        shape = (before.strip(GAPS) + after.strip(GAPS)).strip(GAPS)
    signed = re.fullmatch(_SIGNED, shape)
    if signed is None:
        return None
    digits = (signed["plain"] or signed["bracketed"]).strip(GAPS)
    marks = "".join(mark for mark in ".," if re.fullmatch(_unsigned(mark), digits))
    ambiguous = "".join(mark for mark in marks if mark in digits) if len(marks) == 2 else ""
    return Spelling(marks, ambiguous, currency) if marks else None


def as_python_numbers(text: str, mark: str, currency: str) -> str:
    """Rewrite valid numbers, with this decimal mark and currency, as float() reads them."""
    dropped = _OTHER_MARK[mark] + GAPS + APOSTROPHES + ")"
    table = str.maketrans(mark + "(" + DASHES, ".-" + "-" * len(DASHES), dropped)
    return text.replace(currency, "").translate(table)


def _unsigned(mark: str) -> str:
    return _UNSIGNED.format(mark=f"[{mark}]", group=f"[{_OTHER_MARK[mark]}{GAPS}{APOSTROPHES}]")
