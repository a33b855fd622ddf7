// What a reader would find wrong with this page of the site, with every answer unfolded.
async () => {
  document.querySelectorAll("details").forEach((folded) => (folded.open = true));
  document.body.getBoundingClientRect(); // Fonts start to load when text is laid out.
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

  const faults = [];
  const screen = document.documentElement.clientWidth;
  const article = document.querySelector("article");
  if (document.documentElement.scrollWidth > screen) faults.push("the page scrolls sideways");

  // The theme clips what overflows, so a wide block would be cut off rather than scroll.
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  const inspect = (element) => {
    if (element.matches(".katex-mathml, svg")) return;
    if (element.getBoundingClientRect().right > screen + 1) {
      faults.push(`cut off: ${element.textContent.slice(0, 60) || element.localName}`);
    } else if (!scrolls(element)) {
      [...element.children].forEach(inspect);
    }
  };
  inspect(article);

  for (const image of document.images) {
    if (!image.naturalWidth) faults.push(`broken picture: ${image.alt}`);
  }
  // KaTeX shows a command that it does not know in red.
  for (const formula of document.querySelectorAll('.katex-error, .katex [style*="cc0000"]')) {
    faults.push(`bad formula: ${formula.textContent}`);
  }
  const prose = document.body.cloneNode(true);
  prose.querySelectorAll("pre, code, script, style, .katex").forEach((part) => part.remove());
  const tex = /\\[a-zA-Z]{2,}|\\[([]|\$\$|\$[^$\s\d][^$\n]*\$|[_^]\{/g;
  for (const [found] of prose.textContent.matchAll(tex)) faults.push(`raw TeX: ${found}`);
  return faults;
}
