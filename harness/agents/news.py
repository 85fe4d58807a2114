"""What has happened since a caller last asked, as far as their tools let them see."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from msgspec import Struct

from scenarios.engine.actions.assistant import (
    CHAT,
    OPEN,
    PROPOSAL,
    Proposal,
    Said,
    is_overtaken,
    proposal_of,
    said_of,
)
from scenarios.engine.actions.mail import MailSummary, summary
from scenarios.engine.actions.web import PageLink
from scenarios.engine.refusals import Refused
from scenarios.engine.views import View


class News(Struct, frozen=True):
    """True if it holds anything. The first news has all the mail and pages, oldest first."""

    # Give this back to hear only of what comes later.
    cursor: str
    # waiting, running, paused or finished.
    phase: str = "running"
    # 0 is training.
    session: int | None = None
    # Seconds since the session began, and until it ends.
    time: float = 0
    left: float = 0
    mail: list[MailSummary] = []
    # New, or changed.
    pages: list[PageLink] = []
    # Messages to the assistant alone, and at first a case's request.
    notices: list[str] = []
    # What the other one said.
    chat: list[Said] = []
    # For an assistant, those that the subject has settled. For a subject, those just made.
    proposals: list[Proposal] = []
    # For an assistant, its open proposals that may be out of date: a record that they name has
    # changed, or their mail has been answered. Each is told once.
    overtaken: list[str] = []

    def __bool__(self) -> bool:
        return any((self.mail, self.pages, self.notices, self.chat, self.proposals, self.overtaken))


class Cursor(NamedTuple):
    # The period with its last bit flipped, as cursors from before there were periods have it.
    run: int
    position: int = -1
    mail: int = 0
    notices: int = 0
    chat: int = 0
    # One bit for each proposal that needs no more telling, since they are settled in any order.
    proposals: int = 0
    overtaken: int = 0

    def __str__(self) -> str:
        return ".".join(map("{:x}".format, self))


def _read(text: str, run: int) -> Cursor:
    try:
        cursor = Cursor(*map(int, text.split("."), repeat(16))) if text else None
        if cursor and min(cursor) < 0:
            raise ValueError
    except (TypeError, ValueError):
        raise Refused("cursor: give the one from the last news, or leave it out") from None
    # One from another run means nothing in this one.
    return cursor if cursor and cursor.run == run else Cursor(run)


def _bits(number: int) -> Iterator[int]:
    while lowest := number & -number:
        yield lowest
        number ^= lowest


def news_since(
    view: View, text: str, session: int, time: float, left: float, period: int = 1
) -> News:
    actor, mailbox, last = view.actor, view.mailbox, _read(text, period ^ 1)
    if last.position == view.position:
        return News(text, "running", session, time, left)
    count, mail, links, chat, proposals = len(mailbox), [], [], [], []
    if "mail" in actor.tools:
        arrived = map(mailbox.__getitem__, range(last.mail + 1, count + 1))
        mail = [summary(mailbox, m) for m in arrived if m.stimulus and m.folder != "sent"]
    if "web" in actor.tools:
        changed = (each.page for each in view.pages.values() if each.position > last.position)
        links = [PageLink(page.id, page.title, page.site) for page in changed]
    notices = list(view.notices[last.notices :])
    notices += [f"The request: {view.request}"] if view.request and last.position < 0 else []
    lines, told, stale = 0, last.proposals, dict[int, str]()
    if "assistant" in actor.tools:
        said, made = view.known.of(CHAT), view.known.of(PROPOSAL)
        chat = [said_of(line) for line in said[last.chat :] if line.author != actor.role]
        lines = len(said)
        wanted = (OPEN,) if actor.role == "subject" else ("accepted", "edited", "rejected")
        for bit in _bits(~told & (1 << len(made)) - 1):
            proposal = made[bit.bit_length() - 1]
            if proposal.status in wanted:
                proposals.append(proposal_of(proposal))
            elif proposal.status == OPEN:
                if not last.overtaken & bit and is_overtaken(proposal, view):
                    stale[bit] = proposal.id
                continue
            told |= bit
    heard = count, len(view.notices), lines, told, last.overtaken | sum(stale)
    now = str(Cursor(last.run, view.position, *heard))
    found = mail, links, notices, chat, proposals, list(stale.values())
    return News(now, "running", session, time, left, *found)
