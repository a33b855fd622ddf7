// Starts reveal.js, and fits the sliders to its keys, its speaker's view and its printing.
const sliders = [...document.querySelectorAll(".explorer input")];
const printing = /print-pdf/.test(location.search);

function move(slider, position) {
  slider.value = position;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  maxScale: 8,
  center: false,
  hash: true,
  transition: "none",
  controlsLayout: "edges",
  controlsTutorial: false,
  scrollActivationWidth: null,
  pdfSeparateFragments: false,
  pdfMaxPagesPerSlide: 1,
  plugins: [RevealNotes],
});

// The arrow keys always change slides, so the digits move the sliders: 1 and 2 the first, 3 and 4
// the second. Unlike punctuation, digits have the same key codes on every keyboard layout.
for (let digit = 1; digit <= 8; digit++) {
  const [place, step] = [Math.ceil(digit / 2), digit % 2 ? -1 : 1];
  const description = `Move slider ${place} ${step < 0 ? "left" : "right"}`;
  const key = `${digit}`;
  Reveal.addKeyBinding({ keyCode: key.charCodeAt(0), key, description }, () => {
    const slider = Reveal.getCurrentSlide().querySelectorAll(".sheet input")[place - 1];
    if (slider) move(slider, slider.valueAsNumber + step);
  });
}

for (const slider of sliders) {
  // reveal.js ignores keys while an input has the focus.
  slider.addEventListener("keydown", (event) => {
    if (!["Tab", "Shift"].includes(event.key)) slider.blur();
  });
  slider.setAttribute("data-prevent-swipe", "");
  if (printing) move(slider, slider.dataset.telling);
}

// The speaker's view holds a copy of the deck, whose sliders must agree with those that the class
// sees. The copy greets the original, and from then on each tells the other of every move.
let twin = /postMessageEvents/.test(location.search) ? parent.opener : null;
let following = false;

function tellTwin() {
  if (!following) twin?.postMessage({ positions: sliders.map((slider) => slider.value) }, "*");
}

twin?.postMessage({ greeting: true }, "*");
addEventListener("input", tellTwin);
addEventListener("message", ({ data, source }) => {
  if (data?.greeting) {
    twin = source;
    tellTwin();
  } else if (data?.positions && source === twin) {
    following = true;
    sliders.forEach((slider, index) => move(slider, data.positions[index]));
    following = false;
  }
});

// In a PDF, a link to another deck would be a path on the machine that made it.
if (printing) {
  for (const link of document.querySelectorAll("a")) {
    if (link.protocol === "file:") link.removeAttribute("href");
  }
}
