// A page's side of service-worker.js: it says when to bring the copies up to date, and shows a copy's age.
(() => {
  const workers = navigator.serviceWorker; // only over HTTPS and on localhost
  const { worker, reader } = document.currentScript.dataset;
  const SETTLE = 700; // ms; the page itself comes first
  const REST = 30000; // ms

  // Resolves once the worker has done it.
  async function tell(message) {
    const { port1, port2 } = new MessageChannel();
    (await workers.ready).active.postMessage(message, [port2]);
    await new Promise((resolve) => (port1.onmessage = resolve));
  }
  // With `only`, just this page's copy.
  const keep = async (only = false) => workers && tell({ page: location.pathname, only });
  window.offlineCopies = { keep };

  function showAge(notice) {
    const kept = new URLSearchParams(notice.dataset.keptPages);
    for (const link of document.querySelectorAll("[data-if-kept]")) link.hidden = !kept.has(link.pathname);
    const time = notice.querySelector("time");
    const at = Number(kept.get(location.pathname));
    if (!time || !at) return;
    const minutes = Math.max(1, (Date.now() - at) / 60000);
    const [unit, size] = [["day", 1440], ["hour", 60], ["minute", 1]].find(([, length]) => minutes >= length);
    time.dateTime = new Date(at).toISOString();
    time.textContent = new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.floor(minutes / size), unit);
    setTimeout(() => notice.isConnected && showAge(notice), 30000);
  }

  const notice = document.querySelector("[data-kept-pages]");
  if (notice) showAge(notice);
  if (notice?.id === "no-connection") {
    // Stands in for another page, which is shown as soon as it can be.
    document.addEventListener("live:answered", () => location.reload(), { once: true });
  }
  if (!workers || !reader) return;

  // Whoever was here before loses their copies at once, even if the connection now drops.
  if (!notice) workers.controller?.postMessage({ reader });
  const keepSoon = () => setTimeout(keep, SETTLE);
  setTimeout(() => workers.register(worker).catch(() => {}), SETTLE); // A private window may refuse.
  keepSoon();
  workers.addEventListener("controllerchange", keepSoon);
  document.addEventListener("session:ended", keepSoon);
  // The play page changes with every move, and no copy is worth slowing it.
  if (document.getElementById("table")) return;

  // While a page keeps changing, its own copy follows it, and the others catch up now and then.
  let own, others;
  document.addEventListener("htmx:load", ({ target }) => {
    if (target === document.body) return;
    clearTimeout(own);
    own = setTimeout(keep, SETTLE, true);
    others ||= setTimeout(() => ((others = 0), keep()), REST);
  });
  // A phone that is put away may find no connection when it is next looked at.
  document.addEventListener("visibilitychange", () => keep());
})();
