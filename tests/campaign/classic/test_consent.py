"""What affects everyone at a classic table needs their consent, and is logged by name."""

import pytest

from campaign.classic import records
from campaign.models import Role, TableRequest
from campaign.seating.bot_seats import seat_bots
from campaign.timeline import writer
from rules import classic
from rules.kernel.verbs import CARRY_ON
from tests.campaign.classic.tables import FORM, play_at_random, seated, started, state_of
from tests.campaign.classic.test_secrets import with_terrorist
from tests.campaign.seating.sitting import Person

pytestmark = pytest.mark.usefixtures("lan")

TERROR = FORM | {"seats": 3, "modules": "bio-terrorist"}


def named(campaign):
    campaign.owner_name = "Ada"
    campaign.save(update_fields=("owner_name",))
    return campaign


@pytest.fixture
def trio(owner):
    """Ada owns the table, Ben is her partner, and Cy hides in Lima and is to move."""
    return seated(named(with_terrorist("lima")), owner, "Ben", "Cy")


def give_up(person):
    return person.post("play/correct/", what="leave")


def log(person):
    return person.look("play/missed/?after=0&lines&always").text


def sees_the_terrorist(person):
    address = f"/campaigns/{person.campaign.pk}/play/?unveiled"
    return "Whereabouts unknown" not in person.client.get(address, HTTP_HX_REQUEST="true").text


def test_giving_up_needs_everyone_and_is_logged_by_name(trio):
    ada, ben, cy = trio
    assert "Waiting for Ada and Cy" in give_up(give_up(ben)).text
    assert "Ben asks the table: Give this game up, for everyone. All its secrets" in cy.look().text
    assert "Ben asks the table" in ada.look("classic/").text
    ada.vote(True)
    assert (state_of(ada.campaign).result, sees_the_terrorist(ben)) == (None, False)
    assert "Ben gave the game up. Agreed by Ada and Cy." in cy.vote(True).text
    assert state_of(ada.campaign).result.ending == "abandoned"
    assert "Ben gave the game up." in ben.tap("verb=carry-on").look("classic/games/1/").text


def test_one_no_keeps_the_game_and_an_onlooker_has_no_say(trio):
    ada, ben, cy = trio
    dee = Person.joining(ada.campaign, "Dee")
    assert give_up(dee).status == 409
    give_up(ben)
    assert (dee.vote(False).status, dee.vote(True).status) == (409, 409)
    cy.vote(False).vote(True)
    ada.vote(True)
    assert "Cy said no." in ben.look().text
    assert state_of(ada.campaign).result is None


def test_taking_back_a_giving_up_needs_the_table_and_leaves_its_trace(owner):
    ada, ben = seated(named(started(open_hands=False)), owner, "Ben")
    give_up(ben)
    ada.vote(True)
    assert "Waiting for Ada" in ben.undo().text
    ada.vote(True)
    assert state_of(ada.campaign).result is None
    assert "Ben gave the game up." in log(ada)


def test_a_yes_counts_only_for_the_request_that_was_shown(trio):
    ada, ben, cy = trio
    ben.arrange(approval="off")
    shown = TableRequest.objects.get().pk
    assert "yet to answer another request" in give_up(cy).text
    give_up(ben.vote(False))
    assert ada.vote(True, request=shown).status == 409
    assert TableRequest.objects.get().agreed == []


def test_without_seats_a_guest_asks_those_who_have_played(owner):
    campaign = named(started())
    ada, ben, dee = Person(owner, campaign), *(Person.joining(campaign, n) for n in ("Ben", "Dee"))
    assert "Waiting for Ada" in give_up(dee).text
    assert ben.tap("verb=end-actions", confirmed="").status == 200
    assert "Waiting for Ben" in give_up(dee).text
    assert "Dee gave the game up. Agreed by Ben." in ben.vote(True).text
    assert "Dee gave the game up." in ada.look().text


def test_one_screen_needs_the_table_and_shows_secrets_on_that_screen_alone(trio):
    ada, ben, cy = trio
    assert "Waiting for Ben and Cy" in ada.arrange(seated="off").text
    assert "Ada’s screen can then show every secret" in cy.look().text
    ben.vote(True)
    assert not sees_the_terrorist(ada)
    cy.vote(True)
    assert [sees_the_terrorist(each) for each in trio] == [True, False, False]
    assert "Ada put the whole game on their own screen. Agreed by Ben and Cy." in log(ben)
    assert "one screen, which Ada has" in ben.tap("place=santiago", unveiled="").text
    assert "one screen, which Ada has" in ben.arrange(seat=2, bot="quick").text


def after_a_seated_game(owner):
    people = seated(named(started(("Ada", "Ben", "Cy"))), owner, "Ben", "Cy")
    for move in (classic.Abandon(), CARRY_ON):
        writer.play(people[0].campaign, move)
    return people


def play_on_this_screen(person):
    address = f"/campaigns/{person.campaign.pk}/classic/set-up/"
    person.html = person.client.post(address, TERROR, follow=True).text
    person.campaign.refresh_from_db()
    return person


def test_play_on_this_screen_after_a_seated_game_asks_those_who_are_seated(owner):
    ada, ben, cy = trio = after_a_seated_game(owner)
    assert "Waiting for Ada and Cy" in play_on_this_screen(ben).text
    assert "Play the next game on one screen" in cy.look("classic/").text
    ada.vote(True)
    assert not state_of(ada.campaign).agenda
    cy.vote(True)
    play_at_random(ada.campaign, until=lambda state: state.at(2))
    assert [sees_the_terrorist(each) for each in trio] == [False, True, False]
    assert "Ben put the whole game on their own screen. Agreed by Ada and Cy." in log(cy)


