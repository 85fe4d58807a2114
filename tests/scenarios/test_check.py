import json

import pytest

from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml
from scenarios.authoring import draw, refresh, start, write_draw
from scenarios.checks.change_rules import review, rules_of
from scenarios.checks.fairness import check
from scenarios.checks.reference import score_steps, with_reference
from scenarios.format.folder import load_scenario, shipped
from scenarios.format.models import Step
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import mistakes
from scenarios.format.variants import variant
from tests.scenarios.desk import desk, edit


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_scenario_passes(name):
    report = check(load_scenario(name))
    assert (report.problems, report.warnings) == ((), ())
    assert report.headroom > 0.5


def test_the_cost_of_ignoring_is_the_weight_of_what_is_lost():
    # One ticket of urgency 1 in a total of 16, under weights of 0.6 and 0.7.
    scenario = load_scenario("help-desk")
    [ignored] = check(scenario).perturbations
    assert ignored.cost == pytest.approx(0.6 * 0.7 / 16, abs=1e-4)
    assert "projector-correction costs 0.026" in check(scenario, most_ignored=0.02).problems[0]


def test_a_planners_perturbation_is_measured_against_a_plan_that_never_knew_it(tmp_path):
    start(tmp_path / "t", "training")
    role = ("stimuli.yaml", "role: crisis\n  at: 4m", "role: perturbation\n  at: 4m")
    [ignored] = check(load_scenario(edit(tmp_path / "t", role))).perturbations
    # One of three gatherings in the planner and on the website, and a third of the briefing.
    assert ignored.cost == pytest.approx((0.3 + 0.1 + 0.15) / 3, abs=1e-4)


def test_the_skills_test_credits_the_lessons_done_through_the_forms():
    def form(at, id, **values):
        return Step(at=at, action="submit_form", arguments={"form": id, "values": values})

    steps = [
        form(10, "update-website", entry="iris-profile", property="phone", value="555-0188"),
        form(70, "request-room", room="elm", day="friday"),
        form(80, "release-room", room="oak", day="friday"),
        form(130, "place-order", offer="grand-coffee", gathering="coffee-break"),
    ]
    skills = score_steps(load_scenario("training"), steps).flat()
    assert (skills["website"], skills["planner"], skills["ordering/coffee"]) == (1, 0, 1)
    assert skills["ordering/money"] == pytest.approx(1 / (1 + ((1065 / 680 - 1) / 0.5) ** 2))


def rule(trigger):
    return ("rules.yaml", f"- {{id: r, {trigger}, send: {{assistant: hi}}}}\n")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (("stimuli.yaml", "    forms: [edit-notice]\n", ""), "no page offers the form"),
        (rule("mail_to: secret@example.org"), "nothing gives the address"),
        (rule("opened: board, when: 1 > 2"), "always false"),
        (rule("deadline: {at: 9m}, after: 2m"), "past the end"),
        (rule("deadline: {at: 1m}, when: 1 / (session - 1)"), "rule r fails: division by zero"),
        (("stimuli.yaml", "- {id: b, at: 0, page: {id: board, title: B}}\n"), "is replaced"),
        (("key.yaml", '["2077"]', '["9999"]'), "nothing delivered gives the answer"),
        (
            ("stimuli.yaml", "[name, address, phone]", "[name]"),
            "nothing delivered gives the answer",
        ),
        (("stimuli.yaml", "close at 21:00", "close late"), "nothing delivered in time gives"),
        (("key.yaml", "stimulus: phone-question", "stimulus: board"), "does not give the id"),
        (("stimuli.yaml", "at: 20s", "at: 9m59s"), "comes too late"),
        (("key.yaml", "reference: 1.0", "reference: 0.9"), "radar scenario refresh"),
        (
            ("tree.yaml", "gates: {never: {leaf: equals, with: {record: ana, property: name}}}\n"),
            "no more than doing nothing",
        ),
    ],
)
def test_problems_are_found(tmp_path, change, problem):
    report = check(desk(tmp_path, ("rules.yaml", "'21:00'", "'x'"), change))
    assert not report.ok
    assert problem in "\n".join(report.problems)


