// How this device plays cues: its speed, sound and vibration, and the buttons that set them.
window.cueSettings = (() => {
  const DURATIONS = { slow: 1.6, normal: 1, fast: 0.5, off: 0 };
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const chosen = { pace: "normal", sound: "", vibration: "" };
  try {
    for (const name in chosen) chosen[name] = localStorage.getItem(name) ?? chosen[name];
  } catch {
    // Storage is blocked: a choice lasts for this page.
  }

  function showChoices() {
    for (const button of document.querySelectorAll("[data-setting]")) {
      const { setting } = button.dataset;
      button.setAttribute("aria-pressed", chosen[setting] === button.value);
      button.hidden = setting === "vibration" && !(navigator.vibrate && navigator.maxTouchPoints);
    }
  }
  showChoices();
  document.addEventListener("htmx:afterSwap", ({ target }) => target.matches("dialog") && showChoices());
  document.addEventListener("htmx:load", showChoices); // A replay is refreshed with its menu.

  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.("[data-setting]");
    if (!button) return;
    const { setting } = button.dataset;
    chosen[setting] = setting !== "pace" && chosen[setting] ? "" : button.value;
    try {
      localStorage.setItem(setting, chosen[setting]);
    } catch {
      // As above.
    }
    showChoices();
    if (setting !== "pace") cueSound("land");
  });

  return {
    isOn: (name) => chosen[name] === "on",
    // What each duration is multiplied by. With 0, no cue is played.
    get duration() {
      return DURATIONS[chosen.pace] ?? 1;
    },
    get calm() {
      return calm.matches;
    },
  };
})();
