"""Writes the engine's world into the models, in the transaction that stores the entry."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Manager
from django.utils import timezone

from campaign.models import Campaign, Game, Sticker
from rules.season2 import State, World
from rules.season2.terms import FEATURES, Job

from . import removed_rows

Rows = Mapping[tuple[tuple[str, Any], ...], dict[str, Any]]

_CALENDAR_FIELDS = ("month", "attempt", "rationing", "won", "grid_cities")


def write(campaign: Campaign, before: State, after: State) -> None:
    world = after.world
    campaign.month, campaign.attempt = world.month or "", world.attempt
    campaign.rationing, campaign.under_way = world.rationing, bool(after.agenda)
    if before.world != world:
        _write_world(campaign, before.world, after)
    if before.world.calendar != world.calendar:
        _write_calendar(campaign, before.world, after)
    if _game_key(before) != _game_key(after):
        _write_game(campaign, after)


def _write_world(campaign: Campaign, before: World, state: State) -> None:
    after = state.world
    for related, rows in (
        (campaign.locations, _locations),
        (campaign.links, _links),
        (campaign.characters, _characters),
        (campaign.cards, _cards),
    ):
        _sync(campaign, related, rows(before), rows(after))
    for character in after.characters[len(before.characters) :]:
        job = FEATURES[character.job]
        if isinstance(job, Job) and job.age:
            campaign.characters.filter(key=character.id).update(age=job.age)
    if len(after.characters) > len(before.characters):
        removed_rows.restore(campaign, campaign.characters.all())
    if after.population.keys() - before.population.keys():
        removed_rows.restore(campaign, campaign.locations.all())
    game = after.calendar[-1].game if after.calendar and not state.agenda else after.games_begun
    _sync(campaign, campaign.openings, _openings(before, game), _openings(after, game))
    if _stickers(before) != _stickers(after):
        _write_stickers(campaign, after)


def _sync(campaign: Campaign, related: Manager[Any], before: Rows, after: Rows) -> None:
    for key in before.keys() - after.keys():
        removed_rows.delete(campaign, related.filter(**dict(key)))
    new = [key for key in after if key not in before]
    related.bulk_create(related.model(campaign=campaign, **dict(key), **after[key]) for key in new)
    for key, fields in after.items():
        if before.get(key, fields) != fields:
            related.filter(**dict(key)).update(**fields)


def _locations(world: World) -> Rows:
    return {
        (("key", place),): {"population": population, "on_grid": place in world.grid}
        for place, population in world.population.items()
    }


def _links(world: World) -> Rows:
    return {(("a", link.a), ("b", link.b), ("kind", link.kind)): {} for link in world.links}


def _characters(world: World) -> Rows:
    fields = ("job", "home", "scratched", "fate", "died_at")
    return {
        (("key", each.id),): {field: getattr(each, field) for field in fields}
        for each in world.characters
    }


def _cards(world: World) -> Rows:
    return {
        (("key", card),): {
            "crossed": world.crossed.get(card, 0),
            "stored": card in world.stored_cards,
            "destroyed": card in world.destroyed,
        }
        for card in world.cards + world.destroyed
    }


def _openings(world: World, game: int) -> Rows:
    return {(("key", id),): {"game": game} for id in world.opened}


def _stickers(world: World) -> list[tuple[str, str, str]]:
    """Each copy, with the character or the card that it is on."""
    owned = world.cards + world.destroyed
    return [
        *((key, each.id, "") for each in world.characters for key in each.stickers),
        *((key, "", card) for card, key in world.stuck.items() if card in owned),
        *((key, "", "") for key in world.stickers),
    ]


def _write_stickers(campaign: Campaign, world: World) -> None:
    characters = dict(campaign.characters.values_list("key", "pk"))
    cards = dict(campaign.cards.filter(key__in=world.stuck).values_list("key", "pk"))
    campaign.stickers.all().delete()
    Sticker.objects.bulk_create(
        Sticker(
            campaign=campaign, key=key, character_id=characters.get(on), card_id=cards.get(card)
        )
        for key, on, card in _stickers(world)
    )


def _write_calendar(campaign: Campaign, before: World, state: State) -> None:
    """Rows that were entered, amended or struck out. Dates and players' names are kept."""
    running = state.world.games_begun if state.agenda else None
    old = {row.game: row for row in before.calendar}
    rows = {row.game: row for row in state.world.calendar}
    gone = campaign.games.filter(number__in=old.keys() - rows.keys() - {running})
    gone.filter(number__gt=state.world.games_begun).delete()  # its number will be used again
    removed_rows.delete(campaign, gone)
    for number, row in rows.items():
        if number == running or old.get(number) == row:
            continue
        fields = {name: getattr(row, name) for name in _CALENDAR_FIELDS}
        if number in old and old[number].won != row.won:
            fields["ending"] = ""
        entered = {"played": Game.Played.ENTERED, "cast": list(enumerate(row.characters))}
        campaign.games.update_or_create(
            number=number, defaults=fields, create_defaults=fields | entered
        )
    removed_rows.restore(campaign, campaign.games.all())


def _game_key(state: State) -> tuple[object, ...]:
    return state.world.games_begun, state.month, state.cast, state.result


def _write_game(campaign: Campaign, state: State) -> None:
    world = state.world
    campaign.games.filter(number__gt=world.games_begun).delete()  # its start was undone
    played = next((row for row in world.calendar if row.game == world.games_begun), None)
    if not (played or (state.month and state.agenda)):  # left unfinished, or voided
        removed_rows.delete(campaign, campaign.games.filter(number=world.games_begun))
        return
    if not state.agenda:  # what is left on the table may be from an older game
        return
    rationing = world.rationing_in(state.month)
    start = {"month": state.month, "attempt": world.attempt, "rationing": rationing}
    if played:
        start = {"month": played.month, "attempt": played.attempt, "rationing": played.rationing}
    game, new = campaign.games.get_or_create(
        number=world.games_begun, defaults=start | {"date": timezone.localdate()}
    )
    if new:
        removed_rows.restore(campaign, campaign.games.all())
        game.refresh_from_db()
    game.won = played.won if played else None
    game.grid_cities = played.grid_cities if played else None
    game.ending = state.result.ending if state.result else ""
    seats = {character: seat for seat, character in game.cast}
    seats |= {player.character: seat for seat, player in enumerate(state.seats)}
    game.cast = [[seats[character], character] for character in state.cast if character in seats]
    game.save()
