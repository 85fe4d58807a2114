import smtplib

import pytest
from imapclient.exceptions import IMAPClientError

from harness.mail import limits
from tests import tiny
from tests.harness.mail.desks import Desk, letter
from tests.served import eventually


def test_a_retry_and_a_copy_in_sent_count_once(desk):
    message = letter(Message_ID="<one@laptop.example>")
    for _ in range(2):
        desk.smtp().send_message(message)
    imap = desk.imap(folder=None)
    assert b" 1] done" in imap.append("Sent", message.as_bytes())
    assert desk.subjects("sent") == ["Hello"]
    desk.smtp().send_message(letter(Message_ID="<two@laptop.example>"))
    assert desk.subjects("sent") == ["Hello", "Hello"]
    for folder, added in [("Sent", letter("Never sent")), ("INBOX", letter("Never received"))]:
        with pytest.raises(IMAPClientError, match="CANNOT"):
            imap.append(folder, added.as_bytes())


@pytest.mark.parametrize("paragraphs", [1, 2000])
def test_mail_that_is_only_html_reads_back_as_its_text_however_long(desk, paragraphs):
    html, text = "<p>Tea &amp; cake</p>" * paragraphs, "Tea & cake\n" * paragraphs
    message = letter()
    message.set_content(html, subtype="html")
    desk.smtp().send_message(message)
    desk.api("POST", "/mail", json={"to": tiny.BOSS, "html": html})
    sent = desk.api("GET", "/mail", params={"folder": "sent"})["items"]
    assert [desk.api("GET", f"/mail/{item['id']}")["body"] for item in sent] == [text, text]
    imap = desk.imap("Sent")
    assert len(imap.search(["BODY", "Tea & cake"])) == 2


def test_an_empty_message_and_the_command_that_follows_it_at_once_are_both_taken(desk):
    smtp = desk.smtp()
    smtp.mail("you@example.org")
    smtp.rcpt(tiny.BOSS)
    assert smtp.docmd("DATA")[0] == 354
    smtp.send(b".\r\nQUIT\r\n")
    assert [smtp.getreply()[0], smtp.getreply()[0]] == [250, 221]


def test_a_reply_keeps_its_thread_text_attachment_and_blind_copy(desk):
    imap = desk.imap()
    parent = imap.fetch([2], ["ENVELOPE"])[2][b"ENVELOPE"].message_id.decode()
    message = letter("Re: Säle", "Größer.\n.\n", In_Reply_To=parent, Bcc="al@office.example")
    message.add_attachment(b"\0\xff", "application", "pdf", filename="é.pdf")
    desk.smtp().send_message(message)
    sent = desk.api("GET", "/mail/m4")
    assert (sent["thread"], sent["subject"], sent["body"]) == ("m1", "Re: Säle", "Größer.\n.\n")
    assert (sent["to"], sent["cc"]) == ([tiny.BOSS], ["al@office.example"])
    assert sent["attachments"] == [
        {"name": "é.pdf", "content_type": "application/pdf", "base64": "AP8="}
    ]


def test_mail_for_the_outside_bounces_in_the_sender_s_thread(desk):
    desk.smtp().send_message(letter(To="someone@elsewhere.example", Message_ID="<out@laptop>"))
    eventually(lambda: desk.subjects("inbox")[0] == "Undeliverable: Hello")
    assert desk.imap().fetch([4], ["ENVELOPE"])[4][b"ENVELOPE"].in_reply_to == b"<out@laptop>"


def test_nothing_is_taken_without_a_login_a_session_or_the_right_to_act(server):
    desk = Desk(server, "TC1", start=False)
    anonymous = smtplib.SMTP("127.0.0.1", desk.port("smtp"), "localhost")
    with pytest.raises(smtplib.SMTPRecipientsRefused, match="log in first"):
        anonymous.send_message(letter())
    with pytest.raises(smtplib.SMTPAuthenticationError):
        desk.smtp(token="wrong")
    with pytest.raises(smtplib.SMTPDataError, match=r"451.*no session"):
        desk.smtp().send_message(letter())
    desk.session("start")
    with pytest.raises(smtplib.SMTPDataError, match=r"554.*may propose"):
        desk.smtp(desk.enrolled["assistant_token"]).send_message(letter())
    with pytest.raises(smtplib.SMTPSenderRefused, match="552"):
        desk.smtp().sendmail("a@b", [tiny.BOSS], b"x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(smtplib.SMTPDataError, match=r"554.*body"):
        desk.smtp().send_message(letter(body="Too long a text.\n" * 60_000))
    assert desk.subjects("sent") == []
