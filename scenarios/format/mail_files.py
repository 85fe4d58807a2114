"""The one mail parser, for .eml and mbox files and for messages that arrive by SMTP."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from email import policy
from email.message import EmailMessage
from email.parser import BytesFeedParser
from email.utils import quote
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from ontology.files.errors import InputError
from ontology.files.text import read_bytes

MAX_FILE_BYTES = 500_000_000
MAX_DEPTH = 50
# The standard library's time to parse a header grows faster than the header.
MAX_HEADER_LENGTH = 64_000
MAX_HEADERS_LENGTH = 200_000
MAX_PARTS = 1000

# "From " parts messages only above a header, since not every program escapes it in a body.
_SEPARATOR = re.compile(rb"^From [^\n]*\n(?=>?[!-9;-~]+:)", re.MULTILINE)
_HAS_HEADERS = re.compile(rb"(From [^\n]*\n)?>?[!-9;-~]+ ?:")
# As mailing lists' archives write a sender: ann at example.org (Ann Lee).
_LIST_ADDRESS = re.compile(r"<?([^\s@<]+)(?: at |@)([\w-]+(?:\.[\w-]+)+)>?(?: \((.*)\))?")
# How the standard library fails on a malformed header.
_MALFORMED = (ValueError, IndexError, AttributeError, TypeError, OverflowError, RecursionError)


@dataclass(frozen=True, slots=True)
class Address:
    address: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class AttachedFile:
    name: str
    content_type: str
    data: bytes


@dataclass(frozen=True, slots=True)
class ParsedMail:
    """`text` is drawn from `html` where there is no other. `html` is not sanitised.

    Message ids have no angle brackets. `date` has an offset only if the message gave one.
    """

    sender: Address | None
    to: tuple[Address, ...]
    cc: tuple[Address, ...]
    subject: str
    text: str
    html: str | None
    attachments: tuple[AttachedFile, ...]
    date: datetime | None
    message_id: str | None
    in_reply_to: str | None


def read_mail_file(path: Path) -> list[ParsedMail]:
    """The message of an .eml file, or those of an mbox."""
    data = read_bytes(path, MAX_FILE_BYTES, "a mail file").removeprefix(b"\xef\xbb\xbf").lstrip()
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    if not _HAS_HEADERS.match(data):
        raise InputError("this does not start with mail headers; save it as .eml or mbox", path)
    messages = [data]
    if _SEPARATOR.match(data) and path.suffix.lower() != ".eml":
        messages = [
            re.sub(rb"(?m)^>(>*From )", rb"\1", re.sub(rb"(?<=\n)\r?\n\Z", b"", message))
            for message in _SEPARATOR.split(data)[1:]
        ]
    parsed = []
    for number, message in enumerate(messages, 1):
        try:
            parsed.append(parse_mail(message))
        except InputError as error:
            raise InputError(error.cause, path, f"message {number}") from None
    return parsed


def parse_mail(data: bytes) -> ParsedMail:
    """Parse one message. What is missing or malformed comes back empty."""
    try:
        message = _message(data)
        parts = list(_parts(message, 0))
    except RecursionError:
        raise InputError(f"the message's parts are nested over {MAX_DEPTH} deep") from None
    attached = [part for part in parts if not _is_body(part)]
    # Alternatives of one type may differ, so each text is kept, once.
    bodies = dict.fromkeys((p.get_content_subtype(), _text(p)) for p in parts if _is_body(p))
    text, html = (
        "\n".join(body for kind, body in bodies if kind == wanted) for wanted in ("plain", "html")
    )
    return ParsedMail(
        sender=next(iter(_addresses(message, "from") or _addresses(message, "sender")), None),
        to=_addresses(message, "to"),
        cc=_addresses(message, "cc"),
        subject=_line(message.get("subject", "")),
        text=text if text.strip() or not html else _HtmlText(html).text(),
        html=html or None,
        attachments=tuple(_attachment(part, n) for n, part in enumerate(attached, 1)),
        date=getattr(message["date"], "datetime", None),
        message_id=_message_id(message, "message-id"),
        in_reply_to=_message_id(message, "in-reply-to"),
    )


def _message(data: bytes) -> EmailMessage:
    parts, length = 0, 0

    def part(policy: Any) -> EmailMessage:
        nonlocal parts
        if (parts := parts + 1) > MAX_PARTS:
            raise InputError(f"a message may have {MAX_PARTS:,} parts at most")
        return EmailMessage(policy)

    # The library would parse a header afresh each time that it is asked for.
    @cache
    def header(name: str, value: str) -> Any:
        nonlocal length
        if (length := length + len(value)) > MAX_HEADERS_LENGTH:
            raise InputError(
                f"a message's headers may have {MAX_HEADERS_LENGTH:,} characters in all"
            )
        return _header(name, value)

    parser: Any = BytesFeedParser(
        policy=policy.default.clone(header_factory=header, message_factory=part)
    )
    # In pieces, so that other threads run in between.
    for start in range(0, len(data), 2**16):
        parser.feed(data[start : start + 2**16])
    return parser.close()


def _header(name: str, value: str) -> Any:
    if len(value) > MAX_HEADER_LENGTH:
        raise InputError(f"the {name} header is over {MAX_HEADER_LENGTH:,} characters long")
    value = _unicode(value)
    if name.lower() in ("message-id", "in-reply-to"):
        return value
    if name.lower() == "content-transfer-encoding":
        # With a space after it, the library would leave the part undecoded.
        value = value.strip()
    try:
        return policy.default.header_factory(name, value)
    except _MALFORMED:
        return policy.default.header_factory(name, "")


def _parts(part: EmailMessage, depth: int) -> Iterator[EmailMessage]:
    """The parts with content. A forwarded message is one, whatever it holds."""
    if depth > MAX_DEPTH:
        raise RecursionError
    if part.get_content_maintype() != "multipart":
        yield part
    elif not part.is_multipart():  # its boundary never came
        part.replace_header("Content-Type", "text/plain")
        yield part
    else:
        children: list[Any] = list(part.iter_parts())
        for child in children:
            yield from _parts(child, depth + 1)


def _is_body(part: EmailMessage) -> bool:
    readable = part.get_content_type() in ("text/plain", "text/html")
    return readable and not part.is_attachment() and not part.get_filename()


def _bytes(part: EmailMessage) -> bytes:
    content: Any = part.get_payload() if part.is_multipart() else part.get_payload(decode=True)
    if isinstance(content, list):
        return b"".join(m.as_bytes(policy=m.policy.clone(refold_source="none")) for m in content)
    return content or b""


def _text(part: EmailMessage) -> str:
    # Mail that claims to be ASCII and is not is nearly always UTF-8, as is mail with no charset.
    charset = part.get_content_charset("utf-8").replace("us-ascii", "utf-8")
    try:
        text = _bytes(part).decode(charset, "replace")
    except (LookupError, ValueError):
        text = _bytes(part).decode("utf-8", "replace")
    text = text.replace("\r\n", "\n")
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, keep_space=str(part.get_param("delsp")).lower() != "yes")
    return text


def _unflowed(text: str, keep_space: bool) -> str:
    """Join the lines that the sender's program wrapped (RFC 3676)."""
    pieces: list[str] = []
    open_quotes = None
    for line in text.split("\n"):
        quotes = line[: len(line) - len(line.lstrip(">"))]
        content = line[len(quotes) :].removeprefix(" ")
        if quotes != open_quotes or content == "-- ":
            pieces.append(f"\n{quotes} " if quotes else "\n")
        flows = content.endswith(" ") and content != "-- "
        pieces.append(content[:-1] if flows and not keep_space else content)
        open_quotes = quotes if flows else None
    return "".join(pieces)[1:]


