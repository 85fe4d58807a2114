"""The mistakes that stop a scenario from loading: what names nothing, or breaks the ontology."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ontology.files.addresses import bare
from ontology.files.yaml import KeyPath
from ontology.records import Fact, Record
from scenarios.format.models import AdviceStep, Content, Form, FormField, Rule, Step, Stimulus
from scenarios.format.scenario import Scenario
from scenarios.format.template_check import template_problems, unknown
from scenarios.format.templates import is_template
from scoring.tree import check as tree_check

_IN_LESSONS = ("records", "sent", "replied", "used_assistant")
_ALWAYS = ("records", "opened", "session", "time")


class Mistake(NamedTuple):
    """`place` is a file's name without .yaml, then the keys that lead into it."""

    place: KeyPath
    cause: str


Mistakes = Iterator[Mistake]


def mistakes(scenario: Scenario) -> Mistakes:
    # The rest needs records that can be indexed.
    if unusable := list(_identities(scenario)):
        yield from unusable
    else:
        yield from _Soundness(scenario).mistakes()


def _at(place: KeyPath, *causes: str | None) -> Mistakes:
    return (Mistake(place, cause) for cause in causes if cause)


def _repeats(place: KeyPath, names: Iterable[Any], kind: str = "id") -> Mistakes:
    seen = set()
    for number, name in enumerate(names):
        if name in seen and name is not None:
            yield Mistake((*place, number), f"the {kind} {name!r} is used twice")
        seen.add(name)


def _identities(scenario: Scenario) -> Mistakes:
    contents = scenario.contents
    for number, record in enumerate(contents.records):
        for name in ("id", "type"):
            if not isinstance(value := record.get(name), str) or not value:
                cause = f"a record needs its {name} as text, not {value!r}"
                yield Mistake(("records", number, name), _with_hint(cause, value))
    yield from _repeats(("records",), (record.get("id") for record in contents.records))
    for part in ("stimuli", "advice", "forms", "rules", "cases"):
        yield from _repeats((part,), (entry.id for entry in getattr(contents, part)))
    for part in ("tasks", "updates", "briefings"):
        yield from _repeats(("key", part), (e.id.casefold() for e in getattr(contents.key, part)))
    pages = (s.page.id if s.page and s.at is None else None for s in contents.stimuli)
    yield from _repeats(("stimuli",), pages, "page id")
    for number, stimulus in enumerate(contents.stimuli):
        for field in ("shows", "facts"):
            for index, (_, name, value) in enumerate(getattr(stimulus, field)):
                if name == "type" and value is not None:
                    place = ("stimuli", number, field, index)
                    yield from _at(place, scenario.vocabulary.class_problem(value))


def _with_hint(cause: str, value: Any) -> str:
    wants_text = "text, not" in cause and isinstance(value, int | float)
    return f"{cause}; put it in quotes" if wants_text else cause