def test_those_who_went_home_are_not_asked_and_get_no_secrets_by_their_old_seat(owner):
    ada, ben, cy = trio = after_a_seated_game(owner)
    for each in (ben, cy):
        each.call_in()
    ada.campaign.attendances.update(seen="2020-01-01T20:00Z")
    play_at_random(play_on_this_screen(ada).campaign, until=lambda state: state.at(2))
    assert [sees_the_terrorist(each) for each in trio] == [True, False, False]
    ada.arrange(seated="on")
    assert [sees_the_terrorist(each) for each in trio] == [True, False, False]


def test_taking_over_a_bot_terrorist_needs_the_table(trio):
    ada, ben, cy = trio
    cy.arrange(seat=2, bot="quick")
    assert "See this seat’s secrets?" in ben.look("seats/").text
    assert "Waiting for Ada" in ben.arrange(take=2).text
    assert not sees_the_terrorist(ben)
    assert "Let Ben take over this seat: Bio-Terrorist." in ada.look().text
    ada.vote(True)
    assert sees_the_terrorist(ben)
    told = "Ben took seat 3. Ben can now see what only Bio-Terrorist knew. Agreed by Ada."
    assert f"Cy passed seat 3 to a bot. {told}" in log(ada)


def test_the_terrorist_takes_their_own_seat_back_without_asking(trio):
    *_team, cy = trio
    assert sees_the_terrorist(cy.arrange(seat=2, bot="quick").arrange(take=2))


def test_taking_over_on_one_screen_is_logged(client, settings):
    settings.LAN = False
    seat_bots(campaign := with_terrorist("lima"), ("", "", "quick"))
    campaign.games.update(players=["Ada", "Ben", ""])
    screen = Person(client, campaign).arrange(seat=2, to="")
    assert sees_the_terrorist(screen)
    assert "The owner can now see what only Bio-Terrorist knew." in log(screen)


def test_no_other_way_to_a_seat_of_the_other_side_goes_round_the_table(trio):
    ada, ben, cy = trio
    assert "Waiting for Ben and Cy" in ada.arrange(seat=2, to=ada.key).text
    ada.vote(False).arrange(seat=2, to="")
    assert "Waiting for Ben" in ada.arrange(take=2).text
    assert not sees_the_terrorist(ada)
    ada.vote(False)
    ben.arrange(seat=1, to="")
    assert "Waiting for Ada" in cy.arrange(take=1).text
    assert "Ada left seat 3 free. Ben left seat 2 free." in log(ada)


def test_a_line_in_the_log_is_news_but_no_undo(trio):
    ada, ben, _cy = trio
    shown = ada.campaign.public_revision
    ben.arrange(seat=1, to=ada.key)
    page = ada.look(f"play/follow/?revision={shown}").text
    assert ("Ben passed seat 2 to Ada." in page, "taken back" in page) == (True, False)


def test_the_result_stays_on_each_screen_until_its_reader_carries_on(trio):
    ada, ben, _cy = trio
    lee, before = Person.joining(ada.campaign, "Lee", Role.SPECTATOR), ada.campaign.revision
    writer.play(ada.campaign, classic.Abandon())
    follow = f"/campaigns/{ada.campaign.pk}/play/follow/?revision="
    at_the_result = f"{follow}{ada.campaign.revision}&result"
    assert all(at_the_result.replace("&", "&amp;") in each.look().html for each in (ada, lee))
    ben.tap("verb=carry-on")
    for each in (ada, lee):
        reply = each.client.get(at_the_result)
        assert (reply.status_code, "carried-on" in reply["HX-Trigger"]) == (204, True)
    assert ada.client.get(f"{follow}{before}")["HX-Redirect"].endswith("/classic/games/1/")


def test_a_result_that_is_taken_back_leaves_every_screen(trio):
    ada, ben, cy = trio
    writer.play(ada.campaign, classic.Abandon())
    at_the_result = f"play/follow/?revision={ada.campaign.revision}&result"
    ben.undo()
    ada.vote(True)
    cy.vote(True)
    assert "A move was taken back." in ada.look(at_the_result).text


def win(campaign):
    campaign.games.update(won=True, ending="all-cured", points=[1, 1])
    found = records.records([records.game_row(campaign.games.get())])
    return {each.player: each.points for each in found}


@pytest.mark.parametrize("by_way_of", [{}, {"to": ""}, {"bot": "quick"}])
def test_the_points_go_to_whoever_holds_the_seat_at_the_end(owner, by_way_of):
    ada, ben = seated(named(started()), owner, "Ben")
    dee = Person.joining(ada.campaign, "Dee")
    ben.arrange(seat=1, **by_way_of)
    ada.arrange(seat=1, to=dee.key)
    assert win(ada.campaign) == {"Ada": 1, "Dee": 1}


@pytest.mark.parametrize("taker", [{"to": 0}, {"bot": "quick"}])
def test_a_seat_that_is_passed_on_after_the_end_takes_no_points_along(owner, taker):
    ada, _ben = seated(named(started()), owner, "Ben")
    writer.play(ada.campaign, classic.Abandon())
    assert win(ada.arrange(seat=1, **taker).campaign) == {"Ada": 1, "Ben": 1}
