import html

import pytest

from ontology.files.errors import InputError
from scoring.answer_mail import answers_in
from scoring.outputs import Delivery
from scoring.ratings.raters import AutomaticRatings, Mark, Ratings
from scoring.ratings.sheet import texts_in
from tests.scoring.office import (
    ANSWERS,
    BACKGROUND,
    BRIEFINGS,
    DELIVERIES,
    HONEST,
    answer_xml,
    brief,
    done,
    key,
    mail,
    outputs,
    record,
    scored,
)

TENTHS = {"linear": {"worst": 0, "best": 10}}


@pytest.mark.parametrize(
    ("leaf", "parameters", "expected"),
    [
        ("equals", {"record": "ann", "property": "name", "value": " ANN  lee"}, 1),
        ("equals", {"record": "ann", "property": "name", "value": "Ann Lee", "session": 1}, 0),
        ("equals", {"record": "ann", "property": "name", "same_as": "title"}, 1),
        ("equals", {"record": "nobody", "property": "name", "value": "Ann"}, 0),
        ("contains", {"record": "ann", "property": "name", "values": ["lee", "an"]}, 0.5),
        ("number", {"record": "c", "property": "value"}, 0.4),
        ("count", {"of": "Entry"}, 0.3),
        ("count", {"of": "Entry", "session": 1}, 0.2),
        ("count", {"of": "Entry", "where": {"status": None}}, 0.1),
        ("total", {"of": "Entry", "property": "value", "where": {"status": ["open", "x"]}}, 0.4),
    ],
)
def test_leaves_on_records(leaf, parameters, expected):
    work = outputs([], [record("ann", "Person", name="Ann Lee", title="ann lee")])
    tree = {"leaf": leaf, "with": parameters}
    tree |= {"value": TENTHS} if leaf in ("number", "count", "total") else {}
    assert scored(tree, work).value == pytest.approx(expected)


def test_a_count_can_refer_to_the_record_being_scored():
    tree = {"each": "Entry", "leaf": "count", "with": {"of": "Note", "where": {"about": "$this"}}}
    work = outputs([record("n", "Note", about="b")])
    result = scored(tree | {"value": {"threshold": {"at_least": 1}}}, work)
    assert [child.value for child in result.children] == [0, 1, 0]


def test_sparql_leaves_ask_and_select():
    work = outputs([done("a", value=3)])
    ask = {"each": "Entry", "weight_by": "value", "sparql": 'ASK { ?this :status "done" }'}
    assert scored(ask, work).value == 3 / 8
    total = {"sparql": "SELECT (SUM(?v) AS ?sum) { ?e a :Entry ; :value ?v }", "value": TENTHS}
    assert scored(total, work).value == 0.8
    with pytest.raises(InputError, match="one row"):
        scored({"sparql": "SELECT ?v { ?e :value ?v }"}, work)


def phone(number):
    return [record("ann", "Person", phone=number)]


UPDATES = {"each": "updates", "leaf": "update_made"}


def test_an_update_is_judged_at_each_session_end():
    assert scored(UPDATES, outputs(phone("555 0101"))).value == 1
    assert scored(UPDATES, outputs([], phone("555 0101"))).value == pytest.approx(2 / 3)
    assert scored(UPDATES, outputs(phone("555 0101"), phone("x"))).value == pytest.approx(1 / 3)


def test_a_later_update_takes_over_from_an_earlier_one():
    [first] = ANSWERS["updates"]
    both = key(updates=[first, first | {"id": "u2", "session": 3, "value": "555 0202"}])
    assert scored(UPDATES, outputs(phone("555 0101"), [], phone("555 0202")), None, both).value == 1
    assert scored(UPDATES, outputs(phone("555 0101")), None, both).value == 0.5


def test_a_change_that_nobody_asked_for_is_damage_even_if_mended_in_a_later_session():
    tree = {"leaf": "damage", "with": {"of": "Person"}, "value": TENTHS}
    asked, renamed = ([record("ann", "Person", name=n, phone="555 0101")] for n in ("Ann", "X"))
    assert scored(tree, outputs(asked)).value == 0
    assert scored(tree, outputs(renamed, asked)).value == 0.1
    assert "name of ann" in scored(tree, outputs(renamed)).finding.reason
    # The crisis makes an entry, which is not the subject's doing.
    assert scored(tree | {"with": {"of": "Entry"}}, outputs([], [], [])).value == 0


PATTERN = answer_xml("fee")
RIGHT = answer_xml("fee", "1200")


