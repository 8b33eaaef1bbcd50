"""Checked random games over every allowed table. Random play never cures, so some get a start."""

from random import Random

from rules import classic
from rules.bots.classic_games import Match
from rules.bots.random_bot import RandomBot
from rules.classic.actions import CURE_SIZE, Cure
from rules.classic.catalogue import CARDS, COLOURS, PURPLE
from rules.classic.disease import check_eradicated
from rules.classic.hooks import FEATURES
from rules.classic.setup import ORDINARY
from rules.classic.state import CURED
from rules.kernel.decks import without

TABLES = [(n, modules) for n in (2, 3, 4, 5) for modules in classic.module_combinations(n)]


class EagerBot(RandomBot):
    """Random, but it cures when it can, and likes vaccine."""

    def answer(self, question):
        for answer in question.answers:
            keen = "vaccine" in answer.verb and self._random.random() < 0.5
            if keen or isinstance(FEATURES[answer.verb], Cure):
                return answer
        return super().answer(question)


def near_win(state, random):
    """Some diseases are cured, and the active player holds what the deck has for another."""
    s = state.copy()
    last = PURPLE if PURPLE in s.supply and random.random() < 0.7 else random.choice(COLOURS)
    for colour in random.sample([c for c in COLOURS if c != last], 3 + (last == PURPLE))[
        random.randrange(2) :
    ]:
        s.cures = s.cures | {colour: CURED}
        check_eradicated(s, colour)
    cities = [card for card in s.player_deck.pools[ORDINARY] if CARDS[card].place]
    cities.sort(key=lambda c: not (CARDS[c].colour == last or s.count(CARDS[c].place, last)))
    player = s.seats[s.turn.seat]
    for card in player.hand[2:]:
        player.hand, s.player_discard = without(player.hand, card), (*s.player_discard, card)
    s.shown = tuple(card for card in s.shown if card not in s.player_discard)
    for card in cities[:CURE_SIZE]:
        s.player_deck, player.hand = s.player_deck.remove(card), (*player.hand, card)
    s.told.clear()
    return s


def play_checked(players, modules, seed, totals, *, head_start):
    random = Random(seed)
    settings = classic.Settings(
        players,
        random.randint(4, 7),
        modules,
        base_only=random.random() < 0.1,
        choose_roles=random.random() < 0.2,
        open_hands=random.random() < 0.5,
    )
    match = Match(seed, (EagerBot if head_start else RandomBot)(seed), check=True)
    match.play(classic.StartGame(settings))
    if head_start:
        while not match.state.turn.number:
            match.play(match.bot.answer(classic.ask(match.state)))
        match.state = near_win(match.state, random)
    match.play_out(totals)
    return match
