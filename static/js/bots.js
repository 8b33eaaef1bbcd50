// Asks the site for the bots' next step, once people have had time to take in the last one.
(() => {
  const AT_LEAST = 700;
  const PER_LINE = 350;
  const AT_MOST = 2500;
  const AGAIN = 500;
  const table = () => document.getElementById("table");
  let timer;
  let swaps = 0;

  // Someone is reading, or choosing an event to play.
  const occupied = () =>
    document.hidden || document.querySelector("dialog[open], #cancel[form=move], #advice, #cue-tray[data-playing]");

  async function nudge(urged) {
    const asking = swaps;
    const later = (wait) => asking === swaps && (timer = setTimeout(nudge, wait, urged));
    if (!urged && occupied()) return later(AGAIN);
    const body = new FormData(document.getElementById("move"));
    if (urged) body.set("urged", "on");
    const reply = await fetch(table().dataset.bots, { method: "POST", body }).catch(() => null);
    if (reply?.status === 204) return;
    if (reply?.status === 200 && asking === swaps) htmx.trigger(document.body, "table:poll");
    later(reply?.status === 202 ? AGAIN : AT_MOST);
  }

  function schedule() {
    swaps++;
    clearTimeout(timer);
    if (!("botsDue" in table().dataset)) return;
    const lines = table().querySelectorAll(".news li").length;
    timer = setTimeout(nudge, Math.min(AT_MOST, AT_LEAST + lines * PER_LINE));
  }
  schedule();

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "table") return;
    schedule();
    // On a phone, a lesson and the ship's log can push a suggestion out of sight.
    document.getElementById("advice")?.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.("#urge-bots");
    if (!button) return;
    button.disabled = true;
    nudge(true);
  });
})();
