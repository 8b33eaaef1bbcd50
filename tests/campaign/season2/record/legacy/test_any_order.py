"""Random runs of all that a group can do to its record, held against a cardboard box."""

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaign import backups
from campaign.season2.browsing import logbook
from campaign.season2.record import entered
from campaign.season2.storage import box_state
from campaign.season2.wording import Words, sealed_name, term_name
from rules.season2.catalogue import CARDS
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.season2.record.legacy import cardboard
from tests.campaign.season2.record.legacy.cardboard import as_it_should_be, normal, visible

CITIES = st.sampled_from(("lagos", "lima", "london"))
CARDS_WITH_BOXES = st.sampled_from(("produce:7", "produce:8"))
CREW = st.sampled_from(("c1", "c2"))
a_game_is_left = precondition(lambda self: self.group.world.month)


def differing(before, after):
    return {key for key in before | after if before.get(key) != after.get(key)}


class Campaigning(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.saved = transaction.savepoint()
        self.group = Group(Client(), caught_up(4))
        self.start = self.group.world
        self.box = as_it_should_be(self.start)
        # Oldest first: (what it is, the game's or the entry's number, the values that it set).
        self.events, self.voided = [], {}
        self.before_entry = {}  # what the box showed where an entry changed it

    def teardown(self):
        transaction.savepoint_rollback(self.saved)

    def record(self):
        world = self.group.world
        return as_it_should_be(world) | {("rationing",): world.rationing}

    def chores(self):
        listed = box_state.listed_chores(self.group.campaign, self.group.world)
        return [chore.what for chore, done in listed if not done]

    def by_hand(self, before, *kinds, only=lambda key, new: True):
        """The group does to its box what has changed in the record."""
        now = as_it_should_be(self.group.world)
        keys = [key for key in differing(before, now) if not kinds or key[0] in kinds]
        keys = [key for key in keys if only(key, now.get(key))]
        was = {key: self.box.get(key) for key in keys if self.box.get(key) != now.get(key)}
        self.put({key: now.get(key) for key in keys if key != ("rationing",)})
        return {key: (old, self.box.get(key)) for key, old in was.items()}

    def put(self, values):
        self.box = normal({k: v for k, v in (self.box | values).items() if v is not None})

    def note(self, kind, number, before):
        now = self.record()
        self.events.append((kind, number, {key: now.get(key) for key in differing(before, now)}))

    def history(self):
        campaign = self.group.campaign
        episodes = logbook.history(campaign, Words(campaign))
        return [line.text for episode in reversed(episodes) for line in episode.lines]

    def explained(self, act):
        """Does it, and looks for each difference in what the history gains."""
        before, told, names = self.record(), self.history(), Words(self.group.campaign)
        crew = {each.id for each in self.group.world.characters}
        act()
        crew ^= {each.id for each in self.group.world.characters}
        gained, world = " ".join(self.history()[len(told) :]).casefold(), self.group.world
        for kind, *ids in differing(
            visible_record(before, world), visible_record(self.record(), world)
        ):
            name = {
                "rationing": lambda: "rationing",
                "opened": sealed_name,
                "result": lambda month, _attempt: term_name(month),
                **dict.fromkeys(("population", "link", "mark"), lambda id, *_: names.place(id)),
                **dict.fromkeys(("destroyed", "stuck", "crossed"), names.card),
                **dict.fromkeys(("sticker", "exposure", "out"), lambda id, *_: names.character(id)),
            }[kind](*ids)
            # A package that is opened or sealed again brings or takes its markers without a word.
            implied = kind == "mark" and "door" in gained
            # Nor is anything said of what is on a character who comes or goes.
            implied |= not crew.isdisjoint(ids[:1]) and "joined the crew" in gained
            assert implied or name.casefold() in gained, (kind, ids)
        return before

    def enter(self, name, changes, *args, in_box, kind="entry"):
        def typed(key, new):
            """What a correction offers to take back as well goes on the list."""
            if name == "record-populations":
                named = not changes.keys().isdisjoint(key[1:2])
                return named and bool(new or key[-1] != "infested")
            return name != "amend-game" or key[0] == "result"

        revision = self.group.campaign.revision
        before = self.explained(lambda: self.group.record(name, changes, *args, in_box=in_box))
        if self.group.campaign.revision != revision:
            self.note(kind, revision + 1, before)
            self.before_entry[revision + 1] = self.by_hand(before, only=typed) if in_box else {}

    @initialize(on_screen=st.booleans(), plague=st.sets(CITIES))
    def play_one_game(self, on_screen, plague):
        """Most steps matter only once there is a game to correct or void."""
        if on_screen:
            self.play_on_screen(len(plague))
        else:
            self.close_at_the_table(True, plague, buy=1, crossing=False)

    @a_game_is_left
    @rule(seed=st.integers(0, 9))
    def play_on_screen(self, seed):
        before = self.record()
        self.group.play_on_screen(str(seed))
        self.by_hand(before, "exposure")  # read off the real cards
        self.note("game", self.group.world.games_begun, before)

    @a_game_is_left
    @rule(won=st.booleans(), plague=st.sets(CITIES), buy=st.integers(0, 2), crossing=st.booleans())
    def close_at_the_table(self, won, plague, buy, crossing):
        before = self.record()
        self.group.begin_at_the_table()
        if crossing:
            self.group.record("record-production", {"produce:8": 1})
        self.by_hand(before)
        playing = self.record()
        self.group.finish(won=won, plague=sorted(plague), buy=buy)
        self.by_hand(playing, "opened")
        self.note("game", self.group.world.games_begun, before)

    @rule(city=CITIES, number=st.integers(0, 3), in_box=st.booleans())
    def correct_a_population(self, city, number, in_box):
        self.enter("record-populations", {city: number}, in_box=in_box)

    @rule(card=CARDS_WITH_BOXES, share=st.floats(0, 1), in_box=st.booleans())
    def record_production(self, card, share, in_box):
        self.enter("record-production", {card: round(share * CARDS[card].boxes)}, in_box=in_box)

    @rule(who=CREW, scar=st.sampled_from(("", "hoarder", "obsessed")), in_box=st.booleans())
    def record_an_exposure(self, who, scar, in_box):
        box = len(self.group.world.character(who).scratched) + 1
        changes = {f"box-{box}": "scar" if scar else "blank", f"add-{scar}": "on"}
        self.enter("record-character", changes, who, in_box=in_box)

    @a_game_is_left
    @rule(level=st.integers(0, 10))
    def change_rationing(self, level):
        self.enter("record-rationing", {"level": level, "reason": "Why not"}, in_box=False)

    @rule(back=st.integers(1, 2), won=st.booleans(), in_box=st.booleans())
    def amend(self, back, won, in_box):
        game, result = self.group.world.calendar[-back].game, "won" if won else "lost"
        self.enter("amend-game", {"result": result}, game, in_box=in_box, kind="amendment")

    @a_game_is_left
    @rule(won=st.booleans(), in_box=st.booleans())
    def add_a_missing_game(self, won, in_box):
        result = {"result": "won" if won else "lost"}
        self.enter("record-missing-game", result, in_box=in_box, kind="amendment")

    def last_game(self):
        game = self.group.world.calendar[-1].game
        return next((each for each in self.events if each[:2] == ("game", game)), None)

    @precondition(lambda self: self.last_game())
    @rule(reseal=st.booleans())
    def void(self, reseal):
        game = self.last_game()
        self.explained(lambda: self.group.void(**{"opened": None} if reseal else {}).confirm())
        assert game[1] not in [row.game for row in self.group.world.calendar]
        # What was scratched stays, and counts that were added to the game's are lower without it.
        left = {key: ... for key in game[2] if key[0] not in ("population", "rationing")}
        self.events[self.events.index(game)] = ("voided", game[1], left)
        counts = {key: ... for key in game[2] if key[0] in ("crossed", "destroyed")}
        self.events.append(("void", self.group.campaign.revision, counts))
        self.voided[self.group.campaign.revision] = game

    @precondition(lambda self: entered.standing(self.group.campaign))
    @rule(back=st.integers(0, 2))
    def undo(self, back):
        listed = entered.standing(self.group.campaign)
        number, revision = listed[back % len(listed)].revision, self.group.campaign.revision
        if number not in self.voided and number not in self.before_entry:
            return  # one of the catch-up, or of a game
        before = self.explained(lambda: self.group.undo(number))
        if self.group.campaign.revision == revision:
            return  # refused, since something later depends on it
        undone = [(kind, number) for kind in ("entry", "amendment", "void")]
        self.events = [each for each in self.events if each[:2] not in undone]
        if number in self.voided:
            game = self.voided[number]
            self.events = [
                game if each[:2] == ("voided", game[1]) else each for each in self.events
            ]
            self.events.append(
                ("void", 0, {k: ... for k in game[2] if k[0] in ("crossed", "destroyed")})
            )
            assert self.group.world.calendar[-1].game == game[1]
        else:
            self.note("undo", 0, before)
            made = self.before_entry[number].items()
            self.put({key: old for key, (old, new) in made if self.box.get(key) == new})

    @rule()
    def the_box_matches(self):
        for chore in self.chores():
            self.box = cardboard.follow(self.box, chore)
        self.group.matches()
        assert self.chores() == []

    @precondition(lambda self: self.chores())
    @rule()
    def tick_the_first(self):
        self.box = cardboard.follow(self.box, self.chores()[0])
        self.group.tick(self.group.first_token())

    @rule()
    def back_up_and_restore(self):
        self.group = Group(self.group.client, backups.restore(backups.export(self.group.campaign)))

    @invariant()
    def following_the_list_makes_the_box_equal_the_record(self):
        box, world = self.box, self.group.world
        for chore in self.chores():
            box = cardboard.follow(box, chore)
        assert visible(box, world) == visible(as_it_should_be(world), world)

    @invariant()
    def an_entry_stands_until_it_is_taken_back_or_something_later_changes_the_same_thing(self):
        entered_last = {}
        for kind, _number, values in self.events:
            entered_last |= {
                key: value if kind == "entry" else ... for key, value in values.items()
            }
        record = self.record()
        for key, value in entered_last.items():
            if value is not ... and key[0] in (
                "population",
                "crossed",
                "exposure",
                "sticker",
                "rationing",
            ):
                assert record.get(key) == value, key

    @invariant()
    def only_what_still_counts_has_changed_a_population(self):
        changed = {
            key for kind, _n, keys in self.events if kind in ("game", "entry") for key in keys
        }
        for city in ("lagos", "lima", "london"):
            if ("population", city) not in changed:
                assert self.group.world.population[city] == self.start.population[city], city


def visible_record(record, world):
    return visible({key: value for key, value in record.items() if len(key) > 1}, world) | {
        ("rationing",): record["rationing",]
    }


@pytest.mark.django_db
@pytest.mark.sweep
def test_the_record_is_right_whatever_order_things_happen_in():
    runs = settings(
        max_examples=30,
        stateful_step_count=20,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # shrinking a run takes five minutes
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Campaigning, settings=runs)