def test_an_answer_that_is_worked_out_need_not_be_in_the_text(tmp_path):
    edits = ("key.yaml", '["2077"]', '["4118"]'), ("scenario.yaml", "inferred: [phone-question]\n")
    assert check(desk(tmp_path, *edits)).ok


def test_a_fact_whose_record_the_prose_never_names_is_a_warning(tmp_path):
    quiet = "- {id: q, at: 1m, mail: {from: x@y.z, body: Hi}, facts: [[ben, job_title, Boss]]}\n"
    report = check(desk(tmp_path, ("stimuli.yaml", quiet)))
    assert report.warnings == ("q seems not to tell job_title of ben",)


def test_a_refused_reference_step_gives_its_line(tmp_path):
    script = "- {action: list_mail}\n- {action: view_page, with: {id: nowhere}}\n"
    with pytest.raises(InputError, match=r"reference\.yaml: line 2.*no page 'nowhere'"):
        check(desk(tmp_path, ("reference.yaml", script)))


def test_coverage_counts_the_classes_and_properties_that_change(tmp_path):
    coverage = check(desk(tmp_path)).coverage
    found = [(cls.name, cls.records, cls.changed, cls.properties) for cls in coverage.classes]
    assert found == [("Entry", 1, 1, ("value",)), ("Person", 2, 0, ())]
    assert (coverage.breadth, coverage.depth) == (0.5, 1)


def test_refreshing_stores_the_scores_and_keeps_comments(tmp_path):
    refresh(desk(tmp_path, ("key.yaml", "floor: 0.0\nreference: 1.0", "floor: 0.5")))
    assert "# The right answers" in (tmp_path / "desk/key.yaml").read_text(encoding="utf-8")
    assert desk(tmp_path).contents.key.floor == 0
    assert check(desk(tmp_path)).warnings == ()


def test_the_reference_is_the_same_however_often_it_is_made():
    scenario = load_scenario("help-desk")
    once = with_reference(scenario.contents, scenario.folder)
    assert with_reference(once, scenario.folder) == once


NEW, GONE, PHONE = "[cy, type, Person]", "[ana, type, null]", "[ana, phone, '1']"


@pytest.mark.parametrize(
    ("limits", "facts", "breach"),
    [
        ("crisis: {change: false}", NEW, "may not change (cy)"),
        ("crisis: {change: false}", PHONE, None),
        ("crisis: {add: false}", NEW, "may not be added to"),
        ("crisis: {add: false}", GONE, None),
        ("crisis: {delete: false}", GONE, "may not be deleted (ana)"),
        ("crisis: {same_count: true}", NEW, "must stay 2 in number, not 3"),
        ("crisis: {same_count: true}", f"{NEW}, {GONE}", None),
        ("crisis: {maximum: 2}", NEW, "at most 2, not 3"),
        ("backstory: {maximum: 2}", NEW, None),
        ("backstory: {minimum: 3}", NEW, "at least 3, not 2"),
        ("property: phone, crisis: {change: false}", PHONE, "phone on ana may not change"),
        ("property: phone, crisis: {same_count: true}", PHONE, None),
        ("property: phone, crisis: {minimum: 1}", NEW, "phone on cy must number at least 1"),
        ("property: job_title, crisis: {minimum: 1}", PHONE, None),
        ("property: phone, crisis: {also: name}", PHONE, "name of ana must change with phone"),
        ("property: phone, crisis: {also: name}", f"{PHONE}, [ana, name, A]", None),
    ],
)
def test_change_rules(tmp_path, limits, facts, breach):
    stimulus = ("stimuli.yaml", f"- {{id: s, at: 1m, assistant: hi, shows: [{facts}]}}\n")
    found = review(
        desk(tmp_path, stimulus, ("change_rules.yaml", f"- {{class: Person, {limits}}}"))
    )
    assert len(found.breaches) == bool(breach)
    assert not breach or breach in found.breaches[0]


