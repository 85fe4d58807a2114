import base64
import email
import email.policy
import json
import mailbox
from base64 import b64decode
from contextlib import closing
from io import BytesIO

import pytest

from ontology.files.errors import InputError
from scenarios.format.folder import load_scenario, write_scenario
from scenarios.format.parts import to_seconds
from tests.scenarios.desk import desk, edit

# The file, its old text, the mistake, and the cause. The line must be the mistake's own.
MISTAKES = [
    ("scenario.yaml", "format: 1", "domain: circus", "no domain 'circus'"),
    ("scenario.yaml", "[10m]", "[ten]", "not a length of time"),
    ("scenario.yaml", "desk@example.org", "nobody", "no mail address"),
    ("records.yaml", "type: Entry", "type: Entri", "did you mean 'Entry'"),
    ("records.yaml", 'phone: "2077"', "phone: 2077", "put it in quotes"),
    ("records.yaml", 'phone: "2077"', 'fone: "2077"', "did you mean 'phone'"),
    ("records.yaml", "{id: ben,", "{id: ana ,", "'ana' is used twice"),
    ("records.yaml", "{id: ben,", "{ ", "needs its id"),
    ("stimuli.yaml", "id: phone-question", "id: board ", "'board' is used twice"),
    ("stimuli.yaml", "at: 20s", "at: 11m", "past the end of session 1"),
    ("stimuli.yaml", "role: background", "session: 2", "no session 2"),
    ("stimuli.yaml", "about: ben", "about: benn", "did you mean 'ben'"),
    ("stimuli.yaml", "type: Task", "type: [Task]", "no class"),
    ("stimuli.yaml", "[edit-notice]", "[edit-notise]", "did you mean 'edit-notice'"),
    ("stimuli.yaml", "[name, value]", "[name, valu]", "did you mean 'value'"),
    ("stimuli.yaml", "subject: Late opening", "in_reply_to: phone-question", "not arrived"),
    ("stimuli.yaml", "subject: Late opening", "attach: ../secret.txt", "outside the scenario"),
    ("stimuli.yaml", "body: What visitors see **at the door**.", "file: a.md", "no file 'a.md'"),
    ("forms.yaml", "class: Entry", "class: Entrie", "did you mean 'Entry'"),
    ("forms.yaml", "title: Change a notice", "action: fly\n  title: T", "no action 'fly'"),
    ("forms.yaml", "form.value }}", "form.valeu }}", "did you mean 'value'"),
    ("forms.yaml", ', value, "', ', worth, "', "no property 'worth'"),
    ("forms.yaml", "form.value }}", "form.value }", "in the template"),
    ("rules.yaml", "form: edit-notice", "form: edit", "no form 'edit'"),
    ("rules.yaml", "form.value == '21:00'", "mail.body", "has no 'mail' here"),
    ("rules.yaml", "form.value == '21:00'", "records.ana.phoen", "did you mean 'phone'"),
    ("rules.yaml", "form.value == '21:00'", "records['anna']", "did you mean 'ana'"),
    ("rules.yaml", "form.value == '21:00'", "time and 'bored' in opened", "no stimulus 'bored'"),
    ("rules.yaml", "form.value == '21:00'", "form.value = 1", "in the template"),
    ("rules.yaml", "{{ form.value }}", "{{ form.value | shout }}", "there is no 'shout'"),
    ("key.yaml", "stimulus: phone-question", "stimulus: phone", "no stimulus 'phone'"),
    ("key.yaml", "record: closing", "record: closin", "did you mean 'closing'"),
    ("key.yaml", "session: 1", "session: 4", "no session 4"),
    ("tree.yaml", "leaf: task_correct", "leaf: task_right", "no leaf 'task_right'"),
]


@pytest.mark.parametrize(("name", "old", "new", "cause"), MISTAKES)
def test_a_mistake_gives_its_file_line_and_cause(tmp_path, name, old, new, cause):
    folder = edit(tmp_path / "desk")
    text = (folder / name).read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(InputError) as raised:
        desk(tmp_path, (name, old, new))
    assert raised.value.file == folder / name
    assert raised.value.place.startswith(f"line {line},")
    assert cause in raised.value.cause


def test_the_table_that_an_unknown_class_is_shown_declares_it(tmp_path):
    van = ("records.yaml", "- {id: blue, type: Van, name: Blue, seats: 3}\n")
    with pytest.raises(InputError, match=r"tables\.yaml") as raised:
        desk(tmp_path, van)
    [shown] = [line for line in raised.value.cause.splitlines() if "class: Van" in line]
    assert desk(tmp_path, ("tables.yaml", shown)).truth["blue"].seats == 3


@pytest.mark.parametrize("name", ["stimulus.yaml", "rules.yml", "key.yaml.txt", "ontology.owl"])
def test_a_misspelt_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="did you mean") as raised:
        desk(tmp_path, (name, "[]"))
    assert raised.value.file.name == name


def test_a_link_cannot_bring_in_a_file_from_outside(tmp_path):
    (tmp_path / "secret.md").write_text("secret")
    (edit(tmp_path / "desk") / "page.md").symlink_to(tmp_path / "secret.md")
    with pytest.raises(InputError, match="no links"):
        desk(tmp_path)


def test_an_absolute_path_cannot_either(tmp_path):
    (tmp_path / "secret.md").write_text("secret")
    page = f"- {{id: p, page: {{id: p, title: P, file: '{tmp_path / 'secret.md'}'}}}}\n"
    with pytest.raises(InputError, match="outside the scenario"):
        desk(tmp_path, ("stimuli.yaml", page))


