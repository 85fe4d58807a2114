"""The limits of REST, MCP, IMAP and SMTP, and on rates, at a real server."""

import base64
import json
import re
import smtplib
import socket
from contextlib import ExitStack
from itertools import takewhile

import pytest

from harness.study.folder import create_study
from tests import tiny
from tests.harness.mail.desks import Desk, letter
from tests.limits.caps import cap_server, resource
from tests.served import Served, eventually

MIB = 2**20
MCP = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    scenario = tiny.written(folder / "tiny", timed_at=500)
    create_study(folder / "study", scenario, training=None, cohort_size=1).close()
    with Served(folder / "study") as served:
        cap_server(served.process.pid)
        yield served


@pytest.fixture
def desk(server):
    return Desk(server)


@pytest.fixture
def client(desk):
    with desk.server.client(desk.token) as client:
        yield client


def mail(**fields):
    return json.dumps({"to": tiny.BOSS} | fields)


def many_fields():
    return "{" + ",".join(f'"{n}":0' for n in range(2_500_000)) + "}"


REQUESTS = {
    "size": ("/mail", lambda: mail(body="x" * 32 * 2**20), "32 MB"),
    "body": ("/mail", lambda: mail(body="x" * 1_000_001), "1000000"),
    "recipients": ("/mail", lambda: mail(to=["a"] * 501), "500"),
    "attachments": ("/mail", lambda: mail(attachments=[{"name": "a"}] * 51), "50"),
    "field": ("/forms/order", lambda: json.dumps({"values": {"text": "x" * 100_001}}), "100,000"),
    "nesting": ("/mail", lambda: '{"to":' + "[" * 10**5, "JSON"),
    "unknown fields": ("/mail", many_fields, "values"),
    "unknown inner fields": ("/mail", lambda: f'{{"attachments":[{many_fields()}]}}', "values"),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request(client, name):
    path, body, naming = REQUESTS[name]
    response = client.post(path, content=body())
    assert (response.status_code in (413, 422), naming in response.text) == (True, True)
    assert client.get("/mail?folder=sent").json()["items"] == []


def test_commas_and_quotes_in_text_are_not_values(client):
    assert client.post("/mail", content=mail(body='\\",[' * 250_000)).status_code == 200


def test_a_key_and_a_wait(client):
    assert (
        "200" in client.post("/mail", content=mail(), headers={"Idempotency-Key": "k" * 201}).text
    )
    assert "300" in client.get("/status", params={"wait": 301}).text


def tool(client, arguments, key="k"):
    meta = json.dumps({"radar-harness/idempotency-key": key})
    call = f'{{"name":"send_mail","arguments":{arguments},"_meta":{meta}}}'
    body = f'{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{call}}}'
    return client.post(client.base_url.join("/mcp"), content=body, headers=MCP)


@pytest.mark.parametrize("name", ["size", "body", "recipients", "attachments", "unknown fields"])
def test_a_tool_call(client, name):
    _, arguments, naming = REQUESTS[name]
    assert naming in tool(client, arguments()).text
    assert client.get("/mail?folder=sent").json()["items"] == []


def test_a_tool_call_s_key_and_nesting(client):
    assert "200" in tool(client, mail(), "k" * 201).text
    assert tool(client, "[" * 10**5).status_code == 400


def test_the_largest_call_is_taken_and_can_be_fetched_fifty_times_at_once(desk, client):
    data = bytes(range(256)) * (MIB * 3 // 4 // 256 * 31)
    attached = {"name": "a", "content_type": "a/b", "base64": base64.b64encode(data).decode()}
    assert "m2" in tool(client, mail(attachments=[attached])).text
    imap = desk.imap("Sent")
    whole = imap.fetch([1], ["RFC822"])[1][b"RFC822"]
    assert base64.b64decode(whole.split(b"\r\n\r\n")[-2]) == data
    # Over 2 GB, which the server must not gather before it sends.
    imap.socket().sendall(b"a FETCH 1 (%s)\r\n" % b" ".join([b"RFC822"] * 50))
    assert imap.socket().recv(100).startswith(b"* 1 FETCH (")
    imap.shutdown()


@pytest.mark.parametrize(("tags", "shown"), [(700, True), (50_000, False)])
def test_html_that_multiplies_is_shown_only_if_short(desk, client, tags, shown):
    html = f"<p>{''.join(f'<b a={n}>' for n in range(tags))}</p>" + "<p>x" * tags
    client.post("/mail", content=mail(body="Plain.", html=html)).raise_for_status()
    view = client.get(client.base_url.join("/workstation/views/mail/m2")).json()
    whole = desk.imap("Sent").fetch([1], ["RFC822"])[1][b"RFC822"]
    assert (bool(view["html"]), b"text/html" in whole, view["body"]) == (shown, shown, "Plain.")
    assert desk.events("mail_sent")[0].data["html"] == html


def sized(size):
    """A message of exactly so many bytes, whose attachment has dots to double on the way."""
    head = b"Subject: Large\r\nContent-Type: text/plain; name=a.txt\r\n\r\n.\r\n"
    return (head + b".%s\r\n" % (b"x" * 97) * (size // 100))[: size - 3] + b"x\r\n"


MESSAGES = {
    "size": (lambda: sized(10 * MIB + 1), "552.*10 MiB"),
    "lines": (lambda: b"\r\n" * 500_001, "554.*500,000 lines"),
    "text": (lambda: b"\r\n" + b"x" * 1_000_001, "554.*1000000"),
    "parts": (lambda: mixed(1000), "554.*1,000 parts"),
    "attachments": (lambda: mixed(51), "554.*50"),
}


def mixed(count):
    head = b"Content-Type: multipart/mixed; boundary=b\r\n\r\n"
    return head + b"--b\r\nContent-Type: a/b\r\n\r\n" * count


def hand_in(smtp, message):
    """Without declaring its size, which would have it refused unseen."""
    smtp.mail("you@example.org")
    smtp.rcpt(tiny.BOSS)
    return "{} {}".format(*smtp.data(message))


@pytest.mark.parametrize("name", MESSAGES)
def test_a_message_is_refused_and_the_next_is_taken(desk, name):
    (message, naming), smtp = MESSAGES[name], desk.smtp()
    assert re.match(naming, hand_in(smtp, message()))
    smtp.send_message(letter())
    assert desk.subjects("sent") == ["Hello"]


def test_messages_at_the_limits(desk):
    smtp = desk.smtp()
    # A dot that is doubled on the way counts twice.
    largest = sized(10 * MIB - 104_000)
    assert [hand_in(smtp, one)[:3] for one in (largest, mixed(50))] == ["250", "250"]
    assert (
        desk.api("GET", "/mail/m2")["attachments"][0]["text"].encode()
        == largest.partition(b"\r\n\r\n")[2]
    )
    imap = desk.imap("Sent")
    assert b" 1] done" in imap.append("Sent", sized(10 * MIB))
    assert imap.search(["TEXT", "large"] * 199) == [1]
    with pytest.raises(imap.Error, match="200 keys"):
        imap.search(["TEXT", "large"] * 201)
    with pytest.raises(imap.Error, match="50 items"):
        imap.fetch([1], ["RFC822"] * 51)
    to = [f"{n}@x.example" for n in range(501)]
    assert b"500 recipients" in smtp.sendmail("you@example.org", to, b"Subject: All\r\n")[to[-1]][1]
    smtp.mail("you@example.org"), smtp.rcpt(tiny.BOSS), smtp.docmd("DATA")
    assert smtp.docmd(".")[0] == 250


def test_smtp_logins(desk):
    smtp = smtplib.SMTP("127.0.0.1", desk.port("smtp"), "localhost")
    smtp.ehlo()
    wrong = "PLAIN " + base64.b64encode(b"\0x\0y").decode()
    assert [smtp.docmd("AUTH", wrong)[0] for _ in range(4)] == [535, 535, 535, 421]
    held = [desk.smtp() for _ in range(20)]
    with pytest.raises(smtplib.SMTPAuthenticationError, match=r"454.*20 connections"):
        desk.smtp()
    held.pop().quit()
    assert desk.smtp().noop()[0] == 250


@pytest.mark.parametrize("door", ["imap", "smtp"])
def test_connections(tmp_path, door):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if hard < 4096:
        pytest.skip("too few files may be open")
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    create_study(tmp_path / "study", tiny.written(tmp_path / "tiny"), training=None).close()
    with Served(tmp_path / "study") as server, ExitStack() as held:
        cap_server(server.process.pid)
        address = "127.0.0.1", Desk(server).port(door)
        greetings = [
            held.enter_context(socket.create_connection(address, 60)).recv(200) for _ in range(2001)
        ]
    assert [b"too many connections" in one for one in greetings] == [False] * 2000 + [True]


def test_wrong_tokens_lock_nobody_else_out(desk, client):
    with desk.server.client("wrong") as guesser:
        # The minute may turn once on the way.
        answers = takewhile(
            lambda r: r.status_code == 401, (guesser.get("/status") for _ in range(1300))
        )
        assert 600 <= len(list(answers)) <= 1200
        assert "too many wrong tokens" in guesser.get("/status").text
    assert client.get("/status").status_code == 200


def test_a_token_over_its_rate_is_told_to_retry_at_every_door(server, desk, client):
    smtp, imap, other = desk.smtp(), desk.imap(), Desk(server)
    server.staff("configure", settings={"rate_limit": 20})

    def hurried(step):
        while client.get("/status").status_code != 429:
            pass
        try:
            return str(step())
        except imap.Error as error:
            return str(error)

    for step, expected in [
        (lambda: client.post("/mail", content=mail()).headers, "'retry-after': '1'"),
        (lambda: tool(client, mail()).text, "20 requests a second"),
        (lambda: hand_in(smtp, b"Subject: Again\r\n"), "451 b'4.3.2 a token may make 20"),
        (imap.search, "[LIMIT] a token may make 20"),
    ]:
        # The second may turn between the two.
        eventually(lambda step=step, expected=expected: expected in hurried(step))
    assert other.subjects("sent") == []
    server.staff("configure", settings={"rate_limit": 50_000})
    assert imap.search() == [1]