def test_a_backstory_is_judged_against_the_original(tmp_path):
    rules = "- {class: Person, backstory: {same_count: true, pilot: true, steps: Tell Ana.}}"
    original = desk(tmp_path, ("change_rules.yaml", rules))
    changed = desk(tmp_path, ("records.yaml", "- {id: cy, type: Person}\n"))
    assert review(changed).breaches == []
    found = review(changed, original)
    assert "must stay 2 in number" in found.breaches[0]
    assert (found.pilots, found.steps) == (["the backstory changes Person"], ["Person: Tell Ana."])


def test_the_conferences_rules_name_real_terms_and_guard_the_subjects_work(tmp_path):
    training = load_scenario("training")
    as_own = training.contents.model_copy(update={"change_rules": rules_of(training)})
    assert list(mistakes(Scenario(as_own))) == []
    start(tmp_path / "t", "training")
    moved = ("stimuli.yaml", "- {id: s, at: 1m, assistant: hi, shows: [[robins, room, elm]]}\n")
    [breach] = review(load_scenario(edit(tmp_path / "t", moved))).breaches
    assert "room on robins may not change" in breach


def test_variants_are_as_hard_with_other_answers(tmp_path):
    original, answers = load_scenario("help-desk"), set()
    for seed in range(6):
        write_draw(draw(original, seed), tmp_path / str(seed), original.folder)
        made = load_scenario(tmp_path / str(seed))
        report = check(made)
        assert (report.problems, report.warnings) == ((), ())
        assert (report.floor, report.reference) == (0, 1)
        assert list(made.truth)[:10] == list(original.truth)[:10]
        answers.add(
            (made.contents.key.tasks, made.contents.reference[0].arguments["values"]["ticket"])
        )
    assert len(answers) >= 4
    assert variant(original, 1) == variant(original, 1)


def test_a_draw_takes_the_key_with_it_and_numbers_vary_with_their_prose(tmp_path):
    plan = "draw: [{keep: 0, of: [phone-question]}]\nreplace: [[7, 8, 9]]\n"
    number = ("records.yaml", "- {id: n, type: Entry, name: Aisle 7, value: 7}\n")
    scenario = desk(tmp_path, ("variants.yaml", plan), number)
    made = [variant(scenario, seed) for seed in range(20)]
    assert all(contents.key.tasks == () for contents in made)
    aisles = {(contents.records[-1]["name"], contents.records[-1]["value"]) for contents in made}
    assert aisles == {("Aisle 7", 7), ("Aisle 8", 8), ("Aisle 9", 9)}


def test_a_word_to_vary_must_be_in_the_scenario(tmp_path):
    with pytest.raises(InputError, match=r"line 2.*never says 'Adlre'; did you mean 'Adler'"):
        variant(desk(tmp_path, ("variants.yaml", "replace:\n  - [Adlre, Cho]\n")), 1)


@pytest.mark.parametrize("name", ["help-desk", "training"])
def test_shipped_files_fit_the_published_schemas(name):
    from jsonschema import validate

    from scenarios.authoring import schemas

    published = schemas()
    for path in load_scenario(name).folder.glob("*.yaml"):
        validate(read_yaml(path), published[path.stem])


def test_headroom_is_what_simulated_subjects_leave_of_the_reference(radar):
    found = json.loads(radar("scenario", "check", "help-desk", "--simulate=2", "--json").stdout)
    alone = found["simulated"]["TC3"]
    assert found["floor"] < alone["mean"] < found["reference"]
    assert alone["mean"] + alone["headroom"] == pytest.approx(found["reference"])


