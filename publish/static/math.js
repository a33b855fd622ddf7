// Typesets \( \) and \[ \] inside elements of class "math", which is how Sphinx and the decks both
// mark formulas, so a dollar sign elsewhere stays text. Load it with `defer`, after
// katex/katex.min.js and katex/contrib/auto-render.min.js.
for (const formula of document.querySelectorAll(".math")) {
  renderMathInElement(formula, { throwOnError: false });
}

// KaTeX sets a formula as a row of inline blocks, and a line may break after any such block. With
// the last one as plain inline text, a full stop or a comma stays with it. The style is set here,
// not in a sheet, so that it goes along with the notes into the speaker's window.
for (const end of document.querySelectorAll(".katex-html > :last-child")) {
  if (!end.closest(".katex-display")) end.style.display = "inline";
}
