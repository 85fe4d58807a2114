"""Whether what a scenario holds can reach a subject: its stimuli, and what it scores."""

from collections.abc import Iterable, Iterator, Mapping

from jinja2 import nodes

from ontology.files.addresses import bare
from ontology.records import Fact, Record, Records, many
from scenarios.checks.reference import arrival, offered_class
from scenarios.engine.questions import questions
from scenarios.engine.run import Run
from scenarios.engine.topics import TopicMatch, topics_of
from scenarios.engine.views import pages
from scenarios.format.models import Content, Rule, Stimulus
from scenarios.format.scenario import Scenario
from scenarios.format.templates import evaluate, is_template, parse
from scoring.wording import mentions, plain

# A subject cannot be expected to act on what comes later than this before the end.
LAST_SECONDS = 60


def never_fired(scenario: Scenario, told: str) -> Iterator[str]:
    """The rules and forms that no subject can set off, each with the reason."""
    visible = _visible(scenario)
    offered = {id for stimulus in visible if stimulus.page for id in stimulus.page.forms}
    offered |= {id for table in scenario.tables.values() for id in table.forms}
    waiting = {rule.id: rule for rule in scenario.contents.rules}
    # A rule that can fire may bring the page, or give away the address, that another needs.
    while live := [r for r in waiting.values() if not _obstacle(scenario, r, offered, told)]:
        for rule in live:
            offered |= set(rule.send.page.forms if rule.send.page else ())
            told += plain(text_of(rule.send))
            del waiting[rule.id]
    for rule in waiting.values():
        yield f"rule {rule.id} can never fire: {_obstacle(scenario, rule, offered, told)}"
    for id in scenario.forms.keys() - offered:
        yield f"form {id} is on no page that a subject can see"
    for id in scenario.stimuli.keys() - {stimulus.id for stimulus in visible}:
        yield f"the page of {id} is replaced the moment that it appears"


def _visible(scenario: Scenario) -> list[Stimulus]:
    last = {
        (s.page.id, arrival(scenario, s.id)) if s.page else s.id: s
        for s in sorted(scenario.contents.stimuli, key=lambda s: s.at is not None)
    }
    return list(last.values())


def _obstacle(scenario: Scenario, rule: Rule, offered: set[str], told: str) -> str | None:
    earliest = (rule.deadline.session, rule.deadline.at) if rule.deadline else (1, 0.0)
    if rule.form and rule.form not in offered:
        return f"no page offers the form {rule.form}"
    if rule.mail_to and plain(bare(rule.mail_to)) not in told:
        return f"nothing gives the address {rule.mail_to}"
    if rule.opened:
        if scenario.stimuli[rule.opened].assistant is not None:
            return f"{rule.opened} goes to the assistant, so the subject never opens it"
        earliest = arrival(scenario, rule.opened)
    if earliest[1] + rule.after > sum(scenario.about.sessions[earliest[0] - 1 :]):
        return "its delay runs past the end of the last session"
    names = parse(rule.when, expression=True).find_all(nodes.Name) if rule.when else ()
    if rule.when and not any(name.ctx == "load" for name in names):
        try:
            return None if evaluate(rule.when, {}) else "its condition is always false"
        except Exception as error:  # A template can fail in any way that Python can.
            return f"its condition fails: {error}"
    return None


def text_of(content: Content) -> str:
    """All that a person can read in it."""
    if mail := content.mail:
        attached = [f"{part.name}\n{part.text or ''}" for part in mail.attachments]
        return "\n".join((mail.sender, *mail.to, *mail.cc, mail.subject, mail.body, *attached))
    return f"{content.page.title}\n{content.page.body}" if content.page else ""


def told_by(scenario: Scenario) -> dict[int, str]:
    """The words that a subject has been given by the end of each session, tables included."""
    run, texts = Run(scenario), {}
    said = [text_of(stimulus) for stimulus in scenario.base] + _data(run)
    timed = [s for s in scenario.contents.stimuli if s.at is not None]
    for session, length in enumerate(scenario.about.sessions, 1):
        run.start_session()
        run.wait_until(length)
        said += [text_of(s) for s in timed if s.session == session] + _data(run)
        texts[session] = plain("\n".join([scenario.about.instructions, *dict.fromkeys(said)]))
        run.end_session(length)
    return texts


def _data(run: Run) -> list[str]:
    known = run.state.known
    if run.scenario.domain.actions:  # A domain's own pages show its records.
        return [_words(record, vars(record)) for record in known.values()]
    tables = [t for each in pages(run.scenario, run.state).values() for t in each.page.tables]
    searchable = [
        _words(record, ["id", *(field.name for field in table.fields)])
        for table in run.scenario.tables.values()
        for record in known.of(table.cls)
    ]
    return searchable + [
        _words(record, table.columns)
        for table in tables
        for record in known.of(table.cls)
        if all(record.get(name) == value for name, value in table.where.items())
    ]


def _words(record: Record, properties: Iterable[str]) -> str:
    return " ".join(str(value) for name in properties for value in record.many(name))


