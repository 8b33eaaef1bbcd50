// The sheet for looking up a rule. Without a connection it searches a kept copy of the rules page.
(() => {
  const PAUSE = 150;
  const PATIENCE = 3000;
  const RETRY = 5000;
  const MAX_RESULTS = 8;
  const sheet = document.getElementById("rule-search");
  const form = sheet.querySelector("form");
  const input = form.elements.q;
  const body = sheet.querySelector(".rule-search-body");
  const found = sheet.querySelector("[data-found]");

  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const words = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\p{M}\u00ad]/gu, "").replaceAll("ß", "ss").match(/[\p{L}\p{N}]+/gu) ?? [];

  async function fetchPage(url) {
    const reply = await fetch(url, { headers: session.headers, signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
    return parse(reply?.ok ? await reply.text().catch(() => "") : "");
  }

  // A service worker keeps the page. Where there is none, as on plain HTTP, `remembered` has to do.
  let remembered = [];
  const entriesOf = (page) => [...page.querySelectorAll(".rule-chapter [data-entry]")];
  async function keptEntries() {
    const kept = await globalThis.caches?.match(form.action, { ignoreVary: true }).catch(() => null);
    const copies = [entriesOf(document), remembered, kept ? entriesOf(parse(await kept.text())) : []];
    return copies.find((entries) => entries.length) ?? [];
  }

  // A word counts for more the fewer entries have it, and three times in a title.
  function simpleSearch(entries, query) {
    const texts = entries.map((entry) => ({
      entry,
      score: 0,
      title: words(entry.querySelector("[data-title]").textContent),
      all: words(`${entry.textContent} ${entry.dataset.keywords ?? ""}`),
    }));
    for (const word of new Set(words(query))) {
      const isIn = (text) => text.some((each) => (word.length < 4 ? each === word : each.includes(word)));
      const having = texts.filter(({ all }) => isIn(all));
      const rarity = Math.log(1 + texts.length / having.length);
      for (const text of having) text.score += rarity * (isIn(text.title) ? 2 + 2 / text.title.length : 1);
    }
    const best = texts.filter(({ score }) => score).sort((a, b) => b.score - a.score);
    return best.slice(0, MAX_RESULTS).map(({ entry }) => {
      const copy = document.importNode(entry, true);
      copy.removeAttribute("id");
      if (copy.matches("details")) copy.open = true;
      return copy;
    });
  }

  async function answer(query) {
    if (!query) return ["blank", []];
    if (navigator.onLine) {
      const page = await fetchPage(`${sheet.dataset.url}?${new URLSearchParams({ q: query })}`);
      const results = page.querySelector("[data-results]");
      if (results) return ["online", [...results.children]];
    }
    const entries = await keptEntries();
    const results = simpleSearch(entries, query);
    return [results.length ? "simple" : entries.length ? "simple-none" : "no-copy", results];
  }

  let timer;
  let latest = 0;
  async function lookUp() {
    clearTimeout(timer);
    const mine = ++latest;
    const [state, results] = await answer(input.value.trim());
    if (mine !== latest) return;
    for (const line of sheet.querySelectorAll("[data-state]")) line.hidden = line.dataset.state !== state;
    found.replaceChildren(...results);
    sheet.querySelector("[data-best]").textContent = found.querySelector("[data-title], p")?.textContent ?? "";
    body.scrollTop = 0;
    if (state === "no-copy" && sheet.open) timer = setTimeout(lookUp, RETRY);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(lookUp, PAUSE);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    body.focus(); // which puts a phone's keyboard away
    lookUp();
  });
  sheet.addEventListener("click", ({ target }) => {
    const example = target.closest("[data-example]");
    if (!example) return;
    input.value = example.textContent.trim();
    form.requestSubmit();
  });

  // The last question stays, ready to be typed over. Its answer may have changed since.
  new MutationObserver(async () => {
    if (!sheet.open) return;
    input.select();
    lookUp();
    if (navigator.serviceWorker?.controller || !navigator.onLine) return;
    const entries = entriesOf(await fetchPage(form.action));
    if (entries.length) remembered = entries;
  }).observe(sheet, { attributeFilter: ["open"] });

  // In a search field, Escape would first only clear the text.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    sheet.close();
  });
})();
