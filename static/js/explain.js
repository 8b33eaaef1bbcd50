// Anything with data-explain, and any place on a map, opens its explanation on tap.
(() => {
  const dialog = document.getElementById("explanation");

  document.addEventListener("click", async (event) => {
    const asked = event.target.closest?.("[data-explain], [data-place]");
    if (!asked || event.defaultPrevented) return;
    event.preventDefault();
    const { explain, place, why } = asked.dataset;
    const reply = await fetch(`${dialog.dataset.url}?${explain ?? `place=${place}`}`).catch(() => null);
    if (!reply?.ok) {
      document.getElementById("request-failed").hidden = !(reply?.status >= 500);
      return;
    }
    dialog.innerHTML = await reply.text();
    htmx.process(dialog);
    if (why) {
      const reason = Object.assign(document.createElement("p"), { className: "why", textContent: why });
      dialog.firstElementChild.after(reason);
    }
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    dialog.querySelector("[data-closes]").focus();
  });

  dialog.addEventListener("htmx:afterRequest", ({ detail }) => detail.xhr.status && dialog.close());
})();
