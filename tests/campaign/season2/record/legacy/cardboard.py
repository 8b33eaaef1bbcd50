"""A cardboard box that does as it is told. It shares no code with the list that tells it."""

from rules.season2.catalogue import CARDS, LEGACY_DECK, PLACES, PRINTED_LINKS

DECK = [card.id for card in LEGACY_DECK]
# Chores for parts that this model leaves out: what comes out of a package, and scratch cards.
NOT_MODELLED = {
    *("rule", "unrule", "retire", "unretire", "region", "unregion", "gone", "not-gone"),
    *("join", "leave", "add", "remove", "store", "fetch", "count", "home"),
    *("scratch-at", "scratch-one", "tick", "done", "unscratch-at", "unscratch-one", "untick"),
}


def as_it_should_be(world):
    """What a box that equals the record shows."""
    shows = {("opened", id): True for id in world.opened}
    shows |= {("population", id): n for id, n in world.population.items()}
    shows |= {("link", k.a, k.b): True for k in world.links if k not in PRINTED_LINKS}
    if "infested-cities" in world.rules:
        shows |= {("mark", id, "infested"): True for id in world.listed("infested")}
    if "forsaken-cities" in world.rules:
        empty = (id for id, n in world.population.items() if not n and not PLACES[id].haven)
        shows |= {("mark", id, "forsaken"): True for id in empty}
    shows |= {("mark", id, "permanent-centre"): True for id in world.listed("permanent-centre")}
    shows |= {("destroyed", card): True for card in world.destroyed}
    shows |= {("stuck", card): term for card, term in world.stuck.items()}
    shows |= {("crossed", card): n for card, n in world.crossed.items() if not CARDS[card].place}
    for each in world.characters:
        shows |= {("sticker", each.id, term): True for term in each.stickers}
        shows |= {("exposure", each.id): len(each.scratched), ("out", each.id): bool(each.fate)}
    shows |= {
        ("result", row.month, row.attempt): (row.won, row.rationing) for row in world.calendar
    }
    return normal(shows)


def normal(shows):
    return {
        key: value
        for key, value in shows.items()
        if (value != PLACES[key[1]].population if key[0] == "population" else value)
    }


def visible(shows, world):
    """Nobody looks at a torn-up card, a dead character's card, or a place that is covered up."""

    def hidden(kind, id, *_rest):
        if kind in ("population", "mark"):
            return id not in world.population
        return (kind in ("stuck", "crossed") and ("destroyed", id) in shows) or (
            kind in ("sticker", "exposure") and ("out", id) in shows
        )

    return {key: value for key, value in shows.items() if not hidden(*key)}


def follow(shows, chore):
    """A chore that does not fit the box, or has nothing to do, fails."""
    code, p = chore.code.removeprefix("box-"), chore.params
    if code in NOT_MODELLED:
        return shows
    if code == "population":
        printed = PLACES[p["place"]].population
        assert shows.get(("population", p["place"]), printed) == p["before"], chore
    if code in ("won", "lost", "now-won", "now-lost"):
        assert (("result", p["month"], p["attempt"]) in shows) == code.startswith("now"), chore
    after = normal(shows | _changes(shows, code, p))
    assert after != shows, f"Nothing to do: {chore}"
    return after


def _changes(shows, code, p):
    match code:
        case "read-on":
            return {("opened", id): True for id in DECK[: DECK.index(p["sealed"]) + 1]}
        case "unread":
            return {("opened", id): False for id in DECK[DECK.index(p["sealed"]) :]}
        case "open" | "close":
            return {("opened", p["sealed"]): code == "open"}
        case "population":
            return {("population", p["place"]): p["number"]}
        case "line" | "lane" | "unlink":
            return {("link", p["place"], p["to"]): code != "unlink"}
        case "mark" | "unmark":
            return {("mark", p["place"], p["term"]): code == "mark"}
        case "destroy" | "restore":
            return {("destroyed", p["card"]): code == "destroy"}
        case "stick" | "unstick":
            return {("stuck", p["card"]): code == "stick" and p["term"]}
        case "cross" | "uncross":
            assert (p["number"] > shows.get(("crossed", p["card"]), 0)) == (code == "cross")
            return {("crossed", p["card"]): p["number"]}
        case "create" | "give" | "take":
            return {("sticker", p["who"], p["term"]): code != "take"}
        case "cover":
            assert ("sticker", p["who"], p["cause"]) in shows
            return {
                ("sticker", p["who"], p["term"]): True,
                ("sticker", p["who"], p["cause"]): False,
            }
        case "dismiss":
            who = next(k[1] for k in shows if k[0] == "sticker" and k[2] == p["term"])
            return {key: False for key in shows if key[1] == who}
        case "expose" | "unexpose":
            return {("exposure", p["who"]): p["number"] - (code == "unexpose")}
        case "bury" | "unbury":
            return {("out", p["who"]): code == "bury"}
        case "unlog":
            return {("result", p["month"], p["attempt"]): None}
        case "won" | "lost" | "now-won" | "now-lost":
            return {("result", p["month"], p["attempt"]): (code.endswith("won"), p["number"])}
    raise AssertionError(f"The model does not know the chore {code}.")
