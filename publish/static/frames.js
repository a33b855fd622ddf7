// Makes the sliders of publish/frames.py swap their picture. Load it with `defer`.
for (const explorer of document.querySelectorAll(".explorer")) {
  const frames = JSON.parse(explorer.querySelector("script").textContent);

  explorer.addEventListener("input", () => {
    // The frames run through the grid with the last slider changing fastest.
    let index = 0;
    for (const slider of explorer.querySelectorAll("input")) {
      const texts = JSON.parse(slider.dataset.texts);
      const text = texts[slider.valueAsNumber];
      slider.setAttribute("aria-valuetext", text);
      slider.nextElementSibling.textContent = text;
      index = index * texts.length + slider.valueAsNumber;
    }
    explorer.querySelector("img").src = frames[index].image;
    explorer.querySelector(".explorer-readout").textContent = frames[index].readout;
  });
}
