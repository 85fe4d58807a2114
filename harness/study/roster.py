"""A roster: the people to enrol, as a spreadsheet saves them."""

import re
import unicodedata
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from ontology.files.errors import InputError
from ontology.files.tables import Row, Table, read_table

MAX_PEOPLE = 100_000
MAX_LEVELS = 7
ALIASES = {
    "name": [
        "first and last name",
        "full name",
        "participant",
        "participant name",
        "student",
        "student name",
    ],
    "first_name": ["first", "given name", "given names", "first names", "forename"],
    "last_name": ["last", "surname", "family name"],
    "email": ["mail", "email address", "mail address"],
    "phone": ["telephone", "phone number", "tel", "mobile"],
    "outside_id": ["id", "participant id", "student id", "prolific id", "prolific pid", "sona id"],
    "experience": ["experienced", "prior experience", "previous experience"],
    "condition": [],
    "cohort": ["cohort id", "cohort name", "cohort label", "slot", "slot id", "time slot"],
}
# Words that a form's question puts around a column's name: "What is your full name?"
FILLER = re.compile(
    r"\b(?:what|is|please|enter|your|the|full|legal|recipient|respondent|participant|student|s"
    r"|university|work|contact|address|number|no|required|optional)\b"
)
OTHER_NAME = re.compile(
    r"(?:preferred|nick|middle|user|display|maiden|other|chosen).*names?"
    r"|.*(?:first|given|fore|second|last|family|sur)name.*"
)
MAYBE_COHORT = re.compile(r"(?:lab)?(?:session|sitting|group|[ck]ohorte?|slot)+(?:id|name|time)?")
YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓")
NO = ("no", "n", "false", "f", "0", "0.0", "none")
Text = Annotated[str, Field(max_length=1000)]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().rstrip(".").split())


class Person(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, use_attribute_docstrings=True
    )

    name: Text = ""
    other_names: Text = ""
    """Nicknames and the like, with semicolons between. They are hidden as the name is."""
    email: Text = ""
    phone: Text = ""
    outside_id: Text = ""
    experience: str = Field("", max_length=60)
    """Yes or no, or a level such as none, some or much. Assignment balances on it."""
    condition: Text | None = None
    """Instead of drawing one."""
    cohort: Text | None = None
    """People with the same cohort sit together, and so are drawn together."""

    @field_validator("experience")
    @classmethod
    def _one_spelling(cls, given: str) -> str:
        level = _plain(given)
        return "yes" if level in YES else "no" if level in NO else level

    @field_validator("email")
    @classmethod
    def _is_an_address(cls, given: str) -> str:
        found = re.fullmatch(r"(?:[^<>@]*<|mailto:)?([^\s<>@]+@[^\s<>@]+)>?", given)
        if given and not found:
            raise ValueError(f"{given!r} is not a mail address")
        return found[1] if found else ""

    def details(self) -> dict[str, str]:
        """Who they are, which never enters a log."""
        names = ("name", "other_names", "email", "phone", "outside_id")
        return {name: getattr(self, name) for name in names if getattr(self, name)}


def identities(details: dict[str, str]) -> list[str]:
    """What tells one person from another. Two may share a name if something else differs."""
    sure = [details[name] for name in ("email", "outside_id") if details.get(name)]
    return [each.casefold() for each in sure or [details.get("name", "")] if each]


