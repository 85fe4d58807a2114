"""IMAP, through clients that others wrote."""

import smtplib
import socket
from datetime import date
from email import message_from_bytes, policy

import pytest
from imapclient import DELETED, FLAGGED, SEEN, IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from harness.mail import limits
from tests.harness.mail.desks import Desk, letter


def fetched(imap, uid, item):
    (value,) = (v for k, v in imap.fetch(uid, [item])[uid].items() if k != b"SEQ")
    return value


def test_a_message_arrives_whole_and_safe(desk):
    imap = desk.imap()
    raw = fetched(imap, 2, "BODY.PEEK[]")
    message = message_from_bytes(raw, policy=policy.default)
    assert raw.isascii()
    assert not any(part.defects for part in message.walk())
    assert message["subject"] == "Größe der Säle"
    assert message["from"].addresses[0].display_name == "Müller, Zoë"
    assert [a.display_name for a in message["cc"].addresses] == ["Doe, Jo", ""]
    assert message.get_body(["plain"]).get_content() == "Grüße aus Köln.\r\n.\r\nEnd.\r\n"
    assert message.get_body(["html"]).get_content().strip() == "<p>Hi</p>"
    attached = {part.get_filename(): part.get_content() for part in message.iter_attachments()}
    assert attached == {"Säle.csv": "a,b\n", "plan.bin": bytes(range(256))}
    assert b"crisis" not in raw
    assert b"welcome" not in raw
    assert fetched(imap, 2, "RFC822.SIZE") == len(raw)
    envelope = fetched(imap, 2, "ENVELOPE")
    assert envelope.in_reply_to == fetched(imap, 1, "ENVELOPE").message_id
    assert [(a.mailbox, a.host) for a in envelope.cc] == [
        (b"jo", b"office.example"),
        (b"al", b"office.example"),
    ]
    assert fetched(imap, 2, "INTERNALDATE").isoformat() == "2027-06-06T09:00:00"


def test_parts_match_the_structure(desk):
    imap = desk.imap()
    raw = fetched(imap, 2, "BODY.PEEK[]")
    parts = [p for p in message_from_bytes(raw).walk() if not p.is_multipart()]
    (alternative, *attached), subtype = fetched(imap, 2, "BODYSTRUCTURE")[:2]
    assert subtype == b"mixed"
    outlines = [*alternative[0], *attached]
    for path, part, outline in zip(["1.1", "1.2", "2", "3"], parts, outlines, strict=True):
        body = fetched(imap, 2, f"BODY.PEEK[{path}]")
        assert body == part.get_payload().encode()
        assert (b"/".join(outline[:2]).decode(), outline[6]) == (part.get_content_type(), len(body))
    assert fetched(imap, 2, "BODY.PEEK[HEADER]") + fetched(imap, 2, "BODY.PEEK[TEXT]") == raw
    assert fetched(imap, 2, "BODY.PEEK[]<10.20>") == raw[10:30]
    assert fetched(imap, 1, "BODY.PEEK[HEADER.FIELDS (subject)]") == b"Subject: Welcome\r\n\r\n"
    assert fetched(imap, 1, "BODY.PEEK[1]") == b"Text.\r\n"


def test_seen_is_opening_and_a_download_is_not(desk):
    imap = desk.imap()
    imap.fetch([1, 2, 3], ["BODY.PEEK[]", "RFC822.HEADER"])
    desk.imap(readonly=True).fetch([1], ["BODY[]"])
    assert desk.opened() == []
    assert imap.add_flags([3], [SEEN]) == {3: (SEEN,)}
    assert imap.fetch([1], ["BODY[]"])[1][b"FLAGS"] == (SEEN,)
    imap.remove_flags([3], [SEEN])
    imap.set_flags([3], [SEEN, FLAGGED, "$Junk"])
    assert desk.opened() == ["third", "welcome"]
    assert desk.api("GET", "/mail")["items"][0]["flags"] == ["flagged", "seen"]


