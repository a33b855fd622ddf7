// Starts reveal.js, and makes the sliders good company for it.
const sliders = [...document.querySelectorAll(".explorer input")];
const printing = /print-pdf/.test(location.search);
const inSpeakerView = /receiver/.test(location.search);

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

for (const [index, slider] of sliders.entries()) {
  // reveal.js ignores keys while an input has the focus.
  slider.addEventListener("keydown", (event) => {
    if (!["Tab", "Shift"].includes(event.key)) slider.blur();
  });
  slider.setAttribute("data-prevent-swipe", "");
  // The speaker's view holds a copy of the deck. What is moved there must move for the class.
  if (inSpeakerView) {
    slider.addEventListener("input", () => {
      parent.opener.postMessage({ slider: index, position: slider.value }, "*");
    });
  }
  if (printing) move(slider, slider.dataset.telling);
}

addEventListener("message", ({ data }) => {
  if (sliders[data?.slider]) move(sliders[data.slider], data.position);
});

// In a PDF, a link to another deck would be a path on the machine that made it.
if (printing) {
  for (const link of document.querySelectorAll("a")) {
    if (link.protocol === "file:") link.removeAttribute("href");
  }
}
