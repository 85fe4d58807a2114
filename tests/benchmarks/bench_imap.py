"""Each IMAP command over TLS, on the flagship's mailbox and on one of 5,000 messages."""

import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

from harness.study.folder import FLAGSHIP, create_study
from scenarios.format.folder import find_scenario, load_scenario, write_scenario
from scenarios.format.models import Stimulus
from tests.harness.mail.desks import Desk, letter
from tests.served import Served

LARGE = 5000
REPEATS = 7
HEADERS = "BODY.PEEK[HEADER.FIELDS (From To Cc Subject Date Message-ID References)]"


def enlarged(folder):
    """The flagship, with its own mail repeated as base mail until the inbox holds LARGE."""
    scenario = load_scenario(find_scenario(FLAGSHIP))
    contents = scenario.contents
    fresh = {"in_reply_to": None, "folder": "inbox"}
    mails = [s.mail.model_copy(update=fresh) for s in contents.stimuli if s.mail]
    missing = LARGE - sum(message.folder == "inbox" for message in scenario.base_mail)
    more = [
        Stimulus(id=f"filler-{n}", role="noise", mail=mail)
        for n, mail in enumerate(islice(cycle(mails), missing))
    ]
    write_scenario(contents.model_copy(update={"stimuli": (*contents.stimuli, *more)}), folder)
    return folder


def timed(command):
    start = time.perf_counter()
    command()
    return (time.perf_counter() - start) * 1000


def measure(folder, scenario):
    """Milliseconds, first and median. The client's own parsing is left out."""
    create_study(folder, scenario, training=None).close()
    with Served(folder) as server:
        desk = Desk(server)
        client, smtp = desk.imap(folder=None), desk.smtp()
        connection, uids, ids = client.socket(), count(1), count()
        sent = letter(Message_ID="<0@bench>").as_bytes()

        def say(command):
            connection.sendall(b"a " + command.encode() + b"\r\n")
            tail = b""
            while not (tail.endswith(b"\r\n") and (last := tail.split(b"\r\n")[-2])[:2] == b"a "):
                tail = (tail + connection.recv(2**20))[-200:]
            assert last.startswith(b"a OK"), last

        def expunge():
            say(f"UID STORE {next(uids)} +FLAGS (\\Deleted)")
            say("EXPUNGE")

        def idle_then_done():
            say("IDLE\r\nDONE")

        commands = {
            "SELECT": "SELECT INBOX",
            "LIST": 'LIST "" *',
            "STATUS": "STATUS INBOX (MESSAGES UNSEEN UIDNEXT)",
            "NOOP": "NOOP",
            "IDLE, DONE": idle_then_done,
            "FETCH one body": "UID FETCH 5 BODY.PEEK[]",
            "FETCH 20 envelopes": "FETCH 1:20 (ENVELOPE BODYSTRUCTURE)",
            "STORE one \\Seen": lambda: say(f"UID STORE {next(uids)} +FLAGS (\\Seen)"),
            "MOVE one": lambda: say(f"UID MOVE {next(uids)} Archive"),
            "STORE, EXPUNGE one": expunge,
            "SMTP send": lambda: smtp.send_message(letter(Message_ID=f"<{next(ids)}@bench>")),
            "APPEND to Sent": f"APPEND Sent {{{len(sent)}+}}\r\n{sent.decode()}",
            "SEARCH UNSEEN": "UID SEARCH UNSEEN",
            "SEARCH TEXT": "UID SEARCH TEXT projector",
            "FETCH all flags": "UID FETCH 1:* FLAGS",
            "FETCH all headers": f"UID FETCH 1:* (RFC822.SIZE {HEADERS})",
            "FETCH all envelopes": "UID FETCH 1:* (ENVELOPE BODYSTRUCTURE)",
            "FETCH all bodies": "UID FETCH 1:* BODY.PEEK[]",
            "STORE all \\Seen": "UID STORE 1:* +FLAGS.SILENT (\\Seen)",
        }
        size = len(desk.api("GET", "/mail?limit=10000")["items"])
        figures = {}
        for name, command in commands.items():
            run = command if callable(command) else lambda command=command: say(command)
            times = [timed(run) for _ in range(REPEATS)]
            figures[name] = times[0], median(times)
        return size, figures


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        few, small = measure(folder / "small", FLAGSHIP)
        many, large = measure(folder / "large", enlarged(folder / "scenario"))
    print(f"{'ms':20}{f'{few} messages':>20}{f'{many:,} messages':>20}")
    print(f"{'':20}{'first':>10}{'median':>10}{'first':>10}{'median':>10}{'ratio':>8}")
    for name in small:
        cells = "".join(f"{ms:10.2f}" for ms in (*small[name], *large[name]))
        print(f"{name:20}{cells}{large[name][1] / small[name][1]:8.1f}")


if __name__ == "__main__":
    main()
