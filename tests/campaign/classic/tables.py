"""Classic tables through the test client."""

from campaign.classic import setting_up
from campaign.classic.title import TITLE
from campaign.timeline import reader, writer
from rules import classic
from rules.bots.random_bot import RandomBot
from rules.classic import Settings
from tests.campaign.seating.sitting import Person

FORM = {
    "epidemics": 4,
    "base_only": "False",
    "choose_roles": "False",
    "open_hands": "True",
    "seats": 2,
}


def started(players=("Ada", "Ben"), secret="test", **settings):
    campaign = writer.create("Ours", title="classic", secret=secret)
    setting_up.keep(campaign, Settings(len(players), **settings))
    setting_up.start(campaign, players, rematch=False)
    return campaign


def state_of(campaign):
    campaign.refresh_from_db()
    return TITLE.load(reader.head_of(campaign))


def play_at_random(campaign, moves=10_000, until=lambda state: False):
    bot = RandomBot("moves")
    for _move in range(moves):
        state = state_of(campaign)
        if not state.agenda or until(state):
            return
        writer.play(campaign, bot.answer(classic.ask(state)))


def seated(campaign, owner, *names):
    """The owner in the first seat, and a guest in each of the others."""
    people = [Person(owner, campaign), *(Person.joining(campaign, name) for name in names)]
    for number, person in enumerate(people):
        campaign.seats.create(number=number, member_id=person.key or None)
    campaign.seated_game = campaign.head.game
    campaign.save(update_fields=("seated_game",))
    return people