def _attachment(part: EmailMessage, number: int) -> AttachedFile:
    # A name is never a path.
    name = re.split(r"[/\\]", _line(part.get_filename("")))[-1].strip(". ")
    suffix = ".eml" if part.get_content_type() == "message/rfc822" else ""
    return AttachedFile(
        name or f"attachment-{number}{suffix}", part.get_content_type(), _bytes(part)
    )


def _addresses(message: EmailMessage, name: str) -> tuple[Address, ...]:
    found = []
    parse = message.policy.header_fetch_parse
    # A line that is repeated adds no one.
    for raw in dict.fromkeys(raw for key, raw in message.raw_items() if key.lower() == name):
        raw = " ".join(raw.split())
        if hidden := _LIST_ADDRESS.fullmatch(raw):
            raw = f'"{quote(hidden[3] or "")}" <{hidden[1]}@{hidden[2]}>'
        header: Any = parse(name, raw)
        if ";" in raw and header.defects:  # Outlook parts addresses with semicolons
            header = parse(name, raw.replace(";", ","))
        found += [
            Address(_line(one.addr_spec), _line(one.display_name))
            for one in header.addresses
            if one.username
        ]
    # An unquoted "Doe, Jo <jo@x>" parses as two, of which the first is no address.
    return tuple([one for one in found if "@" in one.address] or found)


def _message_id(message: EmailMessage, name: str) -> str | None:
    value = _line(message.get(name, ""))
    bracketed = re.search(r"<([^<>]+)>", value)
    return (bracketed[1] if bracketed else value) or None


def _unicode(text: str) -> str:
    """Headers may hold raw UTF-8, which the parser hands over as escaped bytes."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _line(text: str) -> str:
    return " ".join(_unicode(str(text)).split())


class _HtmlText(HTMLParser):
    BLOCKS = frozenset(("p", "div", "br", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "hr"))
    HIDDEN = frozenset(("script", "style", "title"))

    def __init__(self, html: str):
        super().__init__()
        self.lines: list[tuple[int, list[str]]] = [(0, [])]
        self.quoted = 0
        self.hidden = False
        # Outlook's conditional sections are not HTML, and some stop the parser.
        # A last tag ends the text, as close() takes quadratic time over tags left open.
        self.feed(html.replace("<![", "<!") + "<p>")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.hidden = tag in self.HIDDEN
        self._part(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        self._part(tag, -1)

    def _part(self, tag: str, step: int) -> None:
        if tag == "blockquote":
            self.quoted = min(max(0, self.quoted + step), MAX_DEPTH)
        if tag in self.BLOCKS:
            self.lines.append((self.quoted, []))
        elif tag in ("td", "th"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.lines[-1][1].append(data)

    def text(self) -> str:
        lines = ((quoted, " ".join("".join(pieces).split())) for quoted, pieces in self.lines)
        return "".join(f"{'> ' * quoted}{line}\n" for quoted, line in lines if line)
