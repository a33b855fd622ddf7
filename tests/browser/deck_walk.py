"""Walk a deck as a lecturer would, and list what is wrong with each slide."""

from contextlib import contextmanager
from pathlib import Path

SCREENS = [(1280, 720), (1024, 768)]
SLIDE_FAULTS = Path(__file__).with_name("slide_faults.js").read_text(encoding="utf-8")
STRANDED_MARKS = Path(__file__).with_name("stranded_marks.js").read_text(encoding="utf-8")


@contextmanager
def opened(browser, deck, screen=SCREENS[0], query="", touch=False):
    """The deck's page, and a list that collects its errors and its requests beyond its folder."""
    width, height = screen
    inside = (f"{deck.parent.as_uri()}/", "data:")
    faults = []

    def note_request(request):
        if not request.url.startswith(inside):
            faults.append(f"outside request: {request.url}")

    def note_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text}")

    viewport = {"width": width, "height": height}
    with browser.new_context(viewport=viewport, has_touch=touch, offline=True) as context:
        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda event: faults.append(f"console error: {event.error}"))
        page = context.new_page()
        page.goto(deck.as_uri() + query)
        page.wait_for_function("Reveal.isReady()")
        yield page, faults


def each_slide(page):
    """Show each slide in turn with all its steps, and yield its number and title."""
    for index in range(page.evaluate("Reveal.getTotalSlides()")):
        title = page.evaluate(
            """async (index) => {
                Reveal.slide(index, 0, Infinity);
                const slide = Reveal.getCurrentSlide();
                slide.getBoundingClientRect(); // Fonts start to load when text is laid out.
                await document.fonts.ready;
                return slide.querySelector("h1, h2, h3")?.textContent ?? "";
            }""",
            index,
        )
        yield f"slide {index + 1} ({title})"


def deck_faults(browser, deck, screen):
    """Everything wrong with a deck on one screen, each fault with its deck and slide."""
    with opened(browser, deck, screen) as (page, faults):
        found = [f"{deck.name}, on opening: {fault}" for fault in faults]
        faults.clear()
        for slide in each_slide(page):
            faults += page.evaluate(SLIDE_FAULTS)
            found += [f"{deck.name}, {slide}: {fault}" for fault in faults]
            faults.clear()
    return found