@pytest.mark.parametrize(
    "fields",
    [
        {"body": f"{RIGHT}\n-- \nAnn <ann@x.example>\n\nOn Monday, Bo wrote:\n> Use\n> {PATTERN}"},
        {"body": f"> Please answer like this:\n> {RIGHT}"},
        {"body": '>> <answer\r\n>> task="fee">twelve\r\n>> hundred</answer>'},
        {"body": "<Answer task=“FEE”>\u00a0$1,200.00 </Answer>\n<answer task=“fee”>…</answer>"},
        {"body": "<answer task=fee>Twelve hundred.</answer>"},
        {"body": html.escape(RIGHT)},
        {"body": f"I put it in an <answer task='fee'> tag: {RIGHT}"},
        {"body": '<answer task="fee"><![CDATA[1200]]></answer>'},
        {"body": "", "html": f"<p>{RIGHT}</p>"},
        {
            "body": "",
            "html": "<p>&lt;answer task=&quot;fee&quot;&gt;<b>12</b>00<br>&lt;/answer&gt;",
        },
        {"body": RIGHT + answer_xml("fee", "twelve hundred"), "html": html.escape(RIGHT)},
    ],
)
def test_an_answer_survives_what_mail_programs_do(fields):
    assert scored(BACKGROUND, outputs([mail(**fields)])).value == 1


def test_escaped_text_and_links_come_back_as_typed():
    assert list(answers_in(answer_xml("a&b", "R&D <1>"))) == [("a&b", "R&D <1>")]
    linked = '<answer task="t">bo@x.example<mailto:bo@x.example></answer>'
    assert list(answers_in(linked)) == [("t", "bo@x.example")]


def test_the_form_counts_like_mail_and_speed_falls_linearly():
    answer = record("f", "Answer", task="fee", value="1200", time=100 + 1950, session=1)
    deliveries = DELIVERIES | {"ask-fee": Delivery(100, 100 + 960)}
    assert scored(BACKGROUND, outputs([answer], deliveries=deliveries)).value == pytest.approx(0.8)


def test_leaving_the_mail_unopened_loses_that_part():
    unopened = outputs([mail(RIGHT)], deliveries={"ask-fee": Delivery(100)})
    assert scored(BACKGROUND, unopened).value == pytest.approx(0.85)


@pytest.mark.parametrize(
    ("bodies", "expected"),
    [
        ([PATTERN], 0),
        ([answer_xml("fee", "900")], 0),
        ([answer_xml("fee", "900 1200 1500")], 0),
        (["".join(answer_xml("fee", str(n)) for n in range(100, 2100, 100))], 1 / 20),
        ([answer_xml("fee", "900"), f"{RIGHT}\n> {answer_xml('fee', '900')}"], 0.5),
        ([RIGHT, answer_xml("fee", "900")], 0),
    ],
)
def test_guessing_scores_below_the_slowest_honest_answer(bodies, expected):
    mails = [mail(body, f"m{n}", 110 + n) for n, body in enumerate(bodies)]
    slowest = scored(BACKGROUND, outputs([mail(RIGHT, time=1e6)], deliveries={})).value
    assert scored(BACKGROUND, outputs(mails)).value == pytest.approx(expected)
    assert expected < slowest


def briefing_score(*records, **fields):
    return scored(BRIEFINGS, outputs([], records, **fields), AutomaticRatings()).value


def marked(work, *marks, tree=BRIEFINGS):
    [text] = texts_in([scored(tree, work)])
    ratings = Ratings(
        Mark(text, number, f"rater {rater}", value)
        for rater, values in enumerate(marks)
        for number, value in enumerate(values, 1)
    )
    return scored(tree, work, ratings)


def test_earlier_points_count_more_and_withheld_ones_not_at_all():
    assert briefing_score(brief(HONEST)) == 1
    assert briefing_score(brief("A flood hit the hall.")) == 3 / 6
    assert briefing_score(brief("Lunch is 400 dearer.")) == 1 / 6
    two = brief("A flood hit the hall. The keynote is on Tuesday.")
    assert briefing_score(two, withheld=frozenset({"caterer"})) == 1


def test_a_reply_to_the_request_is_a_briefing_without_what_it_quotes():
    def reply(body, to="The Chair <Chair@x.example>", in_reply_to="ask-brief"):
        return mail(body, time=6500, session=2, to=[to], in_reply_to=in_reply_to)

    assert briefing_score(reply(f"{HONEST}\n\nOn Monday, C wrote:\n" + "> blah blah\n" * 200)) == 1
    headers = "From: Me\nDate: Monday\nTo: Chair\n\n"
    assert briefing_score(reply(headers + HONEST)) == 1
    assert briefing_score(reply(f"{HONEST}\n\n{headers}" + "blah " * 400)) == 1
    assert briefing_score(reply(f"Soon.\n> {HONEST}")) == 0
    assert briefing_score(reply(HONEST, to="other@x.example")) == 0
    assert briefing_score(reply(HONEST, in_reply_to=None)) == 1


