// Sends messages in order, each until the site has answered. Its token makes a repeat harmless.
// What is typed or unsent outlasts a reload, and the step from the lobby to the table.
window.chatOutbox = ({ url, room, person, onChange, onAnswer }) => {
  const AGAIN = 1500;
  const PATIENCE = 10000;
  const key = `chat-outbox-${room}-${person}`;
  const kept = { draft: "", queue: [] };
  try {
    Object.assign(kept, JSON.parse(sessionStorage.getItem(key)));
  } catch {
    // Storage is blocked: it lasts for this page.
  }

  function keep() {
    try {
      sessionStorage.setItem(key, JSON.stringify(kept));
    } catch {
      // As above.
    }
  }

  async function post(message) {
    const reply = await fetch(url, {
      method: "POST",
      headers: { ...session.headers, "X-CSRFToken": session.token() },
      body: new URLSearchParams(message),
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (reply.status > 500 && reply.status !== 507) throw new Error("A proxy answered in the site's place.");
    if (!reply.ok) session.check();
    const plain = reply.headers.get("Content-Type")?.startsWith("text/plain");
    return { taken: reply.ok, sentence: plain ? await reply.text() : "" };
  }

  let busy = false;
  async function flush() {
    if (busy) return;
    busy = true;
    while (kept.queue.length) {
      const [message] = kept.queue;
      const answer = await post(message).catch(() => null);
      if (!answer) {
        await new Promise((resolve) => setTimeout(resolve, AGAIN));
        continue;
      }
      kept.queue.shift();
      keep();
      await onAnswer(message, answer);
      onChange();
    }
    busy = false;
  }
  flush();

  return {
    kept,
    type(draft) {
      kept.draft = draft;
      keep();
    },
    send(message) {
      // crypto.randomUUID is missing on plain HTTP.
      const token = crypto.getRandomValues(new Uint32Array(4)).reduce((all, n) => all + n.toString(36), "");
      kept.queue.push({ ...message, token });
      keep();
      onChange();
      flush();
    },
  };
};
