"""From a subject's log to an event table, and to what became of each mail."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from harness.study.folder import Study
from ontology.files.addresses import bare
from ontology.files.errors import InputError
from scenarios.checks.play import play
from scenarios.checks.reference import reference_steps
from scenarios.engine.events import Event
from scenarios.format.parts import to_list
from scenarios.format.scenario import Scenario
from scoring.answer_mail import answers_in
from scoring.behaviour.detection import Counts

# Of the event table, which docs/behaviour.md describes.
COLUMNS = (
    *("session", "time", "actor", "action", "target", "tool", "writes", "refused"),
    *("stimulus", "role", "opens", "note", "to", "task", "answer", "briefing"),
)
# Triage is judged on the mail that everyone gets. Replies depend on what the subject asked.
SIGNAL = ("crisis", "perturbation", "request", "background")


@dataclass(slots=True)
class MailOutcome:
    """What became of one mail."""

    role: str
    delivered: float
    opened: float | None = None
    assistant_read: bool = False


@dataclass
class SubjectLog:
    subject: str
    condition: str
    scenario: Scenario
    rows: list[dict[str, Any]] = field(default_factory=list)
    mail: dict[str, MailOutcome] = field(default_factory=dict)

    @property
    def triage(self) -> Counts:
        """Opening a mail is saying yes to it."""
        seen = [(each.role, each.opened is not None) for each in self.mail.values()]
        signal, noise = ([yes for role, yes in seen if role in of] for of in (SIGNAL, ("noise",)))
        return Counts(*(side.count(yes) for side in (signal, noise) for yes in (True, False)))

    def task_times(self) -> list[float]:
        """Seconds spent on each background task, in the order done.

        They count from the last opening or change before the answer. Counted from the task's own
        mail, they would show a shrinking backlog as learning.
        """
        asked = {task.id: self.mail.get(task.stimulus) for task in self.scenario.contents.key.tasks}
        times, since = [], 0.0
        for row in self.rows:
            if row.get("actor") != "subject" or "refused" in row:
                continue
            outcome = asked.pop(row["task"], None) if "task" in row else None
            if outcome and outcome.opened is not None and outcome.opened <= row["time"]:
                times.append(row["time"] - since)
            if "opens" in row or row["writes"] == "yes":
                since = row["time"]
        return times


class LogReader:
    """Reads the logs of one scenario in a single pass each, without replaying them."""

    def __init__(self, scenario: Scenario):
        self.scenario = scenario
        self._base = [message.stimulus for message in scenario.base_mail]
        self._base_roles = {s.id: s.role for s in scenario.base if s.mail and s.role != "backstory"}
        self._briefed = {bare(briefing.to) for briefing in scenario.contents.key.briefings}

    def reference(self) -> SubjectLog:
        run = play(self.scenario, reference_steps(self.scenario))
        return self.read("reference plan", "", run.events)

    def read(self, subject: str, condition: str, events: Iterable[Event]) -> SubjectLog:
        log = SubjectLog(subject, condition, self.scenario)
        log.mail = {id: MailOutcome(role, 0.0) for id, role in self._base_roles.items()}
        brought = {f"m{number}": id for number, id in enumerate(self._base, 1)}
        scripted: dict[str, dict[str, Any]] = {}
        elapsed, ended = 0.0, False
        for event in events:
            kind, data = event.kind, event.data
            # A model call that the session's end cut off is logged after it, and listed before.
            ended = ended and kind != "session_started"
            time = elapsed if ended else elapsed + event.time
            ended = ended or kind == "session_ended"
            if kind == "acted" or (kind == "refused" and "rule" not in data["arguments"]):
                row = self._row(event, time)
                named = data.get("in_reply_to") or data.get("id", "")
                if row["tool"] == "mail" and (stimulus := brought.get(named)):
                    outcome = log.mail.get(stimulus)
                    row.update(stimulus=stimulus, role=outcome.role if outcome else "backstory")
                    if outcome and event.actor == "assistant" and event.cause == "read_mail":
                        outcome.assistant_read = True
                log.rows.insert(len(log.rows) - ended, row)
            elif kind == "opened":
                self._opened(log, data["stimulus"], time)
            elif kind == "scheduled":
                scripted[data["stimulus"]] = data["content"]
            elif kind == "delivered":
                if role := self._mail_role(data["stimulus"], scripted):
                    brought[f"m{len(brought) + 1}"] = data["stimulus"]
                    log.mail[data["stimulus"]] = MailOutcome(role, time)
            elif kind == "mail_sent":
                brought[f"m{len(brought) + 1}"] = None
            elif kind == "session_started" and data.get("again"):
                # The session goes on from where it ended, on the same clock.
                elapsed -= event.time
            elif kind in ("session_started", "session_ended"):
                log.rows.append({"session": event.session, "time": time, "action": kind})
                elapsed = time
        return log

    def _mail_role(self, stimulus: str, scripted: dict[str, dict[str, Any]]) -> str | None:
        if stimulus in scripted:
            return "reply" if "mail" in scripted[stimulus] else None
        found = self.scenario.stimuli[stimulus]
        return found.role if found.mail else None

    def _opened(self, log: SubjectLog, stimulus: str, time: float) -> None:
        if stimulus in log.mail:
            log.mail[stimulus].opened = time
        if "opens" in log.rows[-1]:  # One action may mark many mails as seen.
            log.rows.append(dict(log.rows[-1]))
        found, row = self.scenario.stimuli.get(stimulus), log.rows[-1]
        row.update(opens=stimulus, stimulus=stimulus, role=found.role if found else "reply")
        row["note"] = found.mail.subject if found and found.mail else ""

    def _row(self, event: Event, time: float) -> dict[str, Any]:
        refused = event.kind == "refused"
        name, given = event.cause, event.data["arguments"] if refused else event.data
        if name == "submit_form" and (form := self.scenario.forms.get(given["form"])):
            # The same deed gets the same code, whichever way it came.
            values = given.get("values", {})
            name, given = form.action or form.id, {f.name: values.get(f.name) for f in form.fields}
        action = self.scenario.actions.get(name) or self.scenario.actions.get(event.cause)
        first = next(iter(given.values()), "")
        row = {
            "session": event.session,
            "time": time,
            "actor": event.actor,
            "action": name,
            "tool": action and action.spec.tool,
            "writes": "yes" if action and action.spec.writes else "no",
            "target": first[:80] if isinstance(first, str) else "",
        }
        if refused:
            row["refused"] = "yes"
        elif name == "answer_task":
            row["task"], row["answer"] = given["task"], given["value"]
        elif name in ("send_mail", "send_briefing"):
            row["to"] = bare(to_list(given["to"])[0])
            for task, answer in answers_in(given.get("body", ""), given.get("html") or ""):
                row["task"], row["answer"] = task, answer
            if name == "send_briefing" or ("task" not in row and row["to"] in self._briefed):
                row["briefing"] = "yes"
        return row


def logs_of(study: Study, purposes: tuple[str, ...] = ("study",)) -> list[SubjectLog]:
    """The treatment's runs that count and have begun, in the order of the study's conditions.
    Each goes by the name of its log."""
    order, reader = list(study.config.conditions), cache(lambda f: LogReader(study.scenario_in(f)))
    subjects = [s for s in study.state.subjects.values() if s.purpose in purposes]
    runs = [r for s in subjects if study.holds_place(s) for r in s.runs if r.stage == "treatment"]
    logs = []
    for run in sorted(runs, key=lambda run: order.index(run.condition)):
        log = reader(run.scenario).read(run.log, run.condition, study.events(run))
        withheld = study.state.subjects[run.subject].withheld(run.period)
        log.mail = {id: outcome for id, outcome in log.mail.items() if id not in withheld}
        if log.rows:
            logs.append(log)
    return logs


def log_of(study: Study, name: str) -> SubjectLog:
    run = study.run_of(name)
    log = LogReader(study.scenario_of(run)).read(name, run.condition, study.events(run))
    if not log.rows:
        raise InputError(f"{name} has not begun the first session", study.folder)
    return log