VANS = (
    ("tables.yaml", "- {class: Van, title: V, fields: [{name: bay}, {name: load, type: number}]}"),
    ("records.yaml", "- {id: blue, type: Van, bay: north, load: 150}\n"),
    ("stimuli.yaml", "[edit-notice]", "[edit-notice, van]"),
    (
        "forms.yaml",
        """
- id: van
  title: Change a van
  fields: [{name: which, class: Van}, {name: place}, {name: kilos, type: number}]
  effects:
    - ["{{ form.which }}", bay, "{{ form.place }}"]
    - ["{{ form.which }}", load, "{{ form.kilos }}"]
""",
    ),
    (
        "key.yaml",
        "updates:\n",
        """updates:
  - {id: later, stimulus: phone-question, session: 1, record: blue, property: load, value: 180}
  - {id: sooner, stimulus: late-opening, session: 1, record: blue, property: bay, value: south}
""",
    ),
)


def test_the_reference_changes_one_field_of_a_form_and_keeps_the_others(tmp_path):
    fresh = with_reference(desk(tmp_path, *VANS).contents)
    filled = [s.arguments["values"] for s in fresh.reference if s.arguments.get("form") == "van"]
    assert filled == [
        {"which": "blue", "place": "south", "kilos": 180},
        {"which": "blue", "place": "south", "kilos": 150},
    ]
    assert fresh.key.reference == 1


@pytest.mark.parametrize(
    ("held", "asked", "needed"),
    [("integer", "number", "integer"), ("number", "text", "number"), ("number", "integer", None)],
)
def test_a_field_whose_type_its_property_refuses_is_named(tmp_path, held, asked, needed):
    table = ("tables.yaml", "type: number", f"type: {held}")
    form = ("forms.yaml", "type: number", f"type: {asked}")
    warnings = check(desk(tmp_path, *VANS, table, form)).warnings
    found = [each.rpartition("needs ")[2] for each in warnings if "whenever kilos" in each]
    assert found == ([f"`type: {needed}`"] if needed else [])


def test_a_check_ends_by_saying_that_the_reference_run_misses_a_request(tmp_path, radar):
    folder = desk(tmp_path).folder
    assert radar("scenario", "check", folder).stdout.endswith("\nOK\n")
    # The form still exists, but no longer sets the value that is asked for.
    edit(folder, ("forms.yaml", ", value, ", ", name, "))
    refresh(load_scenario(folder))
    *_, last = radar("scenario", "check", folder).stdout.splitlines()
    assert "the reference run misses 1 of the requests" in last
    assert "OK" not in last


def with_books(tmp_path, shelf):
    start(folder := tmp_path / "desk")
    fields = "[{name: name}, {name: shelf, choices: [A, B]}, {name: copies, type: integer}]"
    (folder / "tables.yaml").write_text(f"- {{class: Book, title: Books, fields: {fields}}}\n")
    with (folder / "records.yaml").open("a") as records:
        records.write(f"- {{id: emma, type: Book, name: Emma, shelf: {shelf}, copies: 7319}}\n")
    return folder


def test_an_answer_that_only_a_table_of_records_shows_can_be_learned(tmp_path):
    task = '  - {id: Q9, stimulus: ask-copies, answers: ["7319"]}\n'
    folder = edit(with_books(tmp_path, "A"), ("key.yaml", "tasks:\n", f"tasks:\n{task}"))
    mail = "{from: ben@example.org, subject: Emma, body: How many copies have we}"
    with (folder / "stimuli.yaml").open("a") as stimuli:
        stimuli.write(f"- {{id: ask-copies, mail: {mail}}}\n")
    assert check(load_scenario(folder)).problems == ()


def test_a_record_whose_value_is_none_of_its_fields_choices_is_named(tmp_path):
    (problem,) = check(load_scenario(with_books(tmp_path, "C"))).problems
    assert problem == "record emma: its shelf is 'C', not one of A, B"
