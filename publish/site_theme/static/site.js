// What the site needs beyond its theme. Load it with `defer`, after math.js and frames.js.

function element(name, className) {
  return Object.assign(document.createElement(name), { className });
}

// On a phone a figure fits the screen. A tap on it, or its button, shows it at full size, to scroll
// in place under its sliders.
for (const picture of document.querySelectorAll(".cell_output img")) {
  const frame = element("div", "picture");
  const tools = element("div", "picture-tools");
  const advice = element("span", "aside");
  const button = element("button", "enlarge");

  const show = (large) => {
    frame.classList.toggle("large", large);
    button.textContent = large ? "Fit the figure" : "Enlarge the figure";
    advice.textContent = large
      ? "Swipe the figure to see the rest."
      : "Tap a part to enlarge it, or turn your phone sideways.";
  };
  const toggle = () => show(!frame.classList.contains("large"));
  button.addEventListener("click", toggle);
  picture.addEventListener("click", ({ offsetX }) => {
    if (!button.offsetParent) return; // The screen is wide enough as it is.
    const across = offsetX / picture.width;
    toggle();
    frame.scrollLeft = across * picture.width - frame.clientWidth / 2;
  });

  show(false);
  picture.before(frame);
  frame.append(picture);
  tools.append(advice, button);
  frame.parentElement.append(tools);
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

// On a small screen the contents lie over the page, and would hide the section just chosen.
document.querySelector(".toc-tree")?.addEventListener("click", ({ target }) => {
  if (target.closest("a")) document.getElementById("__toc").checked = false;
});

// A search result quotes its page as plain text, in which a formula would be TeX.
if (typeof Search !== "undefined") {
  const htmlToText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const formula of page.querySelectorAll(".math")) {
      const tex = formula.textContent.slice(2, -2);
      formula.innerHTML = katex.renderToString(tex, { output: "mathml", throwOnError: false });
      // As plain text, a half would read as 12, and x squared as x2.
      if (formula.querySelector("mfrac, msqrt, msup, msubsup")) formula.textContent = " … ";
    }
    page.querySelectorAll("annotation, .lesson-links, .aside").forEach((part) => part.remove());
    return htmlToText(page.documentElement.outerHTML, anchor);
  };
}

// Sphinx makes the menu's captions headings, but leaves out the level that screen readers need.
for (const caption of document.querySelectorAll('.caption[role="heading"]')) {
  caption.setAttribute("aria-level", "2");
}