class _Soundness:
    def __init__(self, scenario: Scenario):
        self.scenario = scenario
        self.contents = scenario.contents
        self.vocabulary = scenario.vocabulary
        self.sessions = scenario.about.sessions
        # Every record that a stimulus or a rule can bring about.
        self.ever: dict[str, Record] = dict(scenario.truth)
        for content in scenario.sent:
            self.ever |= _made(content.shows + content.facts)
        for facts in (*(f.effects for f in self.contents.forms), *scenario.asked_only.values()):
            self.ever |= _made(facts)

    def mistakes(self) -> Mistakes:
        yield from self.about()
        yield from self.facts()
        for number, stimulus in enumerate(self.contents.stimuli):
            yield from self.stimulus(("stimuli", number), stimulus)
        for number, form in enumerate(self.contents.forms):
            yield from self.form(("forms", number), form)
        for number, rule in enumerate(self.contents.rules):
            yield from self.rule(("rules", number), rule)
        yield from self.tables()
        yield from self.cases()
        yield from self.people()
        yield from self.key()
        yield from self.tree()
        yield from self.script()
        yield from self.advice()
        yield from self.variation()

    def about(self) -> Mistakes:
        about = self.scenario.about
        yield from _at(("scenario", "address"), _address(about.address))
        for number, length in enumerate(self.sessions):
            if length < 1:
                yield Mistake(("scenario", "sessions", number), "a session lasts a second or more")
        for number, lesson in enumerate(about.lessons):
            place = ("scenario", "lessons", number)
            yield from _at((*place, "stimulus"), self.no_stimulus(lesson.stimulus))
            yield from self.template(
                (*place, "done"), lesson.done, dict.fromkeys(_IN_LESSONS), True
            )
        for id in about.inferred:
            yield from _at(("scenario", "inferred"), self.no_stimulus(id))

    def no_stimulus(self, id: str | None) -> str | None:
        return unknown("stimulus", id, self.scenario.stimuli)

    def time(self, place: KeyPath, session: int, at: float | None = None) -> Mistakes:
        if session > len(self.sessions):
            cause = f"there is no session {session}; scenario.yaml lists {len(self.sessions)}"
            yield Mistake((*place, "session"), cause)
        elif at is not None and at > (length := self.sessions[session - 1]):
            cause = f"{at / 60:g} min is past the end of session {session}, at {length / 60:g} min"
            yield Mistake((*place, "at"), cause)

    def facts(self) -> Mistakes:
        """Each record and fact, against the world as it stands when it arrives."""
        truth, known = self.scenario.truth.fork(), self.scenario.known.fork()
        handed = self.ever | {given["id"]: Record(given) for given in self.contents.records}
        for number, given in enumerate(self.contents.records):
            for name, cause in self.vocabulary.problems(Record(given), handed):  # type: ignore[arg-type]
                yield Mistake(("records", number, name), _with_hint(cause, given.get(name)))
        numbered = enumerate(self.contents.stimuli)
        for number, s in sorted(numbered, key=lambda pair: _order(pair[1])):
            if s.at is not None:
                truth.apply(s.shows + s.facts + self.scenario.asked_only.get(s.id, ()))
                known.apply(s.shows)
            for field, records in (("shows", known), ("facts", truth)):
                for index, fact in enumerate(getattr(s, field)):
                    yield from _at(("stimuli", number, field, index), self.fact(fact, records))

    def fact(self, fact: Fact, records: Mapping[str, Record] | None = None) -> str | None:
        """What is wrong with it among these records, or among all that there ever are."""
        cause = self.vocabulary.fact_problem(fact, self.ever if records is None else records)
        if cause and not self.vocabulary.fact_problem(fact, self.ever):
            cause = cause.partition("; did you mean")[0]
            return f"{cause} here: it comes later, is gone, or was never shown as data"
        return cause and _with_hint(cause, fact.value)

    def stimulus(self, place: KeyPath, stimulus: Stimulus) -> Mistakes:
        yield from self.time(place, stimulus.session, stimulus.at)
        yield from self.content(place, stimulus)
        if stimulus.every:
            yield Mistake((*place, "every"), "`every` spaces out the messages of a mail_file")
        parent = stimulus.mail and self.scenario.stimuli.get(stimulus.mail.in_reply_to or "")
        if parent and (_order(parent) > _order(stimulus) or parent is stimulus):
            yield Mistake((*place, "mail", "in_reply_to"), f"{parent.id} has not arrived by then")

    def content(self, place: KeyPath, content: Content) -> Mistakes:
        if mail := content.mail:
            yield from _at((*place, "mail", "from"), _address(mail.sender))
            if not is_template(mail.in_reply_to):
                yield from _at((*place, "mail", "in_reply_to"), self.no_stimulus(mail.in_reply_to))
        if page := content.page:
            for id in page.forms:
                yield from _at((*place, "page", "forms"), unknown("form", id, self.scenario.forms))
            for number, table in enumerate(page.tables):
                causes = self.class_with(table.cls, (*table.columns, *table.where))
                yield from _at((*place, "page", "tables", number), *causes)

    def class_with(self, cls: str, properties: Iterable[str]) -> list[str | None]:
        if cause := self.vocabulary.class_problem(cls):
            return [cause]
        kinds = [kind for kind, above in self.vocabulary.ancestors.items() if cls in above]
        return [
            self.vocabulary.value_problem(cls, name, None)
            for name in properties
            if name not in ("id", "type")
            and all(self.vocabulary.value_problem(kind, name, None) for kind in kinds)
        ]

    def fields(self, place: KeyPath, fields: Sequence[FormField]) -> Mistakes:
        yield from _repeats((*place, "fields"), (field.name for field in fields), "name")
        for number, field in enumerate(fields):
            here = (*place, "fields", number)
            yield from _at(here, field.cls and self.vocabulary.class_problem(field.cls))
            if (field.cls or field.choices) and field.type != "text":
                yield Mistake(here, "a field with a class or choices takes no type")
            if field.minimum is not None or field.maximum is not None:
                if field.type not in ("integer", "number"):
                    yield Mistake(here, "a minimum or maximum needs the type integer or number")
                elif None not in (field.minimum, field.maximum) and field.minimum > field.maximum:  # type: ignore[operator]
                    yield Mistake(here, "the minimum is above the maximum")

    def form(self, place: KeyPath, form: Form) -> Mistakes:
        names = [field.name for field in form.fields]
        yield from self.fields(place, form.fields)
        if form.action:
            yield from _at((*place, "action"), *self.call(form.action, names))
        scope = dict.fromkeys((*_ALWAYS, "id")) | {"form": names}
        for number, requirement in enumerate(form.requires):
            here = (*place, "requires", number)
            yield from self.template((*here, "that"), requirement.that, scope, expression=True)
            yield from self.template((*here, "otherwise"), requirement.otherwise, scope)
        yield from self.drafts((*place, "effects"), form.effects, scope)

    def call(self, action: str, names: Collection[str]) -> list[str | None]:
        if cause := unknown("action", action, self.scenario.actions):
            return [cause]
        takes = self.scenario.actions[action].model_fields
        extra = [unknown(f"argument of {action} named", name, takes) for name in names]
        needed = [name for name, field in takes.items() if field.is_required()]
        return extra if any(extra) else [f"{action} needs {n}" for n in needed if n not in names]

    def steps(self, place: KeyPath, steps: Iterable[Step | AdviceStep]) -> Mistakes:
        for number, step in enumerate(steps):
            yield from _at((*place, number), *self.call(step.action, step.arguments))

    def rule(self, place: KeyPath, rule: Rule) -> Mistakes:
        scope: dict[str, Sequence[str] | None] = dict.fromkeys(_ALWAYS)
        if rule.form is not None:
            yield from _at((*place, "form"), unknown("form", rule.form, self.scenario.forms))
            form = self.scenario.forms.get(rule.form)
            scope |= {"id": None, "form": [field.name for field in form.fields] if form else None}
        elif rule.mail_to is not None:
            yield from _at((*place, "mail_to"), _address(rule.mail_to))
            scope["mail"] = ("id", "to", "subject", "body")
        elif rule.deadline:
            yield from self.time((*place, "deadline"), rule.deadline.session, rule.deadline.at)
        else:
            yield from _at((*place, "opened"), self.no_stimulus(rule.opened))
        if rule.when:
            yield from self.template((*place, "when"), rule.when, scope, expression=True)
        place = (*place, "send")
        yield from self.content(place, rule.send)
        draft = rule.send.model_dump(exclude={"facts", "shows"}, by_alias=True)
        yield from self.template(place, draft, scope)
        yield from self.drafts((*place, "shows"), rule.send.shows, scope)
        yield from self.drafts((*place, "facts"), rule.send.facts, scope)

    def tables(self) -> Mistakes:
        yield from _repeats(("tables",), (table.cls for table in self.contents.tables), "class")
        for number, table in enumerate(self.contents.tables):
            place, fields = ("tables", number), {field.name: field for field in table.fields}
            yield from self.fields(place, table.fields)
            yield from _at(place, *self.class_with(table.cls, fields))
            for name, field in fields.items():
                known = self.vocabulary.properties.get(name)
                if name in ("id", "type") or (known and known.reference != bool(field.cls)):
                    yield Mistake(place, f"{name!r} means something else already; rename the field")
            forms = self.scenario.forms
            yield from _at((*place, "forms"), *(unknown("form", id, forms) for id in table.forms))
            for role, name in table.calendar or ():
                kind = "integer" if role == "minutes" else "datetime"
                fitting = [each for each, field in fields.items() if field.type == kind]
                yield from _at((*place, "calendar", role), unknown(f"{kind} field", name, fitting))

    def cases(self) -> Mistakes:
        yield from self.end_state(("key", "end_state"), self.contents.key.end_state or ())
        for number, case in enumerate(self.contents.cases):
            yield from self.end_state(("cases", number, "end_state"), case.end_state)
            yield from self.steps(("cases", number, "reference"), case.reference)

    def end_state(self, place: KeyPath, facts: Sequence[Fact]) -> Mistakes:
        records = ChainMap(_made(facts), self.ever)
        for number, fact in enumerate(facts):
            cause = self.vocabulary.fact_problem(fact, records)
            if fact.property == "type" and fact.value is None:
                cause = unknown("record", fact.record, self.ever)
            yield from _at((*place, number), cause and _with_hint(cause, fact.value))

    def people(self) -> Mistakes:
        people = self.contents.people
        addresses = [bare(person.sender) for person in people]
        yield from _repeats(("people",), addresses, "address")
        for number, person in enumerate(people):
            place = ("people", number)
            yield from _at((*place, "from"), _address(person.sender))
            other = person.refers_to and bare(person.refers_to)
            yield from _at((*place, "refers_to"), unknown("correspondent", other, addresses))
            yield from _repeats((*place, "knows"), (topic.id for topic in person.knows))
            for index, topic in enumerate(person.knows):
                here = (*place, "knows", index)
                yield from _at(here, self.no_stimulus(topic.since), self.no_stimulus(topic.until))
                if topic.when:
                    scope = dict.fromkeys(_ALWAYS)
                    yield from self.template((*here, "when"), topic.when, scope, expression=True)
                for at, fact in enumerate(topic.facts):
                    yield from _at((*here, "facts", at), self.fact(fact))

    def template(
        self, place: KeyPath, value: Any, scope: Mapping[str, Any], expression: bool = False
    ) -> Mistakes:
        if isinstance(value, dict | tuple):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self.template((*place, key), item, scope)
        elif expression or is_template(value):
            found = template_problems(value, expression, scope, self.scenario, self.ever)
            yield from _at(place, *found)

    def drafts(self, place: KeyPath, facts: Sequence[Fact], scope: Mapping[str, Any]) -> Mistakes:
        """Facts with templates in them, as far as they can be judged before they are filled."""
        records = self.ever | _made(facts)
        for number, fact in enumerate(facts):
            here = (*place, number)
            yield from (Mistake(here, m.cause) for m in self.template(here, tuple(fact), scope))
            if is_template(fact.property):
                continue
            fact = fact._replace(value=None) if is_template(fact.value) else fact
            if fact.record in records or not is_template(fact.record) or fact.property == "type":
                cause = self.vocabulary.fact_problem(fact, records)
            elif not (cause := unknown("property", fact.property, self.vocabulary.properties)):
                cls = next(iter(self.vocabulary.properties[fact.property].domains), "")
                cause = self.vocabulary.value_problem(cls, fact.property, fact.value, records)
            yield from _at(here, cause and _with_hint(cause, fact.value))

    def key(self) -> Mistakes:
        key = self.contents.key
        for part in ("tasks", "updates", "briefings"):
            for number, entry in enumerate(getattr(key, part)):
                yield from _at(("key", part, number, "stimulus"), self.no_stimulus(entry.stimulus))
                yield from self.time(("key", part, number), getattr(entry, "session", 1))
        timed = {
            f[:2]: id for id, change in self.scenario.key.changes.items() for f in change.facts
        }
        for number, update in enumerate(key.updates):
            fact = Fact(update.record, update.property, update.value)
            yield from _at(("key", "updates", number), self.fact(fact))
            if id := timed.get(fact[:2]):
                cause = f"{id} sets this property itself, so the subject's change would not count"
                yield Mistake(("key", "updates", number), cause)
        for number, briefing in enumerate(key.briefings):
            place = ("key", "briefings", number)
            yield from _at((*place, "to"), _address(briefing.to))
            for index, item in enumerate(briefing.items):
                yield from _at((*place, "items", index), self.no_stimulus(item.stimulus))

    def tree(self) -> Mistakes:
        tree = self.contents.tree
        for found in tree_check.problems(tree, self.scenario.leaves, self.scenario.key):
            yield Mistake(("tree", *found.location), found.cause)

    def script(self) -> Mistakes:
        for number, step in enumerate(self.contents.reference):
            if not step.derived:
                place = ("reference", number)
                yield from self.time(place, step.session, step.at)
                causes = self.call(step.action, step.arguments)
                yield from _at(place, self.no_stimulus(step.because), *causes)

    def advice(self) -> Mistakes:
        for number, item in enumerate(self.contents.advice):
            place, source = ("advice", number), self.scenario.stimuli.get(item.stimulus)
            yield from _at((*place, "stimulus"), self.no_stimulus(item.stimulus))
            if source and (not source.mail or source.mail.folder == "sent"):
                yield Mistake((*place, "stimulus"), "advice is about a mail that the subject gets")
            if item.right.steps == item.wrong.steps:
                yield Mistake((*place, "wrong"), "it has the same steps as the right version")
            for name, version in (("right", item.right), ("wrong", item.wrong)):
                yield from self.steps((*place, name, "steps"), version.steps)

    def variation(self) -> Mistakes:
        variants = self.contents.variants
        for part in ("replace", "shuffle"):
            for number, rows in enumerate(getattr(variants, part)):
                if len(rows) < 2 or len(set(map(len, rows))) > 1 or not all(map(all, rows)):
                    cause = "a group needs two or more rows, each with the same number of words"
                    yield Mistake(("variants", part, number), cause)
        for number, group in enumerate(variants.reorder):
            yield from _at(("variants", "reorder", number), *map(self.no_stimulus, group))
            yield from _repeats(("variants", "reorder", number), group, "stimulus")
        for number, draw in enumerate(variants.draw):
            place = ("variants", "draw", number)
            yield from _at(place, *map(self.no_stimulus, draw.of))
            if draw.keep > len(draw.of):
                yield Mistake(place, f"{draw.keep} cannot be kept of {len(draw.of)}")
        for number, rule in enumerate(self.contents.change_rules):
            for cls in rule.classes:
                named = (*rule.properties, *rule.backstory.also, *rule.crisis.also)
                yield from _at(("change_rules", number), *self.class_with(cls, named))


def _order(stimulus: Stimulus) -> tuple[int, float]:
    return (0, 0) if stimulus.at is None else (stimulus.session, stimulus.at)


def _made(facts: Iterable[Fact]) -> dict[str, Record]:
    classes = {id: cls for id, name, cls in facts if name == "type" and isinstance(cls, str)}
    return {id: Record({"id": id, "type": c}) for id, c in classes.items() if not is_template(c)}


def _address(text: str) -> str | None:
    if is_template(text) or ("@" in bare(text) and "\n" not in text.strip()):
        return None
    return f"{text!r} is no mail address; write ann@example.org or Ann Lee <ann@example.org>"
