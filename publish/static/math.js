// Typesets \( \) and \[ \] inside elements of class "math", which is how Sphinx and the decks both
// mark formulas, so a dollar sign elsewhere stays text. Load it with `defer`, after
// katex/katex.min.js and katex/contrib/auto-render.min.js.
for (const formula of document.querySelectorAll(".math")) {
  renderMathInElement(formula, { throwOnError: false });
}
