// The corner of the map in which cues' cards turn over and their sentences appear.
window.CueTray = class {
  static LINES = 3;
  static CLEARANCE = 44; // pixels around a place, for its name and pieces
  static CORNERS = ["top left", "top right", "bottom left", "bottom right"];

  constructor(element) {
    this.element = element;
    [this.cards, this.head, this.lines] = [".cue-cards", ".cue-head b", ".lines"].map((each) => element.querySelector(each));
  }

  open() {
    const { element } = this;
    clearTimeout(this.timer);
    element.hidden = false;
    element.dataset.corner ??= CueTray.CORNERS[0];
    element.toggleAttribute("data-playing", true);
  }

  close(after = 0) {
    const { element } = this;
    clearTimeout(this.timer);
    element.removeAttribute("data-playing");
    if (after) return void (this.timer = setTimeout(() => this.close(), after));
    element.hidden = true;
    this.begin("");
  }

  // Starts afresh, for a deck or for moves with no cards.
  begin(deck) {
    const { dataset } = this.element;
    dataset.deck = deck;
    this.head.textContent = dataset[deck] ?? "";
    this.cards.replaceChildren();
    this.lines.replaceChildren();
  }

  // Once for each cue, and once for cards that stay face down.
  say(cue) {
    const { text, tone, card } = cue;
    if (!text || cue === this.said || (card?.kind === "back" && text === this.lines.lastElementChild?.textContent)) return;
    this.said = cue;
    this.lines.append(Object.assign(document.createElement("li"), { textContent: text, className: `line-${tone ?? "plain"}` }));
    while (this.lines.children.length > CueTray.LINES) this.lines.firstElementChild.remove();
  }

  // Lays a card face down on the others.
  deal(face = "") {
    const card = Object.assign(document.createElement("div"), { className: "cue-card", innerHTML: face });
    return this.cards.appendChild(card);
  }

  // Goes to the corner that covers the fewest of these pixels. The first counts `weight` times.
  avoid(pixels, weight = 1) {
    const { offsetWidth: width, offsetHeight: height, offsetParent: frame, dataset } = this.element;
    if (!frame) return;
    const covered = (corner) =>
      pixels.reduce((sum, { x, y }, n) => {
        const across = corner.includes("left") ? x : frame.clientWidth - x;
        const down = corner.includes("top") ? y : frame.clientHeight - y;
        if (Math.min(across, down) < 0) return sum;
        const depth = Math.min(width - across, height - down) + CueTray.CLEARANCE;
        return sum + Math.max(Math.min(depth, 2 * CueTray.CLEARANCE), 0) * (n ? 1 : weight);
      }, 0);
    dataset.corner = CueTray.CORNERS.reduce((best, each) => (covered(each) < covered(best) ? each : best), dataset.corner);
  }
};
