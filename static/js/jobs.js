// The progress page: follows its job, and starts the download when there is one.
(() => {
  const EVERY = 700;
  const progress = document.getElementById("job-progress");
  let shown;

  async function poll() {
    try {
      const reply = await fetch("?poll", { cache: "no-store", signal: AbortSignal.timeout(5000) });
      if (reply.status !== 200 && reply.status < 500) return location.reload();
      const html = await reply.text();
      if (reply.ok && html !== shown) progress.innerHTML = shown = html;
    } catch {
      // Offline, which live.js says.
    }
    setTimeout(poll, EVERY);
  }

  if (progress) setTimeout(poll, EVERY);
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!cameBack) addEventListener("load", () => document.getElementById("job-download")?.click());
})();
