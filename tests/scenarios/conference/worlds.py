"""Conferences for tests: one small enough to score by hand, and seeded untidy ones."""

from random import Random
from types import SimpleNamespace

from ontology.files.yaml import read_yaml
from scenarios.checks.reference import score_run
from scenarios.conference.domain import TREE
from scenarios.conference.repairs import repairs
from scenarios.conference.schedule import Schedule
from scenarios.conference.violations import of_gathering
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.run import Run
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario
from scoring.tree.nodes import Node

MONDAY = "2027-06-14T09:00/2027-06-14T17:00"
MORNING = "2027-06-14T09:00/2027-06-14T12:00"
AFTERNOON = "2027-06-14T12:00/2027-06-14T17:00"
LOST_BUILDING = [("main", "closed", [MONDAY])]


def record(id, type, **properties):
    return {"id": id, "type": type, **{k: v for k, v in properties.items() if v is not None}}


def at(clock):
    return f"2027-06-14T{clock}"


# fmt: off
SMALL = [
    record("conference", "Conference", title="Small"),
    record("monday", "Day", name="Monday", hours=MONDAY),
    record("main", "Building"),
    record("hall", "Room", building="main", seats=100, fee=115, equipment=["projector"],
           layouts=["theatre"]),
    record("annex", "Room", name="Annex", seats=80, fee=100),
    record("lab", "Room", seats=40),
    record("ada", "Speaker"),
    record("ben", "Speaker", avoids=[MORNING]),
    record("projector", "Equipment"),
    record("food", "Service", essential=True),
    record("av", "Vendor", name="Sound, Light & Café", address="av@example.org", reply_after=30),
    record("deli", "Vendor"),
    record("hire", "Offer", vendor="av", resource="projector", price=50),
    record("buffet", "Offer", vendor="deli", resource="food", price=10, per_person=True),
    record("keynote", "Keynote", minutes=60, audience=100, speakers=["ada"], needs=["projector"],
           layout="theatre", preferred=[MORNING], room="hall", start=at("09:00")),
    record("talk", "Talk", minutes=30, audience=40, speakers=["ben"],
           room="lab", start=at("10:00")),
    record("lunch", "Meal", minutes=60, audience=100, needs=["food"],
           room="hall", start=at("12:00")),
    record("booking-1", "Booking", room="hall", day="monday", status="confirmed"),
    record("booking-2", "Booking", room="lab", day="monday", status="confirmed"),
    record("order-1", "Order", offer="buffet", gathering="lunch", quantity=100, cost=1000,
           status="confirmed"),
    record("profile-ada", "Profile", about="ada", phone="555 0100"),
]
# fmt: on


def scenario_of(records=SMALL, crisis=(), budgets=None):
    """The crisis comes by mail ten seconds into the first of two sessions."""
    news = {"from": "dean@example.org", "subject": "Bad news"}
    contents = {
        "scenario": {"name": "t", "title": "T", "domain": "conference", "sessions": [9000, 9000]},
        "records": records,
        "stimuli": [{"id": "crisis", "role": "crisis", "at": 10, "mail": news, "facts": crisis}],
        "tree": read_yaml(TREE, Node),
        "key": {"budgets": budgets or {"money": 1150, "room_requests": 4}},
    }
    return Scenario(Contents.model_validate(contents))


class Subject:
    """Sits in the first session, just after the crisis."""

    def __init__(self, scenario, seconds=20):
        self.run = Run(scenario)
        self.run.start_session()
        self.wait(seconds)

    def do(self, name, **arguments):
        action = parse_action(self.run.scenario, name, arguments)
        return self.run.act(SUBJECT, action, self.run.state.time)

    def wait(self, seconds=60):
        until = self.run.state.time + seconds
        self.run.wait_until(until)
        self.run.state.time = until

    def learn(self):
        for stimulus in self.run.scenario.stimuli.values():
            self.run.state.known.apply(stimulus.facts)
        return self

    def repair(self, pause=10):
        """Work until nothing is left, even after the last reply. Gives the repairs made."""
        done = []
        for _ in range(3000):
            if repair := next(iter(repairs(self.run.state.known)), None):
                done.append(repair)
                for action in repair.actions:
                    self.run.act(SUBJECT, action, self.run.state.time)
            elif not self.run.state.pending:
                return done
            self.wait(pause)
        raise AssertionError(f"the repairs never end: {done[-4:]}")

    def warnings(self):
        rows = self.do("view_schedule").gatherings
        return {(row.id, warning.kind) for row in rows for warning in row.warnings}

    @property
    def last_mail(self):
        return self.run.state.messages[-1]

    def score(self):
        return score_run(self.run)


