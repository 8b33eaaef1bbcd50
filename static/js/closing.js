// Closing a tracked game.
(() => {
  const form = () => document.getElementById("result");

  // A tap on the map ticks that place's box in the chosen column.
  document.addEventListener("click", (event) => {
    const place = event.target.closest("#closing-map [data-place]")?.dataset.place;
    if (!place) return;
    event.preventDefault(); // so that it is not explained as well
    form().querySelector(`[name="${form().elements.layer.value}"][value="${place}"]`).click();
  }, true);

  // The page's links lead away and back, so ticks are kept for this game. Only those made by hand
  // are: the other boxes go on following what is tracked.
  const keyOf = (box) => (box.type === "radio" ? box.name : `${box.name}/${box.value}`);
  const draft = {};
  try {
    Object.assign(draft, JSON.parse(sessionStorage.getItem(form().dataset.draft)));
  } catch {
    // Storage is blocked: ticks last for this page.
  }
  for (const box of form().querySelectorAll("[type=radio], [type=checkbox]")) {
    if (keyOf(box) in draft) box.checked = draft[keyOf(box)] === box.value;
  }
  document.addEventListener("change", ({ target: box }) => {
    if (box.form !== form()) return;
    draft[keyOf(box)] = box.checked && box.value;
    try {
      sessionStorage.setItem(form().dataset.draft, JSON.stringify(draft));
    } catch {
      // As above.
    }
  });
  addEventListener("load", () => {
    if (Object.keys(draft).length) form().querySelector(".closing")?.dispatchEvent(new Event("restored"));
  });
})();
