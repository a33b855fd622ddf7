"""Print each deck, a slide to a page: ``python -m publish.pdf [LESSON]``."""

import sys
from pathlib import Path

from playwright.sync_api import Browser

from publish import slides
from publish.browser import chromium, chromium_path
from publish.execute import chosen_lessons
from publish.files import BUILD, write_whole

PDFS = BUILD / "pdf"


def printed(browser: Browser, deck: Path) -> bytes:
    """The deck as a PDF, with every step shown and each explorer at its telling setting."""
    with browser.new_page() as page:
        page.goto(f"{deck.as_uri()}?print-pdf")
        page.locator(".pdf-page").first.wait_for()
        page.evaluate(
            "Promise.all([document.fonts.ready, ...[...document.images].map(i => i.decode())])"
        )
        return page.pdf(prefer_css_page_size=True, print_background=True, tagged=True, outline=True)


def main(number: str | None = None) -> None:
    lessons = chosen_lessons(number)
    chromium_path()  # A missing browser is reported before the long build, not after it.
    slides.main(number)
    with chromium() as browser:
        for count, lesson in enumerate(lessons, start=1):
            deck, pdf = slides.deck_path(lesson), PDFS / f"{lesson.stem}.pdf"
            stale = not pdf.exists() or pdf.stat().st_mtime_ns <= deck.stat().st_mtime_ns
            if stale:
                write_whole(pdf, printed(browser, deck))
            outcome = "printed" if stale else "unchanged"
            print(f"[{count}/{len(lessons)}] {pdf.name} ... {outcome}", flush=True)
    print(f"The PDFs are in {PDFS}")


if __name__ == "__main__":
    main(*sys.argv[1:])
