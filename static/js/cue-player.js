// Plays cues (campaign/table/cues.py) on a chart, one after another. It knows nothing of the table.
//
// Call `add(cues)` before the chart is brought up to date, and `play()` after. The player sends
// "gauge" as a cue moves one, "shown" after each cue's outcome, and "ended" when none is left.
window.CuePlayer = class extends EventTarget {
  static LINGERS = 2200; // The last sentences stay for so long.
  static BACKLOG = 24; // With more cues waiting than this, it hurries.

  constructor(chart, tray) {
    super();
    this.stage = new CueStage(chart);
    this.tray = new CueTray(tray);
    this.cues = []; // those whose outcome is not shown yet
    this.running = false;
    this.drawing = false; // whether cards are among the cues of this run
  }

  add(cues) {
    this.stage.uncover();
    for (const cue of cues) {
      if (cue.pawn) this.stage.notePawn(cue.pawn);
      if (cue.pile) cue.berth = this.stage.berthOf(cue);
    }
    this.cues.push(...cues);
    this.drawing ||= cues.some(({ kind }) => ["card", "epidemic", "outbreak"].includes(kind));
  }

  play() {
    if (!this.running && !this.cues.length) return;
    const { stage } = this;
    // A card may name a place that is not on the map, and a move may take one off it.
    const gone = (place) => place && !stage.place(place);
    for (const cue of this.cues) {
      if (gone(cue.source)) cue.source = null;
      if (!gone(cue.place)) continue;
      Object.assign(cue, { kind: cue.card ? "card" : "note", place: null, source: null, pile: null, pawn: null });
    }
    for (const [name, { place }] of Object.entries(stage.pawns)) if (gone(place)) delete stage.pawns[name];
    stage.rewind(this.cues);
    if (this.cues.some(({ text }) => text)) {
      if (this.tray.element.hidden) this.tray.element.dataset.deck = "none";
      this.tray.open();
      stage.svg.toggleAttribute("data-leads", true);
    }
    if (!this.running) this.run();
  }

  async run() {
    this.running = true;
    await new Promise((done) => (this.frame = requestAnimationFrame(done)));
    await this.wait(0); // The page is painted first.
    try {
      while (this.cues.length) {
        const [cue] = this.cues;
        if (cue.text && cue.kind !== "card") this.prepare(cue);
        await this[cue.kind](cue);
      }
    } finally {
      this.stop({ watched: !this.cues.length });
    }
  }

  stop({ watched = false } = {}) {
    // This leaves `run` waiting for good.
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    const { stage, running } = this;
    Object.assign(this, { cues: [], running: false, drawing: false });
    if (!watched || this.tray.element.hasAttribute("data-playing")) this.tray.close(watched ? CuePlayer.LINGERS : 0);
    if (!running) return;
    stage.clear();
    if (stage.svg.hasAttribute("data-leads")) stage.chart.dispatchEvent(new Event("chart:return"));
    stage.svg.removeAttribute("data-leads");
    this.tell("ended", { watched });
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  time(ms) {
    return ms * cueSettings.duration * Math.max(Math.min(1, CuePlayer.BACKLOG / this.cues.length), 0.4);
  }

  wait(ms) {
    return new Promise((done) => (this.timer = setTimeout(done, this.time(ms))));
  }

  animate(element, frames, ms, timing) {
    if (!cueSettings.calm) element.animate(frames, { duration: this.time(ms), easing: "ease-out", ...timing });
  }

  // Gets the map and the tray ready for a cue with a sentence.
  prepare(cue) {
    const { deck } = this.tray.element.dataset;
    if (deck === "none" || (cue.tone === "heading" && deck)) this.begin("");
    if (!cue.place) return;
    const reached = cue.kind === "outbreak" ? this.cues.filter(({ source }) => source === cue.place) : [];
    const linked = [cue.source, ...reached.map(({ place }) => place)];
    // Not those on the far side of the world, which would make all of it tiny.
    this.look(cue.place, ...linked.filter((place) => place && !this.stage.gates(cue.place, place)));
  }

  begin(deck) {
    const appears = ["none", ""].includes(this.tray.element.dataset.deck);
    this.tray.begin(deck);
    if (appears && deck) this.look();
    this.stage.shade.replaceChildren();
  }

  look(...places) {
    this.tray.avoid(this.stage.visit(places), places.length ? 20 : 1);
  }

  // The first cue's outcome.
  show(sound) {
    const cue = this.cues.shift();
    this.stage.rewind(this.cues);
    this.tray.say(cue);
    if (sound) cueSound(sound);
    if (cue.gauge) this.tell("gauge", cue);
    if (cue.gauge === "track") cueSound("track");
    this.tell("shown", cue);
  }

  ring(place, tone, { size = 2.6, delay = 0, ms = 800 } = {}) {
    const frames = cueSettings.calm ? { opacity: [1, 1] } : { transform: ["scale(.7)", `scale(${size})`], opacity: [1, 0.8, 0] };
    if (delay && cueSettings.calm) return;
    const art = `<circle class="m-wave m-wave-${tone}" r="${cueSettings.calm ? 22 : 15}"/>`;
    this.stage.flash(place, art, frames, { duration: this.time(ms), delay: this.time(delay), fill: "forwards" });
  }

  // An outbreak reaches the cue's place.
  async arrive(cue) {
    if (!cue.source) return;
    const { stage } = this;
    const route = stage.route(cue.source, cue.place);
    this.animate(stage.trace(route), { opacity: [0, 1] }, 450);
    if (cueSettings.calm) return this.wait(450);
    const spore = stage.put(stage.effects, cue.source, cue.change > 0 ? cue.one : '<circle class="m-spore" r="6"/>');
    stage.carry(spore, route, [{ x: 0, y: 0 }, cue.pile ? stage.berthOf(cue) : { x: 0, y: 0 }], this.time(420));
    await this.wait(420);
    spore[0].remove();
  }

  // One method for each kind of cue.

  async card(cue) {
    const { tray } = this;
    if (tray.element.dataset.deck !== cue.deck) this.begin(cue.deck);
    else if (cue.deck !== "player") {
      tray.lines.replaceChildren();
      this.stage.shade.replaceChildren();
    }
    const card = tray.deal(cue.face);
    this.animate(card, { transform: [`translateY(${cue.deck === "bottom" ? 40 : -40}%)`, "none"], opacity: [0, 1] }, 220);
    await this.wait(cue.deck === "bottom" ? 900 : 380);
    if (cue.card.kind === "back") {
      this.show("card");
      return this.wait(300);
    }
    const edgeOn = "perspective(20rem) rotateY(90deg) scale(1.15)";
    this.animate(card, { transform: ["perspective(20rem)", edgeOn] }, 130, { easing: "ease-in" });
    await this.wait(120);
    card.classList.add("turned");
    this.animate(card, { transform: [edgeOn.replace("90", "-90"), "perspective(20rem)"] }, 180);
    const grave = cue.tone === "alarm";
    this.show(grave ? "epidemic" : "card");
    if (cue.place) {
      this.look(cue.place);
      this.ring(cue.place, "plain");
    }
    if (grave) {
      tray.element.dataset.deck = "epidemic";
      this.animate(tray.element, { transform: [0, -6, 6, -4, 3, 0].map((x) => `translateX(${x}px)`) }, 450, { delay: this.time(150) });
    }
    await this.wait(grave ? 1300 : cue.place ? 450 : 600);
  }

  async pile(cue) {
    const { stage } = this;
    const [berth, falls] = [stage.berthOf(cue), cue.change > 0 && !cue.source && cue.text];
    const flash = (art, frames, ms, timing) => cueSettings.calm || stage.flash(cue.place, art, frames, { duration: this.time(ms), ...timing }, berth);
    await this.arrive(cue);
    if (falls) {
      flash(cue.one, { transform: ["translateY(-46px) scale(2.6)", "none"], opacity: [0, 1, 1] }, 300, { easing: "ease-in" });
      await this.wait(300);
    }
    this.show(cue.change > 0 ? "land" : "lift");
    if (cue.change > 0) flash(cue.after, { transform: ["scale(1.7)", "none"] }, 320);
    for (let n = 0; n < Math.min(-cue.change, 4); n++) {
      const away = `translate(${14 - n * 12}px, -44px) rotate(${40 - n * 30}deg) scale(1.5)`;
      flash(cue.one, { transform: ["none", away], opacity: [1, 1, 0] }, 650, { delay: this.time(n * 70) });
    }
    if (cue.tone === "alarm" || (cue.text && cueSettings.calm)) this.ring(cue.place, cue.tone);
    await this.wait(cue.tone === "alarm" ? 1000 : cue.source ? 260 : 650);
  }

  async pawn(cue) {
    const { stage } = this;
    const pawn = stage.pawns[cue.pawn];
    this.tray.say(cue);
    cueSound("sail");
    if (pawn && !cueSettings.calm) {
      const real = stage.pawn(cue.pawn);
      const berth = real?.closest("[data-place]").dataset.place === cue.place ? stage.pointOf(real) : { x: 0, y: -16 };
      const ms = cue.text ? 650 : 420;
      const ship = stage.put(stage.effects, pawn.place, pawn.art);
      stage.carry(ship, stage.route(pawn.place, cue.place), [pawn.berth, berth], this.time(ms));
      pawn.sailing = true;
      stage.rewind(this.cues);
      await this.wait(ms);
      ship[0].remove();
      Object.assign(pawn, { berth, sailing: false });
    }
    if (pawn) pawn.place = cue.place;
    if (!this.cues.slice(1).some((later) => later.pawn === cue.pawn)) delete stage.pawns[cue.pawn];
    this.show();
    if (cue.text) await this.wait(cueSettings.calm ? 800 : 150);
  }

  async epidemic(cue) {
    const { stage } = this;
    const [dusk] = stage.put(stage.shade, cue.place, '<circle class="m-dusk" r="2062"/><circle class="m-dusk-rim" r="62"/>');
    this.animate(dusk, { opacity: [0, 1] }, 500);
    this.show("outbreak");
    for (const delay of [0, 250, 500]) this.ring(cue.place, "plague", { size: 4.2, delay, ms: 1000 });
    await this.wait(1300);
  }

  async outbreak(cue) {
    await this.arrive(cue);
    for (const dusk of this.stage.shade.querySelectorAll("g")) dusk.remove();
    this.stage.put(this.stage.shade, cue.place, '<circle class="m-wave m-wave-alarm" r="20"/>');
    this.show("outbreak");
    for (const delay of [0, 200]) this.ring(cue.place, "alarm", { size: 4.5, delay });
    await this.wait(1000);
  }

  async shuffle() {
    const { tray } = this;
    this.begin("infection");
    for (const side of [-1, 1, -1, 1]) {
      const apart = `translateX(${side * 10}%) rotate(${side * 6}deg)`;
      this.animate(tray.deal(), { transform: ["none", apart, "none"] }, 380, { iterations: 2, delay: this.time(tray.cards.children.length * 60) });
    }
    tray.element.dataset.deck = "shuffled";
    this.show("shuffle");
    await this.wait(1400);
  }

  async note(cue) {
    await this.arrive(cue);
    this.show();
    if (cue.place) this.ring(cue.place, cue.tone);
    await this.wait(cue.tone === "heading" ? 250 : 900);
  }
};
