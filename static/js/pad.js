// The pad. Taps go to the outbox; the page is fetched anew whenever the game has moved.
(() => {
  const EVERY = 1000;
  const PATIENCE = 8000;
  const DOUBLE_TAP = 450; // ms
  const SAME_SPOT = 24; // px
  const pad = document.getElementById("pad");
  const waiting = () => window.outbox?.items() ?? []; // a spectator has no outbox
  const text = (element) => element?.textContent.trim().replace(/\s+/g, " ");

  function queue(fields, label, more) {
    const { game, revision } = pad.dataset;
    navigator.vibrate?.(10);
    return outbox.add({ fields, label: label.slice(0, 200), game: Number(game), seen: Number(revision), ...more });
  }

  function closeSheets() {
    for (const sheet of pad.querySelectorAll("dialog[open]:not(#outbox-sheet)")) sheet.close();
  }

  // An item that the site cannot have is simply taken out. Any other is undone there.
  function undo(label) {
    const items = waiting();
    const last = items.at(-1);
    if (last && !last.tried && last.undoes === undefined) {
      for (const each of pad.querySelectorAll("[data-once]")) each.hidden &&= !answers(last, each);
      return outbox.remove(last.id);
    }
    const undone = items.map((item) => item.undoes);
    const meant = items.findLast((item) => item.undoes === undefined && !undone.includes(item.id));
    queue("what=undo", label, { undoes: meant?.id ?? "" });
  }

  // A tap that opens, closes or answers something puts another button under the thumb, which the
  // second half of a double tap must not press. The cities stay where they are, so they take both.
  let changed = { timeStamp: -Infinity };
  function dropSecondTap(event) {
    if (!event.detail) return; // the keyboard
    const near = Math.hypot(event.clientX - changed.clientX, event.clientY - changed.clientY) < SAME_SPOT;
    if (near && event.timeStamp - changed.timeStamp < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("dialog, [data-opens], [data-once]") && !event.target.closest(".stepper, label, input, select")) {
      changed = event;
    }
  }
  addEventListener("click", dropSecondTap, true);

  pad.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-tap], #undo");
    if (button?.id === "undo") undo(button.dataset.label);
    else if (button) {
      closeSheets();
      const item = queue(button.dataset.tap, button.dataset.label);
      const once = button.closest("[data-once]");
      if (once && item) once.dataset.once = item.id;
      once?.querySelector("details")?.removeAttribute("open");
      hideAnswered();
    }
  });

  // What can be said only once is hidden until the page can be redrawn.
  const answers = ({ id, fields }, { dataset }) => id === dataset.once || fields === dataset.tap;
  function hideAnswered() {
    const items = waiting();
    for (const each of pad.querySelectorAll("[data-once]")) {
      each.hidden ||= items.some((item) => answers(item, each));
    }
  }

  pad.addEventListener("input", ({ target }) => target.toggleAttribute("data-touched", true));
  pad.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!form.dataset.tap) return;
    event.preventDefault();
    const data = new URLSearchParams(new FormData(form));
    if (submitter?.name) data.append(submitter.name, submitter.value);
    if ("onlyTouched" in form.dataset) {
      for (const field of form.querySelectorAll("input:not([data-touched])")) data.delete(field.name);
    }
    for (const field of form.elements) field.removeAttribute("data-touched");
    const chosen = [...form.querySelectorAll("select[required]")].map((select) => select.selectedOptions[0]);
    closeSheets();
    if ("onlyTouched" in form.dataset && !data.toString()) return;
    queue(`${form.dataset.tap}&${data}`, [form.dataset.label, ...[...chosen, submitter].map(text)].filter(Boolean).join(": "));
  });

  // One choice is unfolded at a time, and a sheet opens as it first did.
  pad.addEventListener("toggle", ({ target }) => {
    if (!target.matches("details[open]") || !target.firstElementChild.matches(".button")) return;
    for (const other of (target.closest("dialog") ?? target).querySelectorAll("details[open]:has(> .button)")) {
      if (!other.contains(target)) other.open = false;
    }
    target.scrollIntoView({ block: "nearest" });
  }, true);
  pad.addEventListener("close", ({ target }) => {
    for (const choice of target.querySelectorAll("details[open]:has(> .button)")) choice.open = false;
    setTimeout(follow);
  }, true);

  const get = (address) =>
    fetch(address, { headers: session.headers, cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
  const sheetIsOpen = () => pad.querySelector("dialog[open]:not(#outbox-sheet)");

  async function redraw() {
    const reply = await get(pad.dataset.url);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (!reply.ok || !page.getElementById("connection") || sheetIsOpen()) return;
    const next = page.getElementById("pad");
    const person = (root) => root.querySelector("#outbox")?.dataset.person;
    if (!next || person(next) !== person(pad)) return waiting().length || location.replace(reply.url);
    morph.refresh(page);
    hideAnswered();
  }

  let following = false;
  let moved = false;
  async function follow() {
    if (following || document.hidden || sheetIsOpen()) return;
    following = true;
    try {
      const status = moved ? 200 : (await get(`${pad.dataset.pulse}?seen=${pad.dataset.stamp}`)).status;
      moved = false;
      if (status >= 500) throw new Error("The site is down.");
      if (status === 200) await redraw();
      else if (status !== 204 && !(await session.check()) && !waiting().length) location.reload();
    } catch {
      moved = false; // The next poll finds the change, once there is a connection.
    }
    following = false;
    if (moved) follow();
  }
  setInterval(follow, EVERY);

  document.addEventListener("outbox:changed", hideAnswered);
  document.addEventListener("outbox:delivered", ({ detail }) => {
    moved ||= detail.done.length > 0;
    follow();
  });
})();
