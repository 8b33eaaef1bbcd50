// Closing a tracked game: a tap on the map ticks that place's box in the chosen column.
document.addEventListener("click", (event) => {
  const place = event.target.closest("#closing-map [data-place]")?.dataset.place;
  if (!place) return;
  event.preventDefault(); // so that it is not explained as well
  const form = document.getElementById("result");
  form.querySelector(`[name="${form.elements.layer.value}"][value="${place}"]`).click();
}, true);
