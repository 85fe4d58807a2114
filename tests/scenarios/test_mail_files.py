import json
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from scenarios.format.mail_files import Address, AttachedFile, parse_mail, read_mail_file


def test_real_mail_gives_its_facts(shared_data):
    folder = shared_data / "mail"
    for name, facts in json.loads((folder / "facts.json").read_text(encoding="utf-8")).items():
        mails = read_mail_file(folder / name)
        assert [mail.subject or None for mail in mails] == facts["subjects"], name
        assert [a.name for mail in mails for a in mail.attachments] == facts["attachment_names"]
        assert sum(mail.date is None for mail in mails) == facts["messages_without_usable_date"]
        assert all(mail.text.strip() and "\ufffd" not in mail.text for mail in mails), name


def test_a_message_with_everything():
    message = EmailMessage()
    message["From"] = "Zoë Ng <zoe@a.test>"
    message["To"] = 'Chairs: a@a.test, "Li, Bo" <b@a.test>;'
    message["Cc"] = "c@a.test"
    message["Subject"] = "Café " * 20 + "🎉"
    message["Date"] = "Mon, 14 Jun 2027 09:00:00 +0200"
    message["Message-ID"], message["In-Reply-To"] = "<2@a.test>", "<1@a.test>"
    message.set_content("Grüße\n", charset="latin-1")
    message.add_alternative("<p>Grüße</p>\n", subtype="html")
    message.add_attachment(b"\0\1", "application", "pdf", filename="../plän.pdf")
    mail = parse_mail(message.as_bytes())
    assert mail.sender == Address("zoe@a.test", "Zoë Ng")
    assert mail.to == (Address("a@a.test"), Address("b@a.test", "Li, Bo"))
    assert mail.cc == (Address("c@a.test"),)
    assert mail.subject == "Café " * 20 + "🎉"
    assert (mail.text, mail.html) == ("Grüße\n", "<p>Grüße</p>\n")
    assert mail.attachments == (AttachedFile("plän.pdf", "application/pdf", b"\0\1"),)
    assert mail.date == datetime(2027, 6, 14, 7, tzinfo=UTC)
    assert (mail.message_id, mail.in_reply_to) == ("2@a.test", "1@a.test")


def test_a_forwarded_message_is_one_attachment():
    inner, outer = EmailMessage(), EmailMessage()
    inner["Subject"] = "Inner"
    inner.add_attachment("x", filename="x.txt")
    outer.set_content("See below\n")
    outer.add_attachment(inner)
    mail = parse_mail(outer.as_bytes())
    assert mail.text == "See below\n"
    assert [parse_mail(one.data).subject for one in mail.attachments] == ["Inner"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_mbox_with_raw_utf8_no_date_and_an_unknown_charset(tmp_path, newline):
    text = (
        "From jürgen@a.test Mon Jun 14 09:00:00 2027\nFrom: Jürgen <jürgen@a.test>\n"
        "Content-Type: text/plain; charset=unknown-8bit\n\n>From München\n\nFrom here\non\n\n"
        "From b@a.test\nSubject: Two\nDate: soon\n\nBye\n"
    )
    (tmp_path / "a.mbox").write_bytes(text.replace("\n", newline).encode())
    first, second = read_mail_file(tmp_path / "a.mbox")
    assert first.sender == Address("jürgen@a.test", "Jürgen")
    assert (first.subject, first.text) == ("", "From München\n\nFrom here\non\n")
    assert (second.subject, second.date, second.text) == ("Two", None, "Bye\n")


@pytest.mark.parametrize("to", [b"a@a.test; b@a.test", b"Doe, Jo <a@a.test>,\n b@a.test"])
def test_recipients_as_people_type_them(to):
    assert [one.address for one in parse_mail(b"To: " + to).to] == ["a@a.test", "b@a.test"]


def test_html_alone_gives_text_with_its_quoting():
    html = b"<style>p{}</style><p>&lt;answer&gt;4<b>2</b></p><blockquote>old<br>text</blockquote>"
    assert parse_mail(b"Content-Type: text/html\n\n" + html).text == "<answer>42\n> old\n> text\n"


def test_a_multipart_whose_boundary_never_comes_is_text():
    assert parse_mail(b"Content-Type: multipart/mixed; boundary=x\n\nHello").text == "Hello"


def test_wrapped_lines_are_joined():
    data = b"Content-Type: text/plain; format=flowed\n\nOne \ntwo\n> a \n> b\n-- \nJo"
    assert parse_mail(data).text == "One two\n> a b\n-- \nJo"


def test_what_is_not_mail_or_is_past_a_limit_is_refused(tmp_path):
    (tmp_path / "a.eml").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(InputError, match="mail headers"):
        read_mail_file(tmp_path / "a.eml")
    part = b"Content-Type: multipart/mixed; boundary=%d.\n\n--%d.\n"
    with pytest.raises(InputError, match="nested"):
        parse_mail(b"".join(part % (n, n) for n in range(60)))
    with pytest.raises(InputError, match="header is over"):
        parse_mail(b"To: " + b"a@a.test, " * 10_000)


HEADERS = ["To", "From", "Date", "Subject", "Message-ID", "Content-Type", "Content-Disposition"]
PIECES = [*'<>@,;:"(\\[*= aü', "=?utf-8?q?=0A?=", "multipart/mixed", "text/plain;charset=", "name"]


@given(st.dictionaries(st.sampled_from(HEADERS), st.lists(st.sampled_from(PIECES)), min_size=1))
def test_no_malformed_header_loses_the_message(headers):
    lines = "".join(f"{name}: {''.join(pieces)}\n" for name, pieces in headers.items())
    mail = parse_mail(f"{lines}\nHello!".encode())
    assert mail.text == "Hello!" or mail.attachments[0].data == b"Hello!"


def test_an_mbox_with_old_mac_line_ends_is_read(tmp_path):
    (path := tmp_path / "a.mbox").write_bytes(b"From a\rSubject: One\r\rHi\r\r" * 2)
    assert [(mail.subject, mail.text) for mail in read_mail_file(path)] == [("One", "Hi\n")] * 2


@pytest.mark.parametrize("coded", [b"base64 \n\nY2Fmw6k=", b"quoted-printable\t\n\ncaf=C3=A9"])
def test_a_space_may_follow_the_transfer_encoding(coded):
    assert parse_mail(b"Content-Transfer-Encoding: " + coded).text == "café"
