"""The data dictionary: what each column and code of an export means."""

from collections.abc import Iterator, Sequence
from inspect import getdoc

from harness.study.folder import Study
from scenarios.engine.events import KINDS
from scoring.behaviour.reliance import PROPOSAL_COLUMNS, RELIANCE_COLUMNS

WHO = {
    "subject": "The subject's pseudonym.",
    "condition": "The tools and assistant that they had.",
    "cohort": "Those who sat together. Empty for a subject assigned one by one.",
}
PERIOD = "The run's place among its subject's runs, from 1. Training is 0."
WALL_TIME = "When it was stored, in seconds since 1970-01-01 UTC."
EVENTS = WHO | {
    "position": "The event's place in the run's log, from 1.",
    "session": "The session, from 1, counted through all periods. Training is 0.",
    "time": "Seconds since the session began, pauses left out.",
    "wall_time": WALL_TIME,
    "actor": "Who caused it: subject, assistant or harness.",
    "kind": "What happened.",
    "cause": "The action, rule or stimulus that led to it.",
    "data": "Its details, as JSON. A spreadsheet may cut a cell at 32,767 characters.",
    "period": PERIOD,
}
SUBJECTS = WHO | {
    "condition": "Their condition or, if they met several, the name of their sequence.",
    "kind": "person, agent or simulated.",
    "status": "active, no_show (never began, or declined), dropout or excluded.",
    "why": "Why they left: no_show, absent, abandoned, declined, failed_skills or staff.",
    "experience": "Their prior experience, on which assignment was balanced.",
    "self_paced": "Whether they joined by the open link and started their own sessions.",
    "consented": "Whether they agreed to the consent text on their page.",
    "skills": "Their score in training, from 0 to 1. Empty if they never came to it.",
    "replaces": "The subject whose place they took.",
    "assistant": "The pseudonym of their human assistant.",
}
STUDY_LOG = {
    "position": "The entry's place in the study log.",
    "wall_time": WALL_TIME,
    "role": "The role of whoever made the entry, or harness.",
    "kind": "What happened.",
    "subject": "Whom it concerns. An entry about several has a row for each.",
    "data": "Its details, as JSON.",
    "note": "The reason, announcement or answers given with it.",
}
ENTRIES = {
    "enrolled": "The subject was assigned.",
    "certified": "These `terms` were frozen under `hash`. An amendment lists what `changed`.",
    "configured": "These settings were `set` through the console or the API.",
    "session_started": "Session `number` began. The entry's position is the session's id.",
    "session_changed": "At `time`, the `session` took this `status` and `length`, in seconds.",
    "session_split": "The subject left the clock of the session `from` for one of their own.",
    "attended": "The subject was connected during the session of that `number`.",
    "settings_used": "From now on subjects worked under these `terms`. It lists what `changed`.",
    "planned": "An `operation` was set for the time `at`.",
    "plan_closed": "The `outcome` of the `plan` at that position.",
    "tested": "The `score` in training, and whether it `passed`.",
    "consent_shown": "The consent text was on the subject's screen.",
    "consented": "The subject agreed to the consent text.",
    "status_changed": "The subject left, or was made active again.",
    "announced": "The subject was shown the note.",
    "incident": "An incident or a repair, and the stimuli `withheld` by it.",
    "paired": "The subject's `assistant` was given a token.",
    "marks_removed": "The marks that this `rater` had given so far left the scores.",
    "links_replaced": "The subject was given a new link.",
    "link_opened": "The open link was made.",
    "link_closed": "The open link was stopped.",
    "returned": "A remote subject came back by the open link.",
    "answered": "The subject answered a `questionnaire`; the note holds the answers.",
    "rated": "Raters' `marks`: the text's id, the point, the rater and the mark.",
    "simulated": "A simulated subject with these `parameters` took the place.",
}
SCORES = WHO | {
    "year": "The study's label in its series.",
    "scenario": "The scenario's name.",
    "kind": SUBJECTS["kind"],
    "status": "final, provisional (ratings or sessions to come), no_show, dropout or excluded.",
    "period": PERIOD,
    "sequence": "The order of conditions that the subject was assigned to.",
    "stage": "baseline or after for an unaided run, and otherwise treatment.",
    "minutes": "The working time of the sessions that have ended.",
    "baseline": "The subject's score in the unaided run before the treatment.",
    "after": "Their score in the unaided run after it.",
    "rater": "Who rated texts: human or automatic.",
    "score": "The overall score, from 0 to 1. Empty for a dropout.",
    "low": "The score if every unrated text gets 0.",
    "high": "The score if every unrated text gets 1.",
    "assistant_uptime": "The share of their time in which the assistant worked. Empty with none.",
    **RELIANCE_COLUMNS,
}
PROPOSALS = WHO | {"period": PERIOD} | PROPOSAL_COLUMNS
PEOPLE = {
    "subject": WHO["subject"],
    "name": "As on the roster.",
    "other_names": "As on the roster.",
    "email": "As on the roster.",
    "phone": "As on the roster.",
    "outside_id": "Their id at the recruiting site.",
}
FILES = {
    "events.jsonl": "The rows of events.csv, one JSON object a line.",
    "questionnaires.csv": "A column's name ends in the session's number, if it follows one.",
    "training.csv": "As events.csv, for the training session.",
    "training.jsonl": "As events.jsonl, for the training session.",
    "outputs/SUBJECT.owl": "What is scored, with any later period after the pseudonym, as OWL.",
}
SCRUBBED = (
    "In free text, [name], [address] and [phone] stand for what was taken out. "
    "Attached files that are not text are emptied."
)


def dictionary(
    study: Study, score_columns: Sequence[str], identified: bool
) -> Iterator[tuple[str, str, str, str]]:
    """(file, column, value, meaning)"""
    node = "The value of this node of the scoring tree, from 0 to 1."
    given = study.config.questionnaires
    questions = {f"{each.id}.{q.id}": q.text for each in given for q in each.questions}
    asked = questions | {each.id: f"The mean of the answers to: {each.title}" for each in given}
    asked |= {
        name: asked[stem]
        for name in score_columns
        if (stem := name.rpartition(".")[0]) in asked and name not in asked
    }
    levels = dict.fromkeys(study.config.factors, "The condition's level of this factor.")
    files = {
        "events.csv": EVENTS,
        "scores.csv": {name: (asked | levels | SCORES).get(name, node) for name in score_columns},
        "proposals.csv": PROPOSALS,
        "subjects.csv": SUBJECTS,
        "study_log.csv": STUDY_LOG,
        "questionnaires.csv": {"subject": WHO["subject"]} | questions,
    } | ({"people.csv": PEOPLE} if identified else {})
    actions = {name: " ".join((getdoc(a) or "").split()) for name, a in study.actions.items()}
    codes = {
        ("events.csv", "kind"): KINDS,
        ("events.csv", "cause"): actions,
        ("study_log.csv", "kind"): ENTRIES,
        ("subjects.csv", "condition"): {
            name: condition.description for name, condition in study.config.conditions.items()
        },
    }
    for file, columns in files.items():
        for column, meaning in columns.items():
            yield file, column, "", meaning
            yield from ((file, column, *code) for code in codes.get((file, column), {}).items())
    yield from ((file, "", "", meaning) for file, meaning in FILES.items())
    if not identified:
        yield "", "", "", SCRUBBED