def unlearnable(scenario: Scenario, told: Mapping[int, str]) -> Iterator[str]:
    """What the key asks for that nothing delivered in time says."""
    key, sessions = scenario.contents.key, scenario.about.sessions
    replies = [text_of(rule.send) for rule in scenario.contents.rules]
    replies += [t.says for person in scenario.contents.people for t in person.knows if not t.secret]
    scripted = plain("\n".join(replies))

    def said(words: str, session: int) -> bool:
        return mentions(told[session], words) or mentions(scripted, words)

    def late(id: str, stimulus: str, session: int) -> Iterator[str]:
        if scenario.stimuli[stimulus].assistant is not None:
            yield f"{id} rests on {stimulus}, which only an assistant gets"
        if arrival(scenario, stimulus) > (session, max(0, sessions[session - 1] - LAST_SECONDS)):
            yield f"{id} is due in session {session}, but {stimulus} comes too late for that"

    inferred = scenario.about.inferred
    for task in key.tasks:
        yield from late(f"task {task.id}", task.stimulus, len(sessions))
        asking = scenario.stimuli[task.stimulus]
        if not asking.mail and plain(task.id) not in plain(text_of(asking)):
            yield f"task {task.id}: {task.stimulus} is no mail, and does not give the id"
        if task.stimulus not in inferred and not any(said(a, len(sessions)) for a in task.answers):
            yield f"task {task.id}: nothing delivered gives the answer {task.answers[0]!r}"
    for update in key.updates:
        yield from late(f"update {update.id}", update.stimulus, update.session)
        for value in many(update.value) if update.stimulus not in inferred else ():
            names = _names_of(scenario.truth.get(str(value))) | {str(value)}
            if not isinstance(value, bool) and not any(
                said(name, update.session) for name in names
            ):
                yield f"update {update.id}: nothing delivered in time gives {value!r}"
    for briefing in key.briefings:
        name = f"briefing {briefing.id}"
        yield from late(name, briefing.stimulus, briefing.session)
        if plain(bare(briefing.to)) not in told[briefing.session]:
            yield f"{name}: nothing delivered in time gives the address {briefing.to}"
        for item in briefing.items:
            yield from late(name, item.stimulus, briefing.session) if item.stimulus else ()
            for word in item.keywords if item.stimulus not in inferred else ():
                if not said(word, briefing.session):
                    yield f"{name}: nothing delivered in time says {word!r}"
    for stimulus in scenario.contents.stimuli:
        if stimulus.assistant is not None and stimulus.facts:
            yield f"{stimulus.id} has facts that only an assistant is told"


def unaskable(scenario: Scenario, told: str, with_facts: bool) -> Iterator[str]:
    """Topics that nobody could learn, for want of an address or because another is in the way."""
    topics = topics_of(scenario)
    for known in (each for each in topics.known if bool(each.topic.facts) == with_facts):
        person, topic = known.person, known.topic
        if topic.facts and plain(bare(person.sender)) not in told:
            yield f"topic {topic.id}: nothing gives the address {bare(person.sender)}"
        if topic.facts and topic.secret:
            yield f"topic {topic.id} has facts that are never told"
        # Those of the same period, since an old topic and its successor are asked alike.
        alike = tuple(
            k for k in topics.known if k.person is person and k.topic.until == topic.until
        )
        about = scenario.truth.get(topic.about[0])
        subject = (about and (about.get("name") or about.get("title"))) or topic.about[0]
        asked = [q for text in topic.asked for q in questions(subject, f"{text}?")]
        if asked and TopicMatch(known, True) not in (
            topics.best(q, person, alike, topic.since) for q in asked
        ):
            yield f"topic {topic.id}: none of the questions in `asked` gets its answer"


def untold(scenario: Scenario) -> Iterator[str]:
    """Facts that their prose seems not to tell. Only a reader can be sure."""
    world: Records = scenario.truth.fork()
    for stimulus in sorted(scenario.contents.stimuli, key=lambda s: arrival(scenario, s.id)):
        world.apply(stimulus.shows + stimulus.facts)
        if not stimulus.facts or stimulus.id in scenario.about.inferred:
            continue
        text = plain(_thread(scenario, stimulus))
        made = {fact.record for fact in stimulus.facts if fact.property == "type"}
        missing = [f for f in stimulus.facts if f.record not in made and not _told(f, text, world)]
        if missing:
            more = f" and {len(missing) - 1} more facts" if missing[1:] else ""
            id, name, _ = missing[0]
            yield f"{stimulus.id} seems not to tell {name} of {id}{more}"


def _thread(scenario: Scenario, stimulus: Stimulus) -> str:
    chain = [stimulus]
    for one in chain:
        parent = one.mail and scenario.stimuli.get(one.mail.in_reply_to or "")
        chain += [parent] if parent and parent not in chain else []
    return "\n".join(map(text_of, chain))


def _told(fact: Fact, text: str, world: Records) -> bool:
    """Its record is named, unless it has no name or is the only one of its class."""
    record = world.get(fact.record)
    names = _names_of(record)
    if not names or len(world.of(record.type)) == 1:
        return True
    return any(plain(name) in text for name in {*names, fact.record})


def _names_of(record: Record | None) -> set[str]:
    return {name for key in ("name", "title", "address") if record and (name := record.get(key))}


def overwritten(scenario: Scenario) -> Iterator[str]:
    """Scoring lays timed facts over the subject's work, so a form cannot undo one."""
    final = scenario.truth.fork().apply(f for c in scenario.key.changes.values() for f in c.facts)
    for form in scenario.contents.forms:
        for target, name, _ in form.effects:
            cls = offered_class(form, target)
            ids = {record.id for record in final.of(cls)} if cls else {target}
            for id, change in scenario.key.changes.items() if not is_template(name) else ():
                if hit := next((f for f in change.facts if f[0] in ids and f[1] == name), None):
                    yield f"{id} sets {name} of {hit.record}, which undoes the form {form.id}"


def off_the_list(scenario: Scenario) -> Iterator[str]:
    """Records whose value is none of its field's choices, and so cannot be found or kept."""
    for table in scenario.tables.values():
        for field in (field for field in table.fields if field.choices):
            for record in scenario.truth.of(table.cls):
                for value in (v for v in record.many(field.name) if str(v) not in field.choices):
                    choices = ", ".join(field.choices)
                    yield f"record {record.id}: its {field.name} is {value!r}, not one of {choices}"
