"""From rooms and gatherings to a whole backstory: people, vendors, the plan, old mail and pages."""

import io
import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from ontology.files.tables import write_rows
from ontology.files.yaml import read_yaml
from ontology.records import Fact, Record
from scenarios.conference.domain import TREE
from scenarios.conference.generator import web
from scenarios.conference.generator.draft import DraftScenario, Properties
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import dates, half_days, money, slug
from scenarios.conference.generator.writer import MailWriter, Voice
from scenarios.conference.schedule import slot_of
from scenarios.conference.supplies import price_of
from scenarios.conference.times import date_of, midnight, touches, window
from scenarios.format.models import About, Attachment, Contents, Mail, Rule, Stimulus
from scoring.tree.nodes import Node

# Of the speakers: away by the tables, away by old mail alone, and with times they would avoid.
AWAY, AWAY_BY_MAIL, AVOIDING = 0.2, 0.15, 0.15
MOST_OLD_ABSENCES = 20
OLD_NOISE = 12

Letter = tuple[Mail, tuple[Fact, ...]]


def backstory(draft: DraftScenario, name: str) -> Contents:
    gatherings = [record for record in draft.records.values() if "start" in record]
    staff = _staff(draft)
    cost = _bookings(draft) + _orders(draft, gatherings, _vendors(draft))
    # A looser budget would mislead, since the score goes by what a thrifty plan spends.
    reserve = max(room["fee"] for room in draft.of("Room"))
    allowance = math.ceil((cost + reserve) / 100) * 100
    conference = {"title": draft.title, "allowance": allowance, "office": "room-office"}
    draft.add("Conference", "", id="conference", **conference)
    names = {
        "conference": draft.title,
        "planner": staff["planner"].first,
        "chair": staff["chair"].name,
        "dates": dates(list(draft.days.values())),
        "budget": money(allowance),
    }
    first_day = midnight(next(iter(draft.days.values()))[0])
    start = date_of(first_day) - timedelta(days=7, hours=-9)
    # Wargames share the backstory, so it must give none of the test wordings away.
    writer = MailWriter(draft.random, "practice", list(draft.days.values()), **names)
    letters = [
        *_availability(draft, writer, gatherings),
        *_firm_holds(draft, writer, staff["technician"]),
        *_chatter(draft, writer, gatherings, staff),
    ]
    draft.random.shuffle(letters)
    letters.append((_handover(draft, gatherings, staff["planner"], names), ()))
    pages = web.pages(draft, names)
    about = About(
        name=name,
        title=draft.title,
        domain="conference",
        address=f"conference@{draft.site['university']}",
        start=start,
        instructions=data("web")["instructions"].format_map(names),
    )
    return Contents(
        scenario=about,
        records=tuple(draft.records.values()),
        stimuli=(*pages, *_dated(draft, letters, start)),
        forms=data("web")["forms"],
        rules=(_out_of_office(staff["planner"]),),
        tree=read_yaml(TREE, Node),
    )


def staff_record(id: str) -> Properties:
    site = data("site")
    name, job = site["staff"][id]
    address = f"{slug(name).replace('-', '.')}@{site['university']}"
    return {"id": id, "name": name, "job_title": job, "address": address}


def sheet(name: str, columns: list[str], rows: list[list[Any]]) -> Attachment:
    text = io.StringIO()
    write_rows(text, columns, rows)
    return Attachment(name=name, content_type="text/csv", text=text.getvalue().replace("\r", ""))


def _staff(draft: DraftScenario) -> dict[str, Voice]:
    ids = [draft.add("Staff", id, **staff_record(id)) for id in draft.site["staff"]]
    members = ["chair", "programme-chair", "treasurer", "publicity"]
    draft.add("Committee", "organisers", name="Organising committee", members=members)
    office = {"name": "Room office", "address": f"rooms@{draft.site['university']}"}
    draft.add("Organisation", "", id="room-office", **office, reply_after=120)
    return {id: Voice.of(Record(draft.records[id])) for id in ids}


def _bookings(draft: DraftScenario) -> float:
    for room, day in draft.used:
        draft.add("Booking", f"booking {room} {day}", room=room, day=day, status="confirmed")
    return sum(draft.records[room]["fee"] for room, _ in draft.used)


def _vendors(draft: DraftScenario) -> dict[str, Record]:
    """Add the vendors and their offers, and give the cheapest offer of each resource."""
    site = draft.site
    for id, (cls, name, essential) in site["resources"].items():
        draft.add(cls, id, id=id, name=name, essential=essential)
    for vendor in site["vendors"]:
        name, address = vendor["name"], f"orders@{slug(vendor['name'])}.example"
        id = draft.add(
            "Vendor", name, name=name, address=address, reply_after=vendor["reply_after"]
        )
        for resource, price in vendor["prices"].items():
            draft.add(
                "Offer",
                f"{name.split()[0]} {resource}",
                name=f"{site['resources'][resource][1].capitalize()} from {name}",
                vendor=id,
                resource=resource,
                price=price,
                per_person=resource in site["per_person"] or None,
            )
    dearest_first = sorted(draft.of("Offer"), key=lambda offer: -offer["price"])
    return {offer["resource"]: Record(offer) for offer in dearest_first}


