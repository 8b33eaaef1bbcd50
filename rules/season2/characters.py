"""Characters: making them, and putting one in a seat."""

from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import STARTING_HAVENS
from .hooks import FEATURES, Feature
from .phrases import phrase
from .state import State, Step
from .unknown import Unknown
from .verbs import CHOOSE
from .world import Character, World

WORKER = "haven-worker"

CREATED = phrase("character-created", _("{who} joined the crew as {term}, from {place}."), "good")
JOB_TAKEN = phrase("job-taken", _("That job is not available."))
NO_SUCH_HOME = phrase("no-such-home", _("A character's home is one of your three havens."))
WHICH_HOME = phrase("which-home", _("A new {term} joins you. Which haven is their home?"))
WHO_PLAYS = phrase("who-plays", _("Player {number}: choose a character."))
WORKER_STARTS = phrase(
    "worker-starts", _("No character is left for player {number}. Where does a haven worker start?")
)
SEATED = phrase("seated", _("{who} set out from {place}."))
SET_OUT = phrase("seated-at-home", _("{who} set out from home."))


class Job(Feature):
    kind = "job"
    home = ""  # where a character who arrives with this job comes from, if that is given
    age = 0


def open_jobs(world: World) -> list[str]:
    return [id for id in world.stickers if FEATURES[id].kind == "job"]


def is_worker(character: str) -> bool:
    return character.startswith(WORKER)


def _create(s: State, job: str, home: str) -> None:
    character = Character(f"c{len(s.world.characters) + 1}", job, home, (job,))
    s.world = s.world.change(characters=(*s.world.characters, character))
    s.tell(CREATED(who=character.id, term=job, place=home))


class CreateCharacter(Step, frozen=True, tag="create-character"):
    job: str
    home: str

    def run(self, s: State) -> None:
        if self.job not in open_jobs(s.world):
            raise IllegalMoveError(JOB_TAKEN())
        if self.home not in STARTING_HAVENS:
            raise IllegalMoveError(NO_SUCH_HOME())
        s.world = s.world.take_sticker(self.job)
        _create(s, self.job, self.home)


class Recruit(Step, frozen=True, tag="recruit"):
    """A job that is found becomes a character at once."""

    job: str

    def ask(self, s: State) -> Question | None:
        if self._home():
            return None
        answers = tuple(Answer(CHOOSE, place=haven) for haven in STARTING_HAVENS)
        return Question(WHICH_HOME(term=self.job), None, answers)

    def run(self, s: State) -> None:
        _create(s, self.job, self._home())

    def resolve(self, s: State, answer: Answer) -> None:
        _create(s, self.job, answer.place)

    def _home(self) -> str:
        job = FEATURES[self.job]
        assert isinstance(job, Job)
        return job.home


class TakeSeat(Step, frozen=True, tag="take-seat"):
    """Choose a character; or, only when none is available, a haven for a haven worker."""

    seat: int

    def ask(self, s: State) -> Question:
        playing = [player.character for player in s.seats]
        available = [each.id for each in s.world.living if each.id not in playing]
        if available:
            answers = tuple(Answer(CHOOSE, who=id) for id in available)
            return Question(WHO_PLAYS(number=self.seat + 1), self.seat, answers)
        answers = tuple(Answer(CHOOSE, place=haven) for haven in s.world.grid_havens)
        return Question(WORKER_STARTS(number=self.seat + 1), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        player, character = s.seats[self.seat], s.world.character(answer.who)
        if character:
            player.character, player.place, player.lasting = character.id, character.home, ()
        else:
            player.character, player.place = f"{WORKER}-{self.seat + 1}", answer.place
            player.lasting = (WORKER,)
        s.cast += (player.character,)
        if character and s.tracked and Unknown(s.world).home(character):
            s.tell(SET_OUT(who=player.character, seat=self.seat))
        else:
            s.tell(SEATED(who=player.character, place=player.place, seat=self.seat))
        s.rules(self.seat).each(Feature.arrived, s, self.seat)
