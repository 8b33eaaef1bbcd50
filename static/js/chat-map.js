// Draws the chat's suggestions and pointers over the map, and again over each map that replaces it.
window.chatMap = (() => {
  const POINTING = 5000;
  const CLEAR = 17; // Of a place's centre, in a marker's pixels.
  const ROOM = 42; // That an action's icon would like to have around it.
  let plans = [];
  const pointers = new Map(); // By sender.

  const chart = () => document.querySelector("#table .chart");
  const spot = (id) => chart()?.querySelector(`[data-place="${CSS.escape(id)}"]`);

  function make(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  function offset(element) {
    const { e, f } = element.transform.baseVal.getItem(0).matrix;
    return { x: e, y: f };
  }

  // Its contents keep their size on screen, as a place's marker does.
  const at = ({ x, y }, ...children) =>
    make("g", { transform: `translate(${x} ${y})` }, make("g", { class: "m-marker" }, ...children));

  function badge(icon) {
    const art = make("g", { class: "c-icon", transform: "translate(-7.2 -7.2) scale(.6)" }, ...icon.cloneNode(true).childNodes);
    return make("g", {}, make("circle", { class: "c-badge", r: 11.5 }), art);
  }

  // The first option whose badge is clear of all that is `taken`, or else the clearest.
  function roomiest(options, taken, scale) {
    const room = ({ x, y }) => Math.min(ROOM * scale, ...taken.map((p) => Math.hypot(p.x - x, p.y - y)));
    const best = options.reduce((best, each) => (room(each) > room(best) ? each : best));
    taken.push(best);
    return best;
  }

  function arrow({ seat, to, icon, legal }, taken, scale) {
    const pawn = chart().querySelector(`.m-pawn.m-seat-${seat}`);
    const [home, goal] = [pawn?.closest("[data-place]"), spot(to)];
    if (!home || !goal) return "";
    const group = make("g", { class: `c-plan seat-${seat}${legal ? "" : " c-later"}` });
    const [base, berth, end] = [offset(home), offset(pawn.parentNode), offset(goal)];
    const start = { x: base.x + berth.x * scale, y: base.y + berth.y * scale };
    const ring = at(end, make("circle", { class: "c-goal", r: CLEAR - 1 }));
    if (home === goal) {
      const around = [0, 1, -1, 2, -2].map((turn) => {
        const angle = Math.atan2(berth.y, berth.x) + turn;
        return { x: start.x + Math.cos(angle) * 21 * scale, y: start.y + Math.sin(angle) * 21 * scale };
      });
      group.append(ring, at(roomiest(around, taken, scale), badge(icon)));
      return group;
    }
    // It bows to whichever side leaves the places, and other suggestions, in view.
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const least = Math.max(0.08, (22 * scale) / Math.hypot(dx, dy));
    const middles = [1, -1, 1.8, -1.8, 2.6, -2.6].map((times) => ({
      x: start.x + dx / 2 + dy * least * times,
      y: start.y + dy / 2 - dx * least * times,
    }));
    const middle = roomiest(middles, taken, scale);
    const bend = { x: 2 * middle.x - start.x - dx / 2, y: 2 * middle.y - start.y - dy / 2 };
    const short = (point, by) => {
      const share = (by * scale) / Math.hypot(bend.x - point.x, bend.y - point.y);
      return { x: point.x + (bend.x - point.x) * share, y: point.y + (bend.y - point.y) * share };
    };
    const [from, tip] = [short(start, 9), short(end, CLEAR + 9)];
    const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`;
    const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
    const halfway = { x: (from.x + 2 * bend.x + tip.x) / 4, y: (from.y + 2 * bend.y + tip.y) / 4 };
    group.append(
      make("path", { class: "c-verge", d }),
      make("path", { class: "c-shaft", d }),
      ring,
      at(tip, make("path", { class: "c-head", d: "M9 0-4-7-1.5 0-4 7z", transform: `rotate(${angle})` })),
      at(halfway, badge(icon)),
    );
    return group;
  }

  function pointer([sender, { place }], nth) {
    const goal = spot(place);
    if (!goal) return "";
    const rings = ["c-mark", "c-ripple"].map((name) => make("circle", { class: name, r: CLEAR + 3 }));
    // The name goes on the side that has room for it.
    const { y: top, height } = chart().querySelector(".m-sheet").viewBox.baseVal;
    const side = offset(goal).y < top + height / 4 ? 1 : -1;
    const tag = make(
      "g",
      { class: "c-tag", transform: `translate(0 ${side * (40 + 24 * nth)})` },
      make("path", { d: "M-6 9 0 18 6 9z", transform: `scale(1 ${-side})` }),
      make("rect", { y: -11, height: 22, rx: 11 }),
      make("text", { y: 4.5 }, sender),
    );
    return make("g", { class: "c-pointer" }, at(offset(goal), ...rings, tag));
  }

  function layer(name, children) {
    const sheet = chart().querySelector(".m-sheet");
    sheet.querySelector(`.${name}`)?.remove();
    if (children.length) sheet.append(make("g", { class: `c-layer ${name}`, "aria-hidden": true }, ...children));
  }

  function drawPlans() {
    if (!chart()) return;
    const scale = Number(chart().style.getPropertyValue("--m-scale")) || 1;
    const taken = [...chart().querySelectorAll("[data-place]")].map(offset);
    layer("c-plans", plans.map((plan) => arrow(plan, taken, scale)).reverse());
  }

  function drawPointers() {
    if (!chart()) return;
    const all = [...pointers];
    const earlier = (index) => all.slice(0, index).filter(([, { place }]) => place === all[index][1].place);
    layer("c-pointers", all.map((each, index) => pointer(each, earlier(index).length)));
    for (const text of chart().querySelectorAll(".c-tag text")) {
      const width = text.getComputedTextLength() + 18;
      text.previousSibling.setAttribute("width", width);
      text.previousSibling.setAttribute("x", -width / 2);
    }
  }

  const zooming = new MutationObserver(drawPlans);

  return {
    chart,
    adopt() {
      zooming.disconnect();
      zooming.observe(chart(), { attributeFilter: ["style"] });
      drawPlans();
      drawPointers();
    },
    showPlans(list) {
      plans = list;
      drawPlans();
    },
    point(place, sender) {
      clearTimeout(pointers.get(sender)?.timer);
      const timer = setTimeout(() => pointers.delete(sender) && drawPointers(), POINTING);
      pointers.set(sender, { place, timer });
      drawPointers();
      spot(place)?.dispatchEvent(new Event("chart:reveal", { bubbles: true }));
    },
  };
})();