def final_truth(scenario):
    return scenario.truth.fork().apply(f for c in scenario.key.changes.values() for f in c.facts)


def greedy_score(scenario):
    """Of one who has every fact, and mends one gathering at a time once the last news is in."""
    subject = Subject(scenario, 0)
    run, lengths = subject.run, scenario.about.sessions
    for length in lengths[:-1]:
        run.wait_until(length)
        run.end_session(length)
        run.start_session()
    subject.wait(0.72 * lengths[-1])
    told = [s.facts for s in scenario.base] + [c.facts for c in scenario.key.changes.values()]
    run.state.known.apply(f for facts in told for f in facts if f.record in scenario.known)
    subject.repair(pause=1)
    return subject.score().flat()


def untidy(seed, size=24):
    """Odd times, a day past midnight, clashes, unplaced gatherings and a crisis of every kind."""
    draw = Random(seed)
    hours = ["2027-06-14T09:07/2027-06-14T17:00", "2027-06-15T18:00/2027-06-16T02:00"]
    rooms = [f"room-{n}" for n in range(2 + size // 6)]
    people = [f"person-{n}" for n in range(size)]
    records = [record("conference", "Conference"), record("club", "Group")]
    records += [record(f"day-{n}", "Day", hours=window) for n, window in enumerate(hours)]
    records += [record(id, "Speaker", avoids=draw.choice([None, [MORNING]])) for id in people]
    records += [r for r in SMALL if r["type"] in ("Equipment", "Service", "Vendor", "Offer")]
    records += [record("feast", "Offer", vendor="av", resource="food", price=14, per_person=True)]
    for room in rooms:
        kit = {"equipment": draw.choice([None, ["projector"]]), "fee": draw.choice([0, 80])}
        records.append(record(room, "Room", seats=draw.choice([40, 80, 160]), **kit))
        for day in ("day-0", "day-1"):
            kind, more = draw.choice(
                [("Booking", {"status": "confirmed"})] * 3
                + [("Reservation", {"holder": "club", "firm": firm}) for firm in (True, False)]
            )
            records.append(record(f"{room}-{day}", kind, room=room, day=day, **more))
    starts = [at("09:07"), at("11:13"), at("14:00"), "2027-06-15T19:00", "2027-06-15T23:41"]
    for n in range(size):
        placed = {"room": draw.choice(rooms), "start": draw.choice(starts)} if n % 7 else {}
        records.append(
            record(
                f"g-{n}",
                draw.choice(
                    ["Talk", "Talk", "Demo", "Tutorial", "Keynote", "Meal", "SpecialEvent"]
                ),
                minutes=draw.choice([7, 25, 45, 90, 125]),
                audience=draw.choice([0, 20, 35, 60, 90]),
                importance=draw.choice([None, 2, 0.5]),
                speakers=draw.sample(people, draw.randrange(3)),
                needs=draw.sample(["projector", "food"], draw.randrange(3)),
                within=draw.choice([None, None, None, [hours[1]], [MORNING]]),
                preferred=draw.choice([None, [AFTERNOON], [hours[1]]]),
                **placed,
            )
        )
        if n % 5 == 4:
            records[-1]["follows"] = [f"g-{n - 3}"]
        if n % 4 == 3:
            records[-1]["shares_audience"] = ["club" if n % 8 == 3 else f"g-{n - 1}"]
        if "food" in records[-1]["needs"]:
            order = {"offer": "buffet", "quantity": 35, "cost": 350, "status": "confirmed"}
            records.append(record(f"order-{n}", "Order", gathering=f"g-{n}", **order))
    crisis = [
        (rooms[0], "closed", [hours[0]]),
        (rooms[1], "seats", 30),
        ("deli", "closed", [MORNING]),
        ("buffet", "price", 12),
        (people[0], "away", [hours[1]]),
        ("g-1", "audience", 100),
    ]
    return scenario_of(records, crisis, {"money": 500 * size, "room_requests": size})


def violations(records):
    schedule = Schedule(records)
    return [
        SimpleNamespace(gathering=each.id, hard=found.hard, **found._asdict())
        for each in schedule.gatherings
        for found in of_gathering(schedule, each)
    ]
