"""The timed part of a scenario while it is being drawn, with the truth and the key so far."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from ontology.records import Fact, Record
from scenarios.conference.generator.backstory import staff_record
from scenarios.conference.generator.files import Half, data
from scenarios.conference.generator.phrases import dates, in_words, keyword
from scenarios.conference.generator.shares import shares
from scenarios.conference.generator.writer import MailWriter, Voice
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import Span
from scenarios.format.models import Role, Stimulus
from scenarios.format.scenario import Scenario
from scoring.key import Briefing, Task, Update

USUAL_SESSION = 5400
# The last session gets this share of the usual mail, so that the schedule can be finished.
THINNING = 0.4


class When(NamedTuple):
    session: int
    at: float


class NewsItem(NamedTuple):
    """One line for a briefing. `weight` is the share of the schedule that it touches."""

    text: str
    keywords: tuple[str, ...]
    weight: float


class Telling(NamedTuple):
    stimulus: str
    news: NewsItem


class Withheld(NamedTuple):
    """A fact that only a question brings out, and the words of the answer."""

    fact: Fact
    answer: str


class Story:
    def __init__(self, scenario: Scenario, seed: int, half: Half, load: float):
        self.scenario = scenario
        self.random = Random(f"crisis {seed}")
        self.load = load
        self.truth = scenario.truth.fork()
        # The predecessor's plan, which later facts do not touch.
        self.plan = Schedule(scenario.truth)
        self.shares = shares(scenario.contents.tree, scenario.truth)
        self.days = list(self.plan.days.values())
        # Wordings have a stream of their own, so the choice of half changes no fact.
        self.writer = MailWriter(
            Random(f"wordings {seed}"),
            half,
            self.days,
            conference=label(self.plan.conference),
            planner=self.staff("planner").first,
            dates=dates(self.days),
        )
        self.say = self.writer.say
        # The crisis's own wordings, which all remember the same cause, and what they may name.
        self.crisis: dict[str, str] = {}
        self.crisis_names: dict[str, Any] = {}
        # By the mail that hints at each.
        self.withheld: dict[str, Withheld] = {}
        self.stimuli: dict[str, Stimulus] = {}
        self.tasks: list[Task] = []
        self.updates: list[Update] = []
        self.briefings: list[Briefing] = []
        # By session, then by the id of the news item: each telling, of which the last stands.
        self.news: dict[int, dict[str, list[Telling]]] = {}
        self._taken = {*scenario.stimuli, *scenario.truth}

    def staff(self, id: str) -> Voice:
        person = self.truth.get(id)
        return Voice.of(person if person and person.get("address") else Record(staff_record(id)))

    def outsider(self) -> Voice:
        return Voice(*self.random.choice(data("site")["outsiders"]))

    def new_id(self, prefix: str) -> str:
        """Numbered at random, since an id that a subject can see must tell nothing."""
        while (id := f"{prefix}-{self.random.randrange(10_000, 100_000)}") in self._taken:
            pass
        self._taken.add(id)
        return id

    def times(self, count: int, first: float, last: float) -> list[When]:
        """About `count` moments in each usual session, between two fractions of its length."""
        sessions = self.scenario.about.sessions
        found = []
        for session, length in enumerate(sessions, 1):
            thinning = THINNING if 1 < session == len(sessions) else 1
            number = round(count * self.load * thinning * length / USUAL_SESSION)
            # One in each equal slice, so that mail neither bunches nor keeps a beat.
            for slice in range(number):
                part = first + (last - first) * (slice + self.random.random()) / number
                found.append(When(session, int(part * length)))
        return found

    def in_turn(self, kinds: Sequence[Any], count: int) -> list[Any]:
        """`count` of the kinds in random order, with each about as often as any other."""
        rounds = range(count // len(kinds) + 1)
        return [kind for _ in rounds for kind in self.random.sample(kinds, len(kinds))][:count]

    def share(self, gatherings: Iterable[str]) -> float:
        return sum(self.shares[id] for id in dict.fromkeys(gatherings))

    def keyword(self, record: Record) -> str:
        cls = "Gathering" if record.id in self.shares else record.type
        loose = (name.removeprefix("the ") for name in self.say.nicknames(record))
        return "|".join([keyword(label(record), map(label, self.truth.of(cls))), *loose])

    def in_words(self, span: Span) -> str:
        return in_words(span, self.days)

    def name(self, gathering: Record, writer: Record | None = None) -> str:
        return self.say.gathering(gathering, self.truth, writer)

    def add(
        self,
        role: Role,
        when: When,
        *,
        facts: Iterable[Fact] = (),
        news: NewsItem | None = None,
        after: Stimulus | None = None,
        **content: Any,
    ) -> Stimulus:
        """Deliver a mail, page or message. With `after` it corrects that one, news and all."""
        # Named for its time alone, since a subject's own records can show it.
        while (id := f"s{when.session}-{when.at:04.0f}") in self._taken:
            when = when._replace(at=when.at + 1)
        self._taken.add(id)
        if news:
            item = f"news-{after.id if after else id}"
            self.news.setdefault(when.session, {}).setdefault(item, []).append(Telling(id, news))
        if after:
            content["mail"] = content["mail"].model_copy(update={"in_reply_to": after.id})
        stimulus = Stimulus(
            id=id, role=role, session=when.session, at=when.at, facts=tuple(facts), **content
        )
        self.truth.apply(stimulus.shows + stimulus.facts)
        self.stimuli[id] = stimulus
        return stimulus

    def tell_too(self, id: str, facts: Iterable[Fact]) -> None:
        stimulus = self.stimuli[id]
        self.stimuli[id] = stimulus.model_copy(update={"facts": (*stimulus.facts, *facts)})


def news_facts(id: str, text: str, session: int) -> list[Fact]:
    return Record({"id": id, "type": "NewsItem", "text": text, "session": session}).facts()