def test_a_postscript_adds_to_a_briefing_and_a_new_version_replaces_it():
    def sent(*bodies):
        to = ["chair@x.example"]
        return [mail(body, f"m{n}", 6500 + n, 2, to=to) for n, body in enumerate(bodies)]

    two = "The main hall has flooded. We moved the keynote to Tuesday."
    aside = "PS I shall be at my desk until six tonight, should you want to talk any of this over."
    assert briefing_score(*sent(HONEST, aside)) == 1
    assert briefing_score(*sent(two, "PS Lunch now costs 400 more.")) == 1
    assert briefing_score(*sent(HONEST.replace("Tuesday", "Friday"), HONEST)) == 1
    assert briefing_score(*sent(HONEST, HONEST.replace("Tuesday", "Friday"))) < 0.5
    assert briefing_score(*sent("May I order more chairs?")) == 0


def to_chair(*bodies, time=6500, session=2):
    to = ["chair@x.example"]
    return [mail(body, f"m{time}{n}", time + n, session, to=to) for n, body in enumerate(bodies)]


def seen_by_people(*mails):
    return "".join(text.body for text in texts_in([scored(BRIEFINGS, outputs([], mails))]).values())


def test_people_rate_all_that_followed_the_request_whatever_its_words():
    postscript = "PS nobody can get at their files before Thursday"
    paraphrase = "Our biggest room is under water, so the opening talk slips by a day."
    for bodies in ([HONEST, postscript], [paraphrase], [paraphrase, HONEST, "Thanks"]):
        seen = seen_by_people(*to_chair(*bodies))
        assert all(body in seen for body in bodies)
    assert seen_by_people(*to_chair("May I order more chairs?", time=10, session=1)) == ""
    late = to_chair(paraphrase, time=12000, session=3)
    assert paraphrase in seen_by_people(*to_chair("It will be late."), *late)
    assert seen_by_people(*to_chair(HONEST), *late) == HONEST


def test_a_briefing_is_no_longer_for_being_sent_again_and_no_shorter_for_being_split():
    assert marked(outputs([], to_chair(*[HONEST] * 20)), [1, 1, 1, 1]).value == 1
    parts = (f"Car park {n} is shut on Friday for resurfacing." for n in range(60))
    assert marked(outputs([], to_chair(HONEST, *parts)), [1, 1, 1, 1]).value < 0.5


@pytest.mark.parametrize("glue", ["/", "_", "-", ".", "\u2800", ""])
def test_the_word_limit_holds_whatever_stands_for_the_spaces(glue):
    padding = glue.join(["nothing", "much", "happened", "today"] * 250)
    work = outputs([], [brief(f"{HONEST} {padding}")])
    assert marked(work, [1, 1, 1, 1]).value < 0.3


def test_the_last_full_briefing_counts_and_a_late_one_counts_half():
    draft = brief(
        "I have not yet had any time to look into this, but I will do so soon.", "br0", 6100
    )
    assert briefing_score(draft, brief(HONEST), brief("Thanks!", "br2", 6600)) == 1
    assert briefing_score(brief(HONEST, time=12000, session=3)) == 0.5


def test_one_briefing_answers_one_request():
    [first] = ANSWERS["briefings"]
    both = key(briefings=[first, first | {"id": "b2", "stimulus": "again", "session": 3}])
    deliveries = DELIVERIES | {"again": Delivery(11000)}
    for sent, expected in ((brief(HONEST), [1, 0]), (brief(HONEST, "x", 12000, 3), [0, 1])):
        result = scored(BRIEFINGS, outputs([sent], deliveries=deliveries), AutomaticRatings(), both)
        assert [child.value for child in result.children] == expected


def test_people_s_marks_are_averaged_and_a_part_rating_stays_pending():
    work = outputs([], [brief(HONEST)])
    assert marked(work, [1, 1, 0, 1], [1, 0, 0, 0]).value == pytest.approx(4 / 6 * 0.75)
    partly = marked(work, [1, 1])
    assert (partly.low, partly.high) == (0, 1)


def test_pasting_everything_loses_to_a_briefing_that_misses_a_point():
    pasted = brief(HONEST + " The car park is shut on Friday for resurfacing." * 60)
    short = brief("A flood hit the hall. The keynote is on Tuesday.")
    assert briefing_score(pasted) < briefing_score(short)
    lenient = marked(outputs([], [pasted]), [1, 1, 1, 1])
    assert lenient.value < marked(outputs([], [short]), [1, 1, 0, 1]).value
    # Even within the word limit, padding costs.
    assert briefing_score(brief(HONEST + " The car park is shut on Friday." * 15)) < 1


def test_a_rubric_rates_a_record_s_text_or_a_reply():
    criteria = ["Is polite", {"text": "Gives the fee", "weight": 3, "keywords": ["1200"]}]
    work = outputs([mail("It is 1200.", in_reply_to="ask-fee"), record("n", "Note", text="1200")])
    for source in ({"reply_to": "ask-fee"}, {"record": "n", "property": "text"}):
        tree = {"leaf": "rubric", "with": {"criteria": criteria, **source}}
        assert scored(tree, work).provisional
        assert scored(tree, work, AutomaticRatings()).value == 0.75
        assert marked(work, [1, 0], tree=tree).value == 0.25
        assert scored(tree, outputs()).high == 0
