// The inline formulas in `text` that lose the punctuation after them to the next line, at any width
// from 250 to 400 pixels.
(text) => {
  const endings = [...text.querySelectorAll("span.math")].flatMap((formula) => {
    const after = formula.nextSibling;
    if (!/^[.,:;?)]/.test(after?.data ?? "") || formula.querySelector(".katex-display")) return [];
    const mark = new Range();
    mark.setStart(after, 0);
    mark.setEnd(after, 1);
    const tex = formula.querySelector("annotation").textContent;
    return [{ tex, mark, end: formula.querySelector(".katex-html > :last-child") }];
  });
  if (!endings.length) throw new Error("No formula here is followed by punctuation.");

  const stranded = new Set();
  for (let width = 250; width <= 400; width += 3) {
    text.style.width = `${width}px`;
    for (const { tex, mark, end } of endings) {
      if (mark.getBoundingClientRect().left < end.getBoundingClientRect().right - 1) {
        stranded.add(tex);
      }
    }
  }
  return [...stranded];
}