@pytest.mark.parametrize("condition", ["TC1", "TC4"])
def test_an_assistant_s_reads_are_its_own(server, condition):
    desk = Desk(server, condition)
    assistant = desk.imap(token=desk.enrolled["assistant_token"])
    assistant.fetch([1], ["BODY[]"])
    assistant.add_flags([2], [SEEN])
    assert assistant.search("SEEN") == [1, 2]
    assert desk.imap().search("SEEN") == []
    assert desk.opened() == []
    if condition == "TC1":
        with pytest.raises(IMAPClientError, match="may propose"):
            assistant.move([1], "Trash")
    else:
        assistant.move([1], "Trash")
        assert desk.subjects("trash") == ["Welcome"]


def test_a_moved_message_gets_the_folder_s_next_uid(desk):
    imap = desk.imap()
    imap.move([3], "Archive")
    imap.move([1], "Archive")
    desk.api("PATCH", "/mail/m3", json={"folder": "inbox"})
    imap.noop()
    assert imap.search() == [2, 4]
    assert fetched(imap, 4, "ENVELOPE").subject == b"Third"
    status = imap.folder_status("Archive")
    assert (status[b"MESSAGES"], status[b"UIDNEXT"], status[b"UNSEEN"]) == (1, 3, 1)


def test_copy_then_delete_by_sequence_number_hits_no_other_message(desk):
    imap = desk.imap()
    imap.use_uid = False
    assert b" 1 1]" in imap.copy([1], "Archive")
    imap.delete_messages([1])
    imap.expunge()
    assert desk.subjects("inbox") == ["Third", "Größe der Säle"]
    assert desk.api("GET", "/mail?folder=archive")["items"][0]["flags"] == []


def test_expunging_only_hides(desk):
    imap = desk.imap()
    imap.add_flags([1, 3], [DELETED])
    imap.uid_expunge([3])
    assert imap.search() == [1, 2]
    imap.close_folder()
    assert desk.subjects("inbox") == ["Größe der Säle"]
    assert desk.api("GET", "/mail/m1")["subject"] == "Welcome"


def test_idle_tells_of_what_another_door_does(desk):
    imap = desk.imap()
    imap.idle()
    desk.api("GET", "/mail/m2")
    assert imap.idle_check(30) == [(2, b"FETCH", (b"UID", 2, b"FLAGS", (SEEN,)))]
    desk.api("PATCH", "/mail/m1", json={"folder": "trash"})
    assert imap.idle_check(30) == [(1, b"EXPUNGE")]
    imap.idle_done()


def test_quoted_strings_keep_their_backslashes_and_quotes(desk):
    imap = desk.imap()
    asked = ["c:\\rooms", "ends in \\", 'a \\"quote\\" (or {2})']
    for text in asked:
        assert imap.search(["BODY", text, "SUBJECT", ""]) == []
    logged = [event.data.get("query", "").strip() for event in desk.events("acted")]
    assert logged[-3:] == asked


def test_search(desk):
    imap = desk.imap()
    imap.add_flags([1], [FLAGGED])
    for keys, expected in [
        (["SUBJECT", "GRÖSSE"], [2]),
        (["BODY", "köln"], [2]),
        (["TEXT", "säle.csv"], [2]),
        (["OR", "FLAGGED", ["FROM", "boss", "NOT", "UID", "1:2"]], [1, 3]),
        (["CC", "jo@"], [2]),
        (["HEADER", "In-Reply-To", ""], [2]),
        (["ON", date(2027, 6, 6), "UNFLAGGED", "SMALLER", 600], [3]),
        (["SINCE", date(2027, 6, 7)], []),
        (["UID", "9:*"], [3]),
    ]:
        assert imap.search(keys, "UTF-8") == expected, keys
    assert {"query": "köln", "limit": 1} in [event.data for event in desk.events("acted")]


def test_outside_a_session_one_can_log_in_but_gets_no_mail(server):
    desk = Desk(server, start=False)
    imap = desk.imap(folder=None)
    assert [name for *_, name in imap.list_folders()] == ["INBOX", "Sent", "Archive", "Trash"]
    with pytest.raises(IMAPClientError, match="no session is running"):
        imap.select_folder("INBOX")
    desk.session("start")
    imap.select_folder("INBOX")
    desk.session("pause")
    with pytest.raises(IMAPClientError, match="paused"):
        imap.fetch([1], ["BODY.PEEK[]"])
    imap.idle()
    desk.session("resume")
    desk.api("POST", "/mail", json={"to": ["nobody@office.example"]})
    assert imap.idle_check(30) == [(4, b"EXISTS")]


