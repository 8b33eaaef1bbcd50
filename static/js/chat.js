// The chat panel. It lies outside <main>, so no swap touches it, and it swaps nothing there.
(() => {
  const PEEKING = 7000;
  const SECOND_TAP = 500;
  const [chat, main] = ["chat", "main"].map((id) => document.getElementById(id));
  const part = (name) => document.getElementById(`chat-${name}`);
  const [lines, scroll, input, reply, picker] = ["lines", "scroll", "text", "reply", "picker"].map(part);
  const { room, person } = chat.dataset;
  const narrow = matchMedia("(max-width: 64rem)");
  const { lang } = document.documentElement;
  const locale = navigator.language.startsWith(lang) ? navigator.language : lang;
  const table = () => document.getElementById("table");
  const isOpen = () => "open" in chat.dataset;

  function recall(name) {
    try {
      return localStorage.getItem(`chat-${name}`);
    } catch {
      return null;
    }
  }

  function remember(name, value) {
    try {
      localStorage.setItem(`chat-${name}`, value);
    } catch {
      // Storage is blocked: it lasts for this page.
    }
  }

  // Reading.

  let last = 0;
  let read = Number(recall(`read-${room}`));
  let loaded = false;
  let followed = null; // The table that the suggestions were worked out for, if there are any.
  const toEnd = () => scroll.scrollTo(0, scroll.scrollHeight);
  const atEnd = () => scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40;

  function count() {
    if (isOpen() && !document.hidden && last > read) remember(`read-${room}`, (read = last));
    const unread = [...lines.children].filter(({ dataset }) => dataset.id > read && !("mine" in dataset));
    part("unread").hidden = !unread.length;
    part("unread").lastElementChild.textContent = unread.length;
  }
  document.addEventListener("visibilitychange", count);

  function peek(line) {
    const copy = line.cloneNode(true);
    part("peek").append(copy);
    if (part("peek").children.length > 2) part("peek").firstChild.remove();
    setTimeout(() => copy.remove(), PEEKING);
  }

  function add(line) {
    const { id, sender, fresh, mine } = line.dataset;
    const time = line.querySelector("time");
    const sent = new Date(time.dateTime);
    const today = sent.toDateString() === new Date().toDateString();
    const format = today ? { timeStyle: "short" } : { day: "numeric", month: "short" };
    time.textContent = sent.toLocaleString(locale, format);
    lines.append(line);
    last = Number(id);
    if (!loaded || fresh === undefined) return;
    if (line.matches(".chat-point")) chatMap.point(line.querySelector("button").dataset.shows, sender);
    else if (!isOpen() && mine === undefined) peek(line);
  }

  let standing = "";
  function showStanding(list) {
    if (list.innerHTML === standing) return;
    standing = list.innerHTML;
    const focused = part("standing").contains(document.activeElement) && document.activeElement.id;
    part("standing").replaceChildren(...list.children);
    htmx.process(part("standing"));
    for (const { dataset } of part("standing").querySelectorAll("li:has(form)")) {
      part("peek").querySelector(`[data-id="${dataset.id}"]`)?.remove(); // it would be said twice
    }
    if (focused) document.getElementById(focused)?.focus();
    chatMap.showPlans(
      [...part("standing").children].map((row) => {
        const { seat, to, legal } = row.dataset;
        return { seat, to, legal: legal !== undefined, icon: row.querySelector(".icon") };
      }),
    );
  }

  async function load() {
    const seen = table()?.dataset.seen;
    const answer = await fetch(`${chat.dataset.feed}?after=${last}`, { signal: AbortSignal.timeout(5000) });
    if (!answer.ok) return;
    const feed = new DOMParser().parseFromString(await answer.text(), "text/html");
    const following = atEnd();
    [...feed.querySelector("[data-lines]").children].forEach(add);
    const list = feed.querySelector("[data-standing]");
    followed = "followsMoves" in list.dataset ? seen : null;
    if (table()) showStanding(list);
    loaded = true;
    showPending();
    if (following) toEnd();
    count();
  }

  // One at a time. After a failure, the next poll asks again.
  let loading = Promise.resolve();
  const behind = (latest) => !loaded || latest > last || (followed && followed !== table()?.dataset.seen);
  const catchUp = (latest) => (loading = loading.then(() => behind(latest) && load()).catch(() => {}));

  document.addEventListener("live:asking", ({ detail: headers }) => (headers.Chat = chat.hidden ? "alone" : "on"));
  document.addEventListener("live:answered", ({ detail: header }) => {
    const latest = header("Chat-Latest");
    if (latest === null) return;
    if (chat.hidden) appear();
    catchUp(Number(latest));
  });

  // Writing.

  function showPending() {
    const unsent = outbox.kept.queue.filter(({ token }) => !lines.querySelector(`[data-token="${token}"]`));
    part("pending").replaceChildren(
      ...unsent.map(({ text }) => {
        const line = Object.assign(document.createElement("li"), { className: "chat-line" });
        const label = Object.assign(document.createElement("small"), { textContent: part("pending").dataset.label });
        line.append(text ?? "", label);
        return line;
      }),
    );
  }

  const outbox = chatOutbox({
    url: part("form").action,
    room,
    person,
    onChange() {
      showPending();
      toEnd();
    },
    onAnswer({ text }, { taken, sentence }) {
      if (sentence || !taken) {
        reply.textContent = sentence || reply.dataset.failed;
        reply.classList.toggle("refused", !taken);
        setOpen(true);
      }
      if (taken) return catchUp(Infinity);
      // What was refused goes back into the box, to be mended.
      if (text && !(sentence && text.startsWith("/"))) outbox.type((input.value = `${text} ${input.value}`.trim()));
    },
  });

  input.value = outbox.kept.draft;
  input.addEventListener("input", () => outbox.type(input.value));
  part("form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.focus();
    if (!text) return;
    outbox.type((input.value = reply.textContent = ""));
    outbox.send({ kind: "text", text });
  });

  // Picking a place on the map.

  async function pick(kind) {
    const before = chat.dataset.picking;
    if (kind === "suggestion") {
      const answer = await fetch(chat.dataset.pawns).catch(() => null);
      if (!answer?.ok) return void (document.getElementById("request-failed").hidden = false);
      part("pawns").innerHTML = await answer.text();
    }
    if (kind) {
      chat.dataset.picking = kind;
      document.body.dataset.picking = kind; // With :has(), each move would restyle every place.
      main.dataset.tab = "map";
      reply.textContent = "";
    } else for (const each of [chat, document.body]) delete each.dataset.picking;
    const next = kind ? part("ask") : chat.querySelector(`[data-pick="${before}"]`);
    next?.focus({ preventScroll: true });
    toEnd();
  }

  picker.addEventListener("change", () => {
    for (const group of picker.querySelectorAll("[data-seat]")) {
      group.hidden = group.dataset.seat !== picker.elements.seat.value;
    }
  });

  // The table and the explanations listen further up, and must not take this for their tap.
  let picked = -Infinity;
  function tapMap(event) {
    const place = event.target.closest("[data-place]")?.dataset.place;
    const kind = chat.dataset.picking;
    if (!place || !(kind || event.timeStamp - picked < SECOND_TAP)) return;
    event.stopPropagation();
    if (!kind) return;
    picked = event.timeStamp;
    const chosen = new FormData(picker);
    const seat = chosen.get("seat");
    outbox.send(kind === "point" ? { kind, place } : { kind, place, seat, verb: chosen.get(`verb-${seat}`) });
    pick("");
  }

  // The panel.

  function setOpen(open) {
    chat.toggleAttribute("data-open", open);
    part("toggle").setAttribute("aria-expanded", open);
    part("peek").replaceChildren();
    toEnd();
    count();
  }

  function toggle(open) {
    setOpen(open);
    if (!narrow.matches) remember(table() ? "at-table" : "in-lobby", open ? "open" : "closed");
    // On a phone, the keyboard would cover what there is to read.
    (open ? (narrow.matches ? scroll : input) : part("toggle")).focus({ preventScroll: true });
  }

  function appear() {
    chat.hidden = false;
    const wanted = table() ? recall("at-table") === "open" : recall("in-lobby") !== "closed";
    setOpen(wanted && !narrow.matches);
    catchUp(0);
  }

  chat.addEventListener("click", (event) => {
    const { target, timeStamp } = event;
    // The next suggestion, or the map, moves up under the second half of a double tap.
    if (target.closest(".chat-plan form")) {
      if (timeStamp - picked < SECOND_TAP) return event.preventDefault();
      picked = timeStamp;
    }
    const { shows, pick: kind } = target.closest("button")?.dataset ?? {};
    if (target.closest("#chat-toggle, #chat-peek")) toggle(true);
    else if (target.closest("#chat-close")) toggle(false);
    else if (kind !== undefined) pick(kind);
    else if (shows && table()) {
      main.dataset.tab = "map";
      chatMap.point(shows, target.closest("li").dataset.sender);
    }
  });

  // Accepting may leave a choice to make, where a phone's open chat would be in the way.
  chat.addEventListener("htmx:beforeRequest", () => narrow.matches && setOpen(false));

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    if (chat.dataset.picking) pick("");
    else if (isOpen() && chat.contains(event.target)) toggle(false);
    else return;
    event.stopPropagation();
  }, true);

  // At the table the panel keeps to the map's frame, wherever the table has put that.
  function place() {
    const frame = document.querySelector(".table-map")?.getBoundingClientRect();
    if (!frame) return;
    const sides = { left: frame.left, width: frame.width, below: innerHeight - frame.bottom };
    for (const [name, pixels] of Object.entries(sides)) document.body.style.setProperty(`--map-${name}`, `${pixels}px`);
  }
  const resizing = new ResizeObserver(place);
  addEventListener("resize", place);

  // A swap takes what is drawn here off the map.
  function adopt() {
    const chart = chatMap.chart();
    if (!chart) return;
    chart.addEventListener("click", tapMap);
    chatMap.adopt();
    resizing.observe(chart.closest(".table-map"));
    if (!chat.hidden) catchUp(0);
  }
  main.addEventListener("htmx:afterSettle", adopt);

  chat.classList.add(table() ? "at-table" : "in-lobby");
  adopt();
  if (!chat.hidden) appear();
})();