def test_a_fact_cannot_be_about_a_record_that_comes_later(tmp_path):
    early = "- {id: early, at: 1s, assistant: hi, shows: [[Q1, asks, name]]}\n"
    with pytest.raises(InputError, match="it comes later"):
        desk(tmp_path, ("stimuli.yaml", early))


def test_a_timed_fact_cannot_do_a_requested_update(tmp_path):
    late = "- {id: late, at: 1m, assistant: hi, shows: [[closing, value, x]]}\n"
    with pytest.raises(InputError, match="late sets this property itself"):
        desk(tmp_path, ("stimuli.yaml", late))


@pytest.mark.parametrize(
    ("text", "seconds"), [("1h30m", 5400), ("90 min", 5400), ("1.5 hours", 5400), ("2m 5s", 125)]
)
def test_lengths_of_time(text, seconds):
    assert to_seconds(text) == seconds


def test_pages_attachments_and_html_mail_come_whole_and_survive_rewriting(tmp_path):
    folder = edit(tmp_path / "desk")
    (folder / "map.png").write_bytes(b"\x89PNG\xff")
    (folder / "page.md").write_bytes("\ufeff# Café\r\n".encode())
    added = """
- {id: p, page: {id: p, title: P, file: page.md}}
- {id: m, mail: {from: a@b.c, html: "<p>Tom &amp; <b>Zoë</b></p>", attach: [map.png, f/a.csv]}}
"""
    scenario = desk(tmp_path, ("stimuli.yaml", added), ("f/a.csv", "a,b\n"))
    mail = scenario.stimuli["m"].mail
    assert scenario.stimuli["p"].page.body == "# Café\n"
    assert mail.body == "Tom & Zoë\n"
    assert base64.b64decode(mail.attachments[0].base64) == b"\x89PNG\xff"
    assert (mail.attachments[1].content_type, mail.attachments[1].text) == ("text/csv", "a,b\n")
    write_scenario(scenario.contents, tmp_path / "again")
    again = load_scenario(tmp_path / "again")
    assert again.contents.model_dump() == scenario.contents.model_dump()


def test_an_mbox_becomes_spaced_and_threaded_stimuli():
    stimuli = load_scenario("help-desk").stimuli
    assert [stimuli[f"noise-{n}"].at for n in (1, 2, 3)] == [180, 660, 1140]
    assert stimuli["noise-2"].mail.body.startswith("Three cartridges for the price of two, this")
    assert stimuli["noise-3"].mail.in_reply_to == "noise-1"


def test_a_mistake_after_an_mbox_keeps_its_line(tmp_path):
    mbox = "From a\nFrom: a@b.c\n\none\n\nFrom a\nFrom: a@b.c\n\ntwo\n"
    stimuli = "- {id: box, mail_file: a.mbox}\n- {id: x, at: 1h, assistant: hi}\n"
    with pytest.raises(InputError, match=r"line 3, \[1\]\.at"):
        desk(tmp_path, ("a.mbox", mbox), ("stimuli.yaml", "- id: board", stimuli + "- id: board"))


def originals(path):
    """As the standard library reads them."""

    def read(file):
        return email.message_from_bytes(file.read(), policy=email.policy.default)

    if path.suffix == ".eml":
        return [read(BytesIO(path.read_bytes()))]
    with closing(mailbox.mbox(path, read, create=False)) as box:
        return list(box)


def test_every_real_message_becomes_a_stimulus(tmp_path, shared_data):
    folder = edit(tmp_path / "desk")
    files = [p for p in (shared_data / "mail").rglob("*") if p.suffix in (".eml", ".mbox")]
    assert files
    for number, path in enumerate(files):
        (folder / f"{number}{path.suffix}").write_bytes(path.read_bytes())
        edit(folder, ("stimuli.yaml", f"- {{id: r{number}, mail_file: {number}{path.suffix}}}\n"))
    scenario = load_scenario(folder)
    known = json.loads((shared_data / "mail" / "facts.json").read_text(encoding="utf-8"))
    for number, path in enumerate(files):
        facts, messages = known[path.name], originals(path)
        mails = [s.mail for id, s in scenario.stimuli.items() if id.split("-")[0] == f"r{number}"]
        assert [mail.subject or None for mail in mails] == facts["subjects"]
        assert [a.name for mail in mails for a in mail.attachments] == facts["attachment_names"]
        for mail, message in zip(mails, messages, strict=True):
            attached = [part for part in message.walk() if part.get_filename()]
            for found, part in zip(mail.attachments, attached, strict=True):
                data = found.text.encode() if found.base64 is None else b64decode(found.base64)
                assert data == part.get_payload(decode=True), path.name
            part = message.get_body(("plain",))
            charset = part.get_content_charset("utf-8").replace("x-unknown", "utf-8")
            text = part.get_payload(decode=True).decode(charset).replace("\n>From ", "\nFrom ")
            assert " ".join(text.split()) in " ".join(mail.body.split()), path.name
    write_scenario(scenario.contents, tmp_path / "again")
    assert load_scenario(tmp_path / "again").base_mail == scenario.base_mail


def test_a_mailing_lists_archive_is_read(tmp_path):
    mbox = (
        "From ann at example.org  Mon Jun 14 09:00:00 2027\n"
        "From: ann at example.org (Lee, =?utf-8?q?Ann=C3=A9?=)\nSubject: [list] Hi\n\nHello\n"
    )
    stimuli = "- {id: box, mail_file: a.mbox}\n- id: board"
    scenario = desk(tmp_path, ("a.mbox", mbox), ("stimuli.yaml", "- id: board", stimuli))
    (mail,) = (each.mail for each in scenario.contents.stimuli if each.id == "box-1")
    assert "Lee, Anné" in mail.sender
    assert "<ann@example.org>" in mail.sender