def test_a_login_needs_the_subject_s_own_token_and_the_mail_tool(server, desk):
    without = Desk(server, "no-mail")
    for name, token, why in [
        (desk.id, "wrong", "token"),
        (without.id, desk.token, "user name"),
        ("command line", server.token, "subject's or an assistant's"),
        (without.id, without.token, "mail tool"),
    ]:
        with pytest.raises(LoginError, match=why):
            IMAPClient("127.0.0.1", desk.port("imap"), ssl=False).plain_login(name, token)
    imap = IMAPClient("127.0.0.1", desk.port("imap"), ssl=False)
    imap.plain_login(f"{desk.id.lower()}@example.org", desk.token)
    assert imap.select_folder("INBOX")[b"EXISTS"] == 3


def test_a_malformed_command_is_refused_and_the_connection_goes_on(desk):
    with desk.raw() as say:
        for command in [
            b"",
            b"a FROB",
            b"a UID NOOP",
            b"a FETCH",
            b"a FETCH 0 FLAGS",
            b"a FETCH 1 (FLAGS",
            b"a FETCH 1 FLAGS) (UID",
            b"a FETCH 1 ((FLAGS))",
            b"a FETCH 1 BODY[NOPE]",
            b"a FETCH 1 BODY[HEADER.FIELDS]",
            b"a STORE 1 FLAG (\\Seen)",
            b"a SEARCH",
            b"a SEARCH OR ALL",
            b"a SEARCH ON 31-Feb-2027",
            b"a SEARCH " + b"(" * 5000 + b")" * 5000,
            b"a SEARCH " + b"NOT " * (limits.SEARCH_KEYS + 1) + b"ALL",
            b"a SEARCH TEXT {%d}" % (limits.LITERAL_BYTES + 1),
            b"a APPEND Sent {%d}" % (limits.MESSAGE_BYTES + 1),
            b"a STATUS INBOX (SIZE\xff)",
        ]:
            assert say(command).split()[1] == b"BAD", command[:40]
        assert say(b"a SEARCH SUBJECT {5+}\r\nthird") == b"* SEARCH 3\r\na OK done\r\n"
        assert b"BYE [TOOBIG]" in say(b"a NOOP " + b"x" * limits.LINE_BYTES)
    assert desk.opened() == []


def test_connections_and_failed_logins_are_limited(desk):
    port = desk.port("imap")
    held = [IMAPClient("127.0.0.1", port, ssl=False) for _ in range(limits.CONNECTIONS_PER_LOGIN)]
    for imap in held:
        imap.login(desk.id, desk.token)
    with desk.raw(log_in=False) as say:
        log_in = f"a LOGIN {desk.id} {desk.token}".encode()
        assert b"a NO [LIMIT]" in say(log_in)
        held.pop().logout()
        assert b"a OK" in say(log_in)
    with socket.create_connection(("127.0.0.1", port), 60) as connection:
        connection.sendall(b"a LOGIN x y\r\n" * limits.FAILED_LOGINS)
        assert connection.makefile("rb").readlines()[-1].startswith(b"* BYE")


def test_replacing_a_token_ends_its_connections(desk):
    idling, smtp = desk.imap(), desk.smtp()
    with desk.raw() as say:
        idling.idle()
        (card,) = desk.server.staff("new_links", cohort=desk.enrolled["cohort"])
        assert b"AUTHENTICATIONFAILED" in say(b"a FETCH 1 BODY[]")
    with pytest.raises(smtplib.SMTPDataError, match="revoked"):
        smtp.send_message(letter())
    desk.token = card["token"]
    desk.api("POST", "/mail", json={"to": ["nobody@office.example"]})
    assert b"revoked" in idling.socket().recv(1000)


def test_a_command_sent_in_the_clear_behind_starttls_is_never_carried_out(desk):
    with desk.raw(log_in=False) as say:
        assert b"* BYE" in say(f"a STARTTLS\r\nb LOGIN {desk.id} {desk.token}".encode())
