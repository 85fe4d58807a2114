"""The backstory's web: the fixed pages, the conference's site and the directories."""

from random import Random

from ontology.records import Record
from scenarios.conference.generator.draft import DraftScenario
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import slug
from scenarios.format.models import Page, Stimulus

MOST_PROFILES = 48
DIRECTORY_LENGTH = 24
# Without the letters that look like digits.
_SYMBOLS = {"#": "123456789", "?": "ABCDEFGHJKMNPRTUVWXY"}


def code(pattern: str, random: Random) -> str:
    return "".join(random.choice(_SYMBOLS.get(symbol, symbol)) for symbol in pattern)


def phone(random: Random) -> str:
    """From the range that is kept for fiction."""
    return code("07700 900###", random)


def pages(draft: DraftScenario, names: dict[str, str]) -> list[Stimulus]:
    """The base pages. The entries of the conference's site are added to the draft."""
    for name, texts in draft.site["notices"].items():
        draft.add("Announcement", f"notice {name}", name=name, text=texts[0])
    for speaker in draft.of("Speaker")[:MOST_PROFILES]:
        shown = {name: speaker[name] for name in ("name", "address", "affiliation")}
        id = speaker["id"]
        shown["job_title"] = draft.random.choice(draft.site["job_titles"])
        draft.add("Profile", f"profile {id}", about=id, **shown, phone=phone(draft.random))
    fixed = [
        Page.model_validate(page | {"body": page.get("body", "").format_map(names)})
        for page in data("web")["pages"]
    ]
    return [
        *(Stimulus(id=f"page-{page.id}", page=page) for page in fixed),
        *(_directory(draft, **directory) for directory in draft.site["directories"]),
    ]


def _directory(
    draft: DraftScenario, title: str, what: str, pattern: str, names: list[str] | None = None
) -> Stimulus:
    """Its entries are facts and not records, so that they have to be read from the page."""
    id = slug(title)
    names = sorted(names or (draft.new_name() for _ in range(DIRECTORY_LENGTH)))
    values = {name: code(pattern, draft.random) for name in names}
    entries = [
        Record(
            {"id": f"entry.{id}.{n}", "type": "Entry", "name": name, "text": what, "value": value}
        )
        for n, (name, value) in enumerate(values.items(), 1)
    ]
    rows = [f"| {name} | {value} |" for name, value in values.items()]
    body = "\n".join([f"| Name | {what.capitalize()} |", "|---|---|", *rows]) + "\n"
    return Stimulus(
        id=f"page-{id}",
        page=Page(id=id, title=title, site="University", body=body),
        facts=tuple(fact for entry in entries for fact in entry.facts()),
    )