def read_roster(path: Path | str, content: bytes | None = None) -> list[Person]:
    """Columns that it does not know are passed over, and stored nowhere."""
    table = read_table(path, aliases=ALIASES, content=content)
    columns = _columns(table)
    if not {"name", "first_name", "last_name", "email", "outside_id"} & set(columns):
        found = ", ".join(table.headers.values())[:200]
        raise InputError(f"a roster needs a column named name, email or id; found {found}", path)
    if not 0 < len(table) <= MAX_PEOPLE:
        raise InputError(f"a roster holds 1 to {MAX_PEOPLE:,} people", path)
    table.refuse_summaries(table.columns[0], *columns.get("name", ()))
    # A sign-up form's header is often the whole question.
    asked = [name for name in table.columns if "experience" in name]
    if len(asked) > 1 and "experience" not in asked:
        cause = (
            f"{len(asked)} columns are about experience; name the one to balance on `experience`"
        )
        raise InputError(cause, path)
    experience = asked[0] if len(asked) == 1 else "experience"
    # Spelt two ways, one room of people would be drawn into two conditions.
    cohorts: dict[str, str] = {}
    people, lines = [], dict[str, int]()
    texts = {name: table.column(name) for names in columns.values() for name in names}
    for name in (*columns.get("outside_id", ()), *columns.get("phone", ())):
        # pandas writes 1007.0 throughout a column of whole numbers that has a blank.
        if all(re.fullmatch(r"(\d+\.0)?", text) for text in texts[name]):
            texts[name] = [text.removesuffix(".0") for text in texts[name]]
    for row in table:
        cells = {
            field: [text for name in names if (text := texts[name][row.index])]
            for field, names in columns.items()
        }
        cells["experience"] = [row[experience]]
        cells["cohort"] = [cohorts.setdefault(_plain(c), c) for c in cells.get("cohort", ())]
        people.append(_person(row, cells))
        known = identities(people[-1].details())
        if not known:
            raise row.error(None, "this row has no name, email or id")
        for identity in known:
            if lines.setdefault(identity, row.index) != row.index:
                raise row.error(None, f"{identity} is on line {table.line(lines[identity])} too")
    levels = sorted({person.experience for person in people} - {""})
    if len(levels) > MAX_LEVELS:
        cause = f"{len(levels)} different answers are too many to balance on; use yes and no, "
        raise InputError(f"{cause}or up to {MAX_LEVELS} levels", path, f"column {experience}")
    return people


def _columns(table: Table) -> dict[str, list[str]]:
    """For each field, the columns that hold it. A name that is not read could not be hidden."""
    known = {_bare(other): name for name, others in ALIASES.items() for other in (name, *others)}
    found: dict[str, list[str]] = {}
    for column, header in sorted(table.headers.items(), key=lambda each: each[0] not in ALIASES):
        bare = _bare(header)
        field = column if column in ALIASES else bare and known.get(bare)
        if field := field or (OTHER_NAME.fullmatch(bare) and "other_names"):
            found.setdefault(field, []).append(column)
    unread = [header for header in table.headers.values() if "name" in header.casefold()]
    if unread and not {"name", "first_name", "last_name", "other_names"} & set(found):
        cause = f"is {unread[0]!r} the person's name? Call that column `name`, or else remove it"
        raise InputError(cause, table.file)
    for header in table.headers.values() if "cohort" not in found else ():
        if MAYBE_COHORT.fullmatch(_bare(header)):
            cause = f"is {header!r} who sits together? Call that column `cohort`, or else remove it"
            raise InputError(cause, table.file)
    return found


def _bare(header: str) -> str:
    spaced = re.sub(r"\W*\(.*\)|[\W_]+|(?<=[a-z])(?=[A-Z])", " ", header)
    return "".join(FILLER.sub("", spaced.casefold()).split())


def _person(row: Row, cells: dict[str, list[str]]) -> Person:
    fields = {field: values[0] for field, values in cells.items() if values}
    name, first, last = (fields.pop(each, "") for each in ("name", "first_name", "last_name"))
    # Beside a surname, "Name" may be the first name or the whole.
    parts = [part for part in (first, last) if part.casefold() not in name.casefold().split()]
    words = [name, *parts] if not name.casefold().endswith(f" {last.casefold()}") else [name]
    fields["name"] = " ".join(" ".join(words).split())
    more = [
        each for field in ("name", "first_name", "last_name") for each in cells.get(field, [])[1:]
    ]
    fields["other_names"] = "; ".join([*cells.get("other_names", ()), *more])
    try:
        return Person(**{name: value for name, value in fields.items() if value})
    except ValidationError as error:
        fault = error.errors()[0]
        raise row.error(str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")) from None
