"""A scenario's contents as the engine reads them, indexed once and shared by every subject."""

from collections.abc import Mapping
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from ontology.files.addresses import bare
from ontology.records import Fact, Record, Records
from ontology.vocabulary import Vocabulary
from scenarios.engine.message import Message, received
from scenarios.format.models import CaseRequest, Contents, Correspondent, Form, Rule, Stimulus
from scoring.key import Change, Key, TaskMail


class Timed(NamedTuple):
    """A timed stimulus, or a rule's deadline."""

    session: int
    at: float
    what: Stimulus | Rule


class ScenarioData:
    """It knows nothing of a domain's code, which is written against it."""

    def __init__(self, contents: Contents, hash: str, vocabulary: Vocabulary):
        self.contents = contents
        self.hash = hash
        self.about = contents.scenario
        self.vocabulary = vocabulary
        self.stimuli = {stimulus.id: stimulus for stimulus in contents.stimuli}
        self.forms = {form.id: form for form in contents.forms}
        self.tables = {table.cls: table for table in contents.tables}
        self.cases = {case.id: case for case in contents.cases}
        # The one case that this is, if it is.
        self.request: CaseRequest | None = None
        # All that can ever be delivered: the stimuli, and what the rules send.
        self.sent = (*contents.stimuli, *(rule.send for rule in contents.rules))
        self.base = [stimulus for stimulus in contents.stimuli if stimulus.at is None]

    @cached_property
    def known(self) -> Records:
        """What every subject is handed as data at the start."""
        records = Records(map(Record, self.contents.records), self.vocabulary.ancestors)
        return records.apply(fact for s in self.base for fact in s.shows).settled()

    @cached_property
    def truth(self) -> Records:
        told = self.known.fork().apply(fact for s in self.base for fact in s.facts)
        return told.apply(self.asked_only.get(None, ())).settled()

    @cached_property
    def asked_only(self) -> Mapping[str | None, tuple[Fact, ...]]:
        """The facts that only a correspondent tells, by the timed stimulus that they come with."""
        timed = {s.id for s in self.contents.stimuli if s.at is not None}
        facts: dict[str | None, tuple[Fact, ...]] = {}
        for topic in (topic for person in self.contents.people for topic in person.knows):
            since = topic.since if topic.since in timed else None
            facts[since] = facts.get(since, ()) + topic.facts
        return facts

    @cached_property
    def timeline(self) -> list[Timed]:
        timed = [Timed(s.session, s.at, s) for s in self.contents.stimuli if s.at is not None]
        rules = self.contents.rules
        deadlines = [Timed(r.deadline.session, r.deadline.at, r) for r in rules if r.deadline]
        return sorted(timed + deadlines, key=lambda moment: moment[:2])

    @cached_property
    def base_mail(self) -> list[Message]:
        """The mailbox at the start, oldest first. A message's number is its place, from 1."""
        eve = self.about.start - timedelta(days=1)
        dated = [(s.mail.date or eve, s.id, s.mail) for s in self.base if s.mail]
        messages: dict[str, Message] = {}
        for number, (date, id, mail) in enumerate(sorted(dated, key=lambda d: d[0]), 1):
            parent = messages.get(mail.in_reply_to or "")
            messages[id] = received(mail, number, id, date.isoformat(), self.about.address, parent)
        return list(messages.values())

    @cached_property
    def base_numbers(self) -> Mapping[str | None, int]:
        return {message.stimulus: message.number for message in self.base_mail}

    @cached_property
    def base_pages(self) -> Mapping[str, Stimulus]:
        return {stimulus.page.id: stimulus for stimulus in self.base if stimulus.page}

    @cached_property
    def has_pages(self) -> bool:
        return any(each.page for each in self.sent)

    @cached_property
    def blank_forms(self) -> Mapping[str, Form]:
        """Each form as a page shows it, without what it requires and does."""
        hidden = {"requires": (), "effects": ()}
        return {id: form.model_copy(update=hidden) for id, form in self.forms.items()}

    @cached_property
    def table_forms(self) -> dict[str, Form]:
        return {id: self.blank_forms[id] for table in self.tables.values() for id in table.forms}

    @cached_property
    def addresses(self) -> frozenset[str]:
        """Every address that exists in the story; mail to any other bounces."""
        mails = [each.mail for each in self.sent if each.mail]
        found = [address for mail in mails for address in (mail.sender, *mail.to, *mail.cc)]
        found += [record.address for record in self.truth.values() if record.get("address")]
        found += [rule.mail_to for rule in self.contents.rules if rule.mail_to]
        found += self.people
        found += [briefing.to for briefing in self.contents.key.briefings]
        return frozenset(map(bare, [self.about.address, *found]))

    @cached_property
    def people(self) -> Mapping[str, Correspondent]:
        return {bare(person.sender): person for person in self.contents.people}

    @cached_property
    def rules(self) -> Mapping[tuple[str, str], list[Rule]]:
        """The rules that an action can set off, by trigger and target."""
        index: dict[tuple[str, str], list[Rule]] = {}
        for rule in self.contents.rules:
            mail_to = rule.mail_to and bare(rule.mail_to)
            for trigger in (("form", rule.form), ("mail_to", mail_to), ("opened", rule.opened)):
                if trigger[1]:
                    index.setdefault((trigger[0], trigger[1]), []).append(rule)
        return index

    @cached_property
    def key(self) -> Key:
        changes = {
            what.id: Change(session, what.shows + what.facts + self.asked_only.get(what.id, ()))
            for session, _, what in self.timeline
            if isinstance(what, Stimulus)
        }
        answers, sessions = self.contents.key, len(self.about.sessions)
        questions = {
            task.id: TaskMail(bare(mail.sender), mail.subject, mail.body)
            for task in answers.tasks
            if task.stimulus in self.stimuli and (mail := self.stimuli[task.stimulus].mail)
        }
        return Key(self.hash, sessions, answers, self.vocabulary, self.truth, changes, questions)

    def date(self, session: int, time: float) -> str:
        """The date and time in the story."""
        return (self.about.start + timedelta(session - 1, int(time))).isoformat()
