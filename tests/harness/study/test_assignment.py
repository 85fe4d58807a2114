from collections import Counter
from random import Random

import pytest
from scipy.stats import chisquare

from harness.study.assignment import Full, Places
from harness.study.config import Config
from harness.study.roster import Person, read_roster
from harness.study.rules import StudyRules
from harness.study.state import Subject
from ontology.files.errors import InputError

NAMES = ("TC1", "TC2", "TC3", "TC4")
BASE = Config(name="s", year="1", seed=0, conditions={name: {} for name in NAMES})


def places(config, subjects):
    study = StudyRules(config, scenario_in=None)
    study.state.subjects = {subject.id: subject for subject in subjects}
    return Places(study)


def enrolled(config, batches):
    subjects = []
    for batch in batches:
        for who, place in zip(batch, places(config, subjects).assign(batch), strict=True):
            id = f"S{len(subjects)}"
            subjects.append(Subject(id, place.sequence, place.cohort, experience=who.experience))
    return subjects


def spread(subjects):
    counts = Counter(subject.sequence for subject in subjects)
    return max(counts[name] for name in NAMES) - min(counts[name] for name in NAMES)


@pytest.mark.parametrize("one_by_one", [False, True])
def test_over_1000_seeds_strata_are_level_and_no_condition_is_favoured(one_by_one):
    first, last, surplus, pair = Counter(), Counter(), Counter(), Counter()
    for seed in range(1000):
        random = Random(seed)
        people = [Person(experience=random.choice(["yes", "no", "no", ""])) for _ in range(21)]
        batches = [[each] for each in people] if one_by_one else [people]
        subjects = enrolled(BASE.model_copy(update={"seed": seed}), batches)
        for level in ("yes", "no", ""):
            assert spread(s for s in subjects if s.experience == level) <= 1
        assert one_by_one or spread(subjects) == 1
        first[subjects[0].sequence] += 1
        last[subjects[-1].sequence] += 1
        surplus.update(s.sequence for s in subjects if s.experience == "yes")
        pair[subjects[0].sequence, subjects[4].sequence] += 1
    for counts in (first, last, surplus):
        assert chisquare([counts[name] for name in NAMES]).pvalue > 0.001
    # Dealing round the table would be level too, but not random.
    assert len(pair) == 16


def test_the_seed_alone_decides():
    people = [[Person()] * 12]
    assert enrolled(BASE, people) == enrolled(BASE, people)
    assert enrolled(BASE, people) != enrolled(BASE.model_copy(update={"seed": 1}), people)


def test_cohorts_hold_one_condition_and_do_not_gather_the_experienced():
    shares = []
    for seed in range(100):
        people = [Person(experience="yes")] * 40 + [Person(experience="no")] * 40
        subjects = enrolled(BASE.model_copy(update={"seed": seed}), [people])
        assert set(Counter((s.cohort, s.sequence) for s in subjects).values()) == {10}
        shares.append(sum(s.experience == "yes" for s in subjects if s.cohort == "TC1-1") / 10)
    assert sum(shares) / 100 == pytest.approx(0.5, abs=0.05)


def test_people_who_signed_up_together_are_drawn_together():
    drawn = Counter()
    for seed in range(400):
        people = [Person(cohort=f"slot {n}") for n in range(8) for _ in range(3 + n % 4)]
        subjects = enrolled(BASE.model_copy(update={"seed": seed}), [people])
        cohorts = {(s.cohort, s.sequence) for s in subjects}
        assert Counter(condition for _, condition in cohorts) == dict.fromkeys(NAMES, 2)
        drawn[subjects[0].sequence] += 1
    assert chisquare(list(drawn.values())).pvalue > 0.001


def test_nothing_is_overbooked_and_a_freed_place_is_refilled():
    config = BASE.model_copy(update={"subjects_per_condition": 3, "cohort_size": 3})
    subjects = enrolled(config, [[Person(experience="yes")] * 5, [Person(experience="no")] * 7])
    assert Counter(s.sequence for s in subjects) == dict.fromkeys(NAMES, 3)
    with pytest.raises(Full):
        places(config, subjects).assign([Person()])
    subjects[4].status = "dropout"
    (place,) = places(config, subjects).assign([Person()])
    assert (place.sequence, place.cohort) == (subjects[4].sequence, subjects[4].cohort)
    with pytest.raises(Full, match="cohort_size is 10"):
        places(BASE, []).assign([Person(cohort="Monday")] * 11)


def test_pilots_change_nobodys_draw():
    pilots = [Subject(f"P{n}", "TC2", "pilot-TC2-1", purpose="pilot") for n in range(10)]
    people = [Person()] * 9
    assert places(BASE, pilots).assign(people) == places(BASE, []).assign(people)


def test_a_roster_is_read_as_a_sign_up_form_saves_it():
    saved = (
        "\ufeffSign-ups, June;;;;\r\n"
        "Timestamp;First name;Surname;E-mail;Any experience of planning?\r\n"
        "1;Zoë;de Wit;Zoë <zoe@example.org>;YES\r\n;;;;\r\n2;Al;Ng;al@example.org;0\r\n"
    )
    people = read_roster("roster.csv", saved.encode())
    assert [(p.name, p.email, p.experience) for p in people] == [
        ("Zoë de Wit", "zoe@example.org", "yes"),
        ("Al Ng", "al@example.org", "no"),
    ]


def test_a_slot_or_level_spelt_two_ways_is_one():
    people = read_roster("r.csv", b"name,slot,experience\nA,Monday,Some\nB,MONDAY.,some.\n")
    assert {(person.cohort, person.experience) for person in people} == {("Monday", "some")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,email\nA,a@x.org\nB,A@x.org\n", "line 3: a@x.org is on line 2 too"),
        ("name,email\nA,nobody\n", "line 2, column email: 'nobody' is not a mail address"),
        ("name,Lab session\nA,Monday\n", "is 'Lab session' who sits together"),
        ("name,experience\nA,no\n,yes\n", "line 3: this row has no name"),
        ("Ann Lee,ann@x.org\nBo Li,bo@x.org\n", "needs a column named name"),
        ("name,experience\n" + "".join(f"N{n},{n}y\n" for n in range(9)), "too many to balance"),
    ],
)
def test_a_faulty_roster_says_where(text, message):
    with pytest.raises(InputError, match=message):
        read_roster("roster.csv", text.encode())
