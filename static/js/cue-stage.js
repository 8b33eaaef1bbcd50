// A layer over a chart, for cues. The chart shows how things end; the stage hides the piles and pawns
// whose cues are still to come, and draws them as they were. It reads attributes, and measures nothing.
window.CueStage = class {
  static STEPS = 16; // straight pieces to a route

  constructor(chart) {
    this.chart = chart;
    this.svg = this.make("svg", { id: "m-stage", "aria-hidden": true });
    [this.shade, this.standIns, this.effects] = [0, 1, 2].map(() => this.svg.appendChild(this.make("g")));
    this.covered = [];
    this.pawns = {}; // where each that is waiting to move stands
  }

  make(tag, attributes = {}, html = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (html) element.innerHTML = html;
    return element;
  }

  place(id) {
    return this.chart.querySelector(`[data-place="${CSS.escape(id)}"]:not([data-gate])`);
  }

  // The point to which an element, or the nearest around it, is moved.
  pointOf(element) {
    const [x, y] = element.closest("[transform^=translate]").getAttribute("transform").match(/[-\d.e]+(?=[ )])/g).map(Number);
    return { x, y };
  }

  pile({ place, pile }) {
    return this.place(place)?.querySelector(`:is(.m-cube, .m-piece, .m-disease).m-${pile}`)?.parentNode;
  }

  pawn(name) {
    return this.chart.querySelector(`.m-sheet .m-pawn.m-${name}`)?.closest("[transform^=translate]");
  }

  // Call it before the chart changes.
  notePawn(name) {
    const pawn = this.pawn(name);
    if (!pawn || this.pawns[name]) return;
    const art = [...pawn.children].filter((each) => each.localName !== "title").map((each) => each.outerHTML).join("");
    this.pawns[name] = { place: pawn.closest("[data-place]").dataset.place, berth: this.pointOf(pawn), art };
  }

  // A drawing at a place, at the markers' size. Gives its outermost, middle and innermost group.
  put(layer, place, art, berth = { x: 0, y: 0 }) {
    const at = (point) => this.make("g", { transform: `translate(${point.x} ${point.y})` });
    const groups = [at(this.pointOf(this.place(place))), at(berth), this.make("g", {}, art)];
    layer.appendChild(groups[0]).appendChild(this.make("g", { class: "m-marker" })).appendChild(groups[1]).append(groups[2]);
    return groups;
  }

  // Where a cue's pile lies, or lay before it was taken away.
  berthOf(cue) {
    const pile = this.pile(cue);
    return pile ? this.pointOf(pile) : (cue.berth ?? { x: 0, y: -18 });
  }

  cover(element) {
    element?.setAttribute("visibility", "hidden");
    if (element) this.covered.push(element);
  }

  uncover() {
    for (const element of this.covered.splice(0)) element.removeAttribute("visibility");
    this.standIns.replaceChildren();
  }

  // Shows the board as it was before these cues.
  rewind(cues) {
    this.uncover();
    if (!this.svg.isConnected) {
      this.svg.setAttribute("viewBox", this.chart.querySelector(".m-sheet").getAttribute("viewBox"));
      this.chart.append(this.svg);
    }
    const done = new Set();
    for (const cue of cues) {
      const key = cue.pawn ?? `${cue.place} ${cue.pile}`;
      if (done.has(key)) continue;
      done.add(key);
      const pawn = this.pawns[cue.pawn];
      if (pawn) {
        this.cover(this.pawn(cue.pawn));
        if (!pawn.sailing) this.put(this.standIns, pawn.place, pawn.art, pawn.berth);
      } else if (cue.pile && cue.tone) {
        this.cover(this.pile(cue));
        if (cue.before) this.put(this.standIns, cue.place, cue.before, this.berthOf(cue));
        else for (const each of this.place(cue.place).querySelectorAll(".m-mat, .m-tether")) this.cover(each);
      }
    }
  }

  clear() {
    this.uncover();
    this.pawns = {};
    for (const layer of [this.shade, this.effects]) layer.replaceChildren();
  }

  // Where a link leaves the map and where it comes back, if it goes round the world.
  gates(from, to) {
    const gates = [`${from}-${to}`, `${to}-${from}`].map((ends) => document.getElementById(`m-gate-${ends}`));
    return gates.every(Boolean) && gates.map((gate) => this.pointOf(gate));
  }

  // Points along the link between two places, or straight across. `jump` marks the far side of the world.
  route(from, to) {
    const [a, b] = [from, to].map((id) => this.pointOf(this.place(id)));
    const gates = this.gates(from, to);
    if (gates) return [a, gates[0], { ...gates[1], jump: true }, b];
    const near = (p, q) => Math.hypot(p.x - q.x, p.y - q.y) < 1;
    for (const drawn of this.chart.querySelectorAll(".m-sheet :is(.m-lane, .m-line, .m-link, .m-trail)")) {
      for (const d of drawn.getAttribute("d").split(/(?=M)/)) {
        const [x, y] = d.match(/-?[\d.]+/g).map(Number);
        const forwards = near({ x, y }, a);
        if (!forwards && !near({ x, y }, b)) continue;
        const path = this.make("path", { d });
        const length = path.getTotalLength();
        if (!near(path.getPointAtLength(length), forwards ? b : a)) continue;
        const { STEPS } = CueStage;
        return Array.from({ length: STEPS + 1 }, (_, n) => path.getPointAtLength((length * (forwards ? n : STEPS - n)) / STEPS));
      }
    }
    return [a, b];
  }

  // Moves what `put` has drawn along a route, and from one berth to another.
  carry([outer, middle], points, berths, duration) {
    const frame = ({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` });
    const frames = points.map(frame);
    if (points[2]?.jump) frames[1].offset = frames[2].offset = 0.5;
    const timing = { duration, easing: "ease-in-out", fill: "forwards" };
    outer.animate(frames, timing);
    middle.animate([berths[0], { x: 0, y: 0 }, { x: 0, y: 0 }, berths[1]].map(frame), timing);
  }

  // Draws something for as long as its animation lasts.
  flash(place, art, frames, timing, berth) {
    const [outer, , inner] = this.put(this.effects, place, art, berth);
    inner.animate(frames, { easing: "ease-out", fill: "both", ...timing }).onfinish = () => outer.remove();
  }

  // The link by which an outbreak spreads. It stays until the next card.
  trace(points) {
    const d = points.map(({ x, y, jump }, n) => `${n && !jump ? "L" : "M"}${x} ${y}`).join("");
    return this.shade.appendChild(this.make("path", { class: "m-spread", d }));
  }

  // Brings places into view, and gives their pixels there.
  visit(ids) {
    const detail = { places: [...new Set(ids)].map((id) => this.place(id)), pixels: [] };
    this.chart.dispatchEvent(new CustomEvent("chart:visit", { detail }));
    return detail.pixels;
  }
};
