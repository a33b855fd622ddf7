// What the site needs beyond its theme. Load it with `defer`, after math.js and frames.js.

// On a phone a figure fits the screen, and this button shows it at full size, to scroll in place.
for (const picture of document.querySelectorAll(".cell_output img")) {
  const frame = Object.assign(document.createElement("div"), { className: "picture" });
  const button = Object.assign(document.createElement("button"), { className: "enlarge" });
  button.textContent = "Enlarge the figure";
  button.addEventListener("click", () => {
    button.textContent = frame.classList.toggle("large") ? "Fit the figure" : "Enlarge the figure";
  });
  picture.before(frame);
  frame.append(picture);
  frame.parentElement.append(button);
}

// Fetch an explorer's frames as the reader nears it, so that its sliders answer at once.
const nearing = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearing.unobserve(target);
      const frames = JSON.parse(target.querySelector("script").textContent);
      target.pictures = frames.map(({ image }) =>
        Object.assign(new Image(), { fetchPriority: "low", src: image }),
      );
    }
  },
  { rootMargin: "100% 0px" },
);
document.querySelectorAll(".explorer").forEach((explorer) => nearing.observe(explorer));

// Whatever scrolls sideways must be reachable from the keyboard.
const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
const scrollers = "pre, div.math, .table-wrapper, .text_html, .picture";
document.fonts.ready.then(() => {
  document.querySelectorAll(scrollers).forEach((scroller) => resized.observe(scroller));
});

// A search result quotes its page as plain text, in which a formula would be TeX.
if (typeof Search !== "undefined") {
  const htmlToText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const formula of page.querySelectorAll(".math")) {
      const tex = formula.textContent.slice(2, -2);
      formula.innerHTML = katex.renderToString(tex, { output: "mathml", throwOnError: false });
    }
    page.querySelectorAll("annotation, .lesson-links, .aside").forEach((part) => part.remove());
    return htmlToText(page.documentElement.outerHTML, anchor);
  };
}

// Sphinx makes the menu's captions headings, but leaves out the level that screen readers need.
for (const caption of document.querySelectorAll('.caption[role="heading"]')) {
  caption.setAttribute("aria-level", "2");
}
