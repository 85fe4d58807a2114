"""The changes to the website that a mail might be asking for."""

import re
from collections.abc import Iterator

from ontology.records import Fact, Record
from scenarios.conference.actions.website import UpdateWebsite
from scenarios.conference.readings.mentions import Register
from scenarios.conference.schedule import label
from scenarios.letters import Letter, Reading, flags, lowered
from scenarios.name_finding import in_full

DETAILS = {"phone": "phone number", "affiliation": "affiliation", "job_title": "job title"}
MOST_VALUES, LONGEST_VALUE = 20, 2000
_PHONE = re.compile(r"(?<![\w.:/-])(?!20\d\d-)\+?\d[\d ()-]{7,}\d")


def values_in(letter: Letter, register: Register) -> dict[str, str]:
    """What might be meant for the website, each with its sentence."""
    values = [
        (text, sentence)
        for text, sentence in letter.quotations
        if not any(text.rstrip(".,") in named for named in register.records.values())
    ]
    values += [(number, each) for each in letter.sentences for number in _PHONE.findall(each)]
    return {text: sentence for text, sentence in values[:MOST_VALUES] if len(text) <= LONGEST_VALUE}


def updates(letter: Letter, register: Register, sender: Record | None) -> Iterator[Reading]:
    """A notice that the mail names, or the sender's own profile. Nobody speaks for another's."""
    if not (values := values_in(letter, register)):
        return
    profiles, both = register.known.of("Profile"), f"{letter.text}\n{letter.quoted}"
    notices = in_full(both, register.names_of("Announcement"))[0]
    targets = [(register.records["Announcement"][each.name][0], "text") for each in notices]
    for profile in profiles:
        if sender and profile.get("about") == sender.id:
            targets += [(profile, name) for name in DETAILS]
    for value, passage in values.items():
        for entry, name in targets:
            if value == (now := entry.get(name)):
                continue
            others = DETAILS.keys() - {name}
            tests = {
                "like a phone number": _PHONE.fullmatch(value),
                "others have it": any(other.get(name) == value for other in profiles),
                "others have it as another detail": any(
                    other.get(each) == value for other in profiles for each in others
                ),
                "old value given": now and now in letter.text,
                "asked about before": now and now in letter.quoted,
                "said before": value in letter.quoted,
                "entry in quotes": f'"{label(entry)}"' in both,
                "entry in the value": lowered(label(entry)) in lowered(value),
            }
            yield Reading(
                name,
                ("notice" if name == "text" else entry.id, "website"),
                f'Set the {DETAILS.get(name, name)} of {label(entry)} online to "{value}".',
                UpdateWebsite.model_validate({"entry": entry.id, "property": name, "value": value}),
                passage,
                flags(tests),
                Fact(entry.id, name, value),
                topic=(entry.id, name),
            )
