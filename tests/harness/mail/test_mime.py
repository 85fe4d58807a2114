from email import message_from_bytes, policy

from hypothesis import given
from hypothesis import strategies as st

from harness.mail.mime import write_letter
from scenarios.engine.message import Message

TRICKY = st.sampled_from(["\r\nBcc: x@y", "\n--=_mixed\n", "=?utf-8?q?a?=", "x" * 1200, " \n", '"'])
TEXT = st.lists(st.text(max_size=20) | TRICKY, max_size=4).map("".join)


@given(subject=TEXT, name=TEXT, address=TEXT, body=TEXT, file=TEXT)
def test_any_text_stays_in_its_place(subject, name, address, body, file):
    attachment = {"name": file[:255] or "x", "content_type": "text/plain", "text": body}
    sender, date = f"{name[:80]} <a@b.example>", "2027-06-07T09:00:00"
    message = Message(1, 1, sender, (address[:80],), subject, body, date, attachments=(attachment,))
    letter = write_letter(message, "id@x", [])
    raw = letter.whole
    assert raw.isascii()
    assert b"\n" not in raw.replace(b"\r\n", b"")
    parsed = message_from_bytes(raw, policy=policy.default)
    names = ["Date", "From", "To", "Subject", "Message-ID", "MIME-Version", "Content-Type"]
    assert parsed.keys() == [n for n in names if subject or n != "Subject"]
    assert parsed.get("subject", "").split() == subject.split()
    text, attached = parsed.iter_parts()
    assert text.get_content().rstrip("\r\n").splitlines() == body.rstrip("\r\n").splitlines()
    assert attached.get_payload(decode=True) == body.encode()
