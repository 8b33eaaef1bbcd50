// Keeps the screen on at the table. Browsers offer this only over HTTPS and on localhost.
(() => {
  if (!navigator.wakeLock) return;
  let held = false;

  async function hold() {
    if (held || document.hidden) return;
    held = true;
    try {
      const lock = await navigator.wakeLock.request("screen");
      lock.addEventListener("release", () => (held = false));
    } catch {
      held = false; // The battery is low, or the browser wants a tap first.
    }
  }

  hold();
  // The browser lets go whenever the page is out of sight.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, hold);
})();
