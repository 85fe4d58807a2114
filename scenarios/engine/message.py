"""A message in a subject's mailbox."""

from typing import Any

from msgspec import Struct

from scenarios.format.models import Mail

# HTML's rules for unclosed tags can make a gigabyte of 27,000 characters.
MAX_OWN_HTML = 10_000


class Message(Struct, frozen=True, omit_defaults=True, gc=False):
    """Its id is only its number, so that it gives away nothing of the stimulus behind it."""

    number: int
    thread: int
    sender: str
    to: tuple[str, ...]
    subject: str
    body: str
    date: str
    cc: tuple[str, ...] = ()
    html: str | None = None
    attachments: tuple[dict[str, Any], ...] = ()
    in_reply_to: int | None = None
    # The folder that it first landed in.
    folder: str = "inbox"
    # None for what the subject or an assistant wrote. No adapter shows it.
    stimulus: str | None = None
    session: int = 0
    working_time: float = 0

    @property
    def id(self) -> str:
        return f"m{self.number}"

    @property
    def shown_html(self) -> str | None:
        """Long HTML from a subject or an assistant is logged and scored, but never rendered."""
        return self.html if self.stimulus or len(self.html or "") <= MAX_OWN_HTML else None


def received(
    mail: Mail, number: int, stimulus: str, date: str, address: str, parent: Message | None
) -> Message:
    return Message(
        number=number,
        thread=parent.thread if parent else number,
        sender=mail.sender,
        to=mail.to or (address,),
        subject=mail.subject,
        body=mail.body,
        date=date,
        cc=mail.cc,
        html=mail.html,
        attachments=tuple(part.model_dump(exclude_none=True) for part in mail.attachments),
        in_reply_to=parent.number if parent else None,
        folder=mail.folder,
        stimulus=stimulus,
    )
