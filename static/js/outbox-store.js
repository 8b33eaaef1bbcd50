// Where the outbox keeps its items. Each has a key of its own, so two tabs never overwrite each other.
window.outboxStore = (place, person) => {
  const prefix = `outbox ${place} `;
  const own = `${prefix}${person} `;
  const unkept = new Map(); // What the browser would not store lasts as long as the page.

  function keys() {
    try {
      return [...new Set([...Object.keys(localStorage), ...unkept.keys()])].sort();
    } catch {
      return [...unkept.keys()].sort();
    }
  }

  function read(key) {
    try {
      return JSON.parse(unkept.get(key) ?? localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  function write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unkept.delete(key);
    } catch {
      unkept.set(key, JSON.stringify(value));
    }
    return value;
  }

  function erase(key) {
    unkept.delete(key);
    try {
      localStorage.removeItem(key);
    } catch {
      // Then it was never there.
    }
  }

  // crypto.randomUUID is missing on plain HTTP.
  const random = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
  const items = () => keys().filter((key) => key.startsWith(own)).map(read).filter(Boolean);
  const strangers = () => keys().filter((key) => key.startsWith(prefix) && !key.startsWith(own));
  const name = () => read(`outbox-name ${person}`) ?? write(`outbox-name ${person}`, random());

  return {
    items,
    strangers,
    name,
    isKept: () => !unkept.size,
    add(item) {
      name(); // before another tab sees the item, and would make up a name of its own
      // Ids sort in the order of the taps, even if the clock is put back.
      const last = parseInt(items().at(-1)?.id ?? "0", 36);
      const id = `${Math.max(Date.now(), last + 1).toString(36).padStart(9, "0")}-${random()}`;
      return write(own + id, { ...item, id, at: Date.now() });
    },
    change(id, changes) {
      const item = read(own + id);
      if (item) write(own + id, { ...item, ...changes });
    },
    remove: (id) => erase(own + id),
    removeStrangers: () => strangers().forEach(erase),
  };
};
