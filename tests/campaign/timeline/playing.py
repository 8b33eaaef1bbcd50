"""Playing a stored campaign, and comparing its rows with the engine's world."""

from collections import Counter

from django.apps import apps

from campaign.models import Campaign
from campaign.season2.storage import snapshots
from campaign.timeline import reader, writer
from rules import season2
from rules.bots.random_bot import RandomBot
from rules.season2.catalogue import STARTING_HAVENS
from rules.season2.characters import open_jobs


def with_crew(secret="test"):
    campaign = writer.create("Test", secret=secret)
    for at, job in enumerate(open_jobs(snapshots.world_of(campaign))):
        writer.play(campaign, season2.CreateCharacter(job, STARTING_HAVENS[at % 3]))
    return campaign


def at_first_turn(secret="test", *, prologue=False):
    campaign = with_crew(secret)
    writer.play(campaign, season2.StartGame(2, prologue))
    while not state(campaign).turn.number:
        writer.play(campaign, question(campaign).answers[0])
    return campaign


def reloaded(campaign):
    """As a server that has just been started finds it."""
    snapshots.decode_world.cache_clear()
    return Campaign.objects.get(pk=campaign.pk)


def state(campaign):
    return snapshots.state_at(reader.head_of(campaign))


def question(campaign):
    return season2.ask(state(campaign))


def offered(campaign, verb):
    return next(answer for answer in question(campaign).answers if answer.verb == verb)


def play_until(campaign, done, seed="bot"):
    bot = RandomBot(seed)
    while not done(state(campaign)):
        writer.play(campaign, bot.answer(question(campaign)))


def all_rows():
    models = apps.get_app_config("campaign").get_models()
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def with_timelines_renumbered(rows):
    """`all_rows`, with entries and worlds known by their place in their campaign, not by id."""
    places = {}
    for model in ("Entry", "WorldSnapshot"):
        rows[model].sort(key=lambda row: (row["campaign_id"], row["id"]))
        places[model] = {row.pop("id"): at for at, row in enumerate(rows[model])} | {None: None}
    for row in rows["Entry"]:
        row["world_id"] = places["WorldSnapshot"][row["world_id"]]
    for row in rows["Campaign"]:
        row["head_id"] = places["Entry"][row["head_id"]]
    return rows


def assert_rows_match_world(campaign):
    campaign = Campaign.objects.select_related("head__world").get(pk=campaign.pk)
    s = state(campaign)
    world = s.world
    assert (campaign.month or None, campaign.attempt) == (world.month, world.attempt)
    assert (campaign.rationing, campaign.under_way) == (world.rationing, bool(s.agenda))

    places = list(campaign.locations.values_list("key", "population", "on_grid"))
    assert {key: population for key, population, _on in places} == world.population
    assert {key for key, _population, on in places if on} == set(world.grid)
    links = campaign.links.values_list("a", "b", "kind")
    assert set(links) == {(link.a, link.b, link.kind) for link in world.links}
    assert tuple(campaign.openings.values_list("key", flat=True)) == world.opened

    cards = list(campaign.cards.values_list("key", "crossed", "stored", "destroyed"))
    assert {key for key, *_, destroyed in cards if not destroyed} == set(world.cards)
    assert {key for key, *_, destroyed in cards if destroyed} == set(world.destroyed)
    assert {key for key, _, stored, _ in cards if stored} == set(world.stored_cards)
    assert {key: crossed for key, crossed, *_ in cards if crossed} == world.crossed

    crew = campaign.characters.values_list("key", "job", "home", "scratched", "fate", "died_at")
    assert list(crew) == [
        (c.id, c.job, c.home, list(c.scratched), c.fate, c.died_at) for c in world.characters
    ]
    owned = {key for key, *_ in cards}
    assert Counter(campaign.stickers.values_list("key", "character__key", "card__key")) == Counter(
        [(key, c.id, None) for c in world.characters for key in c.stickers]
        + [(key, None, card) for card, key in world.stuck.items() if card in owned]
        + [(key, None, None) for key in world.stickers]
    )

    games = list(campaign.games.all())
    assert [
        (g.number, g.month, g.attempt, g.rationing, g.won, g.grid_cities, [c for _, c in g.cast])
        for g in games
        if g.won is not None
    ] == [
        (g.game, g.month, g.attempt, g.rationing, g.won, g.grid_cities, list(g.characters))
        for g in world.calendar
    ]
    running = [(game.number, game.month) for game in games if game.won is None]
    assert running == ([(world.games_begun, s.month)] if s.playing else [])