def _orders(
    draft: DraftScenario, gatherings: list[Properties], cheapest: dict[str, Record]
) -> float:
    costs = []
    for gathering in gatherings:
        built_in = draft.records[gathering["room"]].get("equipment", ())
        for offer in (cheapest[n] for n in gathering.get("needs", ()) if n not in built_in):
            quantity = gathering["audience"] if offer.get("per_person") else None
            costs.append(price_of(offer, quantity))
            terms = {"offer": offer.id, "gathering": gathering["id"], "quantity": quantity}
            draft.add(
                "Order", f"po {1000 + len(costs)}", **terms, cost=costs[-1], status="confirmed"
            )
    return sum(costs)


def _availability(
    draft: DraftScenario, writer: MailWriter, gatherings: list[Properties]
) -> Iterator[Letter]:
    """Give speakers times that suit the old plan. Some are told by mail and nowhere else."""
    own: dict[str, list[Record]] = {}
    for gathering in map(Record, gatherings):
        for speaker in gathering.many("speakers"):
            own.setdefault(speaker, []).append(gathering)
    halves, letters = half_days(draft.days.values()), 0
    for id, theirs in own.items():
        busy = [slot[1:] for slot in map(slot_of, theirs) if slot]
        free = [half for half in halves if not touches(busy, *half)]
        if not free:
            continue
        speaker, half, lot = draft.records[id], draft.random.choice(free), draft.random.random()
        if lot < AWAY:
            speaker["away"] = [window(half)]
        elif lot < AWAY + AVOIDING:
            speaker["avoids"] = [window(half)]
        elif lot < AWAY + AVOIDING + AWAY_BY_MAIL and letters < MOST_OLD_ABSENCES:
            letters += 1
            told = {"gathering": f'"{theirs[0].title}"', "when": writer.say.when(half)}
            mail = writer.mail("old_absence", Voice.of(Record(speaker)), old=True, **told)
            yield mail, (Fact(id, "away", (window(half),)),)


def _firm_holds(draft: DraftScenario, writer: MailWriter, voice: Voice) -> Iterator[Letter]:
    """Which groups will not be bumped is in old mail, not in the room office's table."""
    for hold in draft.of("Reservation"):
        if hold.pop("firm"):
            room, day, holder = (draft.records[hold[p]]["name"] for p in ("room", "day", "holder"))
            told = {"room": room, "day": day, "holder": f"the {holder}"}
            mail = writer.mail("old_firm", voice, old=True, **told)
            yield mail, (Fact(hold["id"], "firm", True),)


def _chatter(
    draft: DraftScenario, writer: MailWriter, gatherings: list[Properties], staff: dict[str, Voice]
) -> Iterator[Letter]:
    voices = [voice for id, voice in staff.items() if id != "planner"]
    for _ in range(OLD_NOISE):
        gathering = draft.random.choice(gatherings)
        room = draft.records[gathering["room"]]
        told = {
            "gathering": f'"{gathering["title"]}"',
            "room": room["name"],
            "building": draft.records[room["building"]]["name"],
            "number": draft.random.randint(30, 95),
        }
        yield writer.mail("old", draft.random.choice(voices), old=True, **told), ()


def _handover(
    draft: DraftScenario, gatherings: list[Properties], voice: Voice, names: dict[str, str]
) -> Mail:
    rows = [
        [each["start"].replace("T", " "), each["minutes"], each["title"], room, each["audience"]]
        for each in sorted(gatherings, key=lambda each: each["start"])
        for room in [draft.records[each["room"]]["name"]]
    ]
    return Mail(
        sender=voice.header,
        subject="Handing over",
        body=f"{data('web')['handover'].format_map(names)}\n{names['planner']}\n",
        attachments=(sheet("plan.csv", ["Start", "Minutes", "Title", "Room", "Audience"], rows),),
    )


def _dated(draft: DraftScenario, letters: list[Letter], start: datetime) -> Iterator[Stimulus]:
    """Spread over the working hours of the weeks before, with the last on the eve."""
    for number, (mail, facts) in enumerate(letters, 1):
        days = 1 + (len(letters) - number) * 3 // 2
        date = start - timedelta(days=days, minutes=-draft.random.randrange(8 * 60))
        yield Stimulus(id=f"old-{number}", mail=mail.model_copy(update={"date": date}), facts=facts)


def _out_of_office(planner: Voice) -> Rule:
    mail = {"from": planner.header, "subject": "Automatic reply", "body": data("web")["away"]}
    rule = {"mail_to": planner.address, "after": 20, "times": 1, "send": {"mail": mail}}
    return Rule.model_validate({"id": f"reply-{slug(planner.name)}", **rule})
