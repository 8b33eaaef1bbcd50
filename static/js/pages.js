// The forms of the campaign pages: suggestions, the map as a picker, and finding a refusal.
(() => {
  const placeOnMap = (id) => document.querySelector(`[data-place="${CSS.escape(id)}"]`);

  function markOnMap(id) {
    const place = placeOnMap(id);
    if (!place) return;
    for (const other of document.querySelectorAll("[data-place]")) {
      other.toggleAttribute("data-chosen", other === place);
    }
  }

  // Captured, so that a map inside a form picks a place and does not also explain it.
  document.addEventListener("click", (event) => {
    const place = event.target.closest("form [data-place]");
    const frame = place?.closest("[data-picks], [data-names-havens]");
    if (!frame) return;
    event.stopPropagation();
    const id = CSS.escape(place.dataset.place);
    const form = frame.closest("form");
    form.querySelector(`[name="${frame.dataset.picks}"][value="${id}"]`)?.click();
    form.querySelector(`[name="${id}"]`)?.focus();
  }, true);

  document.addEventListener("click", ({ target }) => {
    const suggestion = target.closest("[data-suggests]");
    if (!suggestion) return;
    const input = document.getElementById(suggestion.dataset.suggests);
    input.value = suggestion.textContent;
    markOnMap(input.name);
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("input[type=text]")) markOnMap(target.name);
  });
  document.addEventListener("change", ({ target }) => {
    if (target.matches("input[type=radio]")) markOnMap(target.value);
  });

  htmx.onLoad((content) => {
    for (const radio of content.querySelectorAll("input[type=radio]:checked")) markOnMap(radio.value);
    // On a phone, the reason why a form came back may be below the fold.
    const refused = content.querySelector("[data-refused], .field:has(> .errorlist)");
    refused?.scrollIntoView({ block: "center" });
    refused?.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  });
})();
