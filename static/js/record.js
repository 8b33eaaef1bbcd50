// A map beside a list of places: a tap on it ticks the place, and ticked places are marked.
htmx.onLoad((content) => {
  const frame = content.querySelector("[data-ticks]");
  if (!frame) return;
  const form = frame.closest("form");
  const boxOf = (place) => form.querySelector(`[name="${CSS.escape(place.dataset.place)}"]`);

  function mark() {
    for (const place of frame.querySelectorAll("[data-place]")) {
      place.toggleAttribute("data-chosen", Boolean(boxOf(place)?.checked));
    }
  }

  frame.addEventListener("click", (event) => {
    const place = event.target.closest("[data-place]");
    if (!place || event.defaultPrevented || !boxOf(place)) return;
    event.preventDefault();
    boxOf(place).click();
  });
  form.addEventListener("change", mark);
  mark();
});
