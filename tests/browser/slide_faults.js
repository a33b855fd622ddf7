// What is wrong with the slide on show. Lengths are pixels of the 1280 × 720 slide.
async () => {
  // At this width a course figure's 13-point labels are 16 pixels tall.
  const NARROWEST_FIGURE = 800;
  const faults = new Set();
  const slide = Reveal.getCurrentSlide();
  const sheet = slide.querySelector(".sheet");
  const scale = Reveal.getScale();

  const title = sheet.querySelector(".block > *");
  if (!title?.matches("h1, h2, h3") || !title.textContent.trim()) faults.add("no title");
  if (slide.querySelector(".fragment:not(.visible)")) faults.add("a step stays hidden");

  for (const image of slide.querySelectorAll("img")) {
    await image.decode().catch(() => faults.add("broken image"));
  }
  for (const image of sheet.querySelectorAll(".figure img")) {
    const box = image.getBoundingClientRect();
    const drawn = Math.min(box.width, (box.height * image.naturalWidth) / image.naturalHeight);
    if (drawn / scale < NARROWEST_FIGURE && drawn < box.width - 1) {
      faults.add(`overflow squeezes a figure to ${Math.round(drawn / scale)} px wide`);
    }
  }

  const room = sheet.getBoundingClientRect();
  const margin = parseFloat(getComputedStyle(sheet).paddingLeft) * scale;
  if (room.left < -1 || room.top < -1 || room.right > innerWidth + 1 || room.bottom > innerHeight) {
    faults.add("overflow of the screen");
  }
  // KaTeX clips parts of its own on purpose, so a formula is measured by its outermost pieces.
  const parts = sheet.querySelectorAll(":not(.katex *), .katex-html > *");
  const boxes = [...parts].map((part) => part.getBoundingClientRect()).filter((box) => box.width);
  const excess = {
    below: Math.max(...boxes.map((box) => box.bottom - room.bottom)),
    sideways: Math.max(
      ...boxes.map((box) => margin + Math.max(box.right - room.right, room.left - box.left)),
    ),
  };
  for (const [where, length] of Object.entries(excess)) {
    if (length > 1) faults.add(`overflow ${where} by ${Math.round(length / scale)} px`);
  }
  for (const part of sheet.querySelectorAll("pre, p, li, .katex-display")) {
    if (part.scrollWidth > part.clientWidth + 2) faults.add("overflow of a line of text or code");
  }

  for (const error of slide.querySelectorAll(".katex-error")) faults.add(error.title);
  // An unknown command is not an error to KaTeX, which prints it in this colour.
  for (const unknown of slide.querySelectorAll('.katex-mathml [mathcolor="#cc0000"]')) {
    faults.add(`KaTeX does not know ${unknown.textContent}`);
  }
  const prose = slide.cloneNode(true);
  for (const part of prose.querySelectorAll(
    ".katex, .katex-error, pre, code, .explorer, .mathjax_ignore",
  )) {
    part.remove();
  }
  const raw = prose.textContent.match(/.{0,20}(\$(?!\d)|\\[a-zA-Z([]).{0,20}/);
  if (raw) faults.add(`raw TeX: ${raw[0]}`);
  return [...faults];
}
