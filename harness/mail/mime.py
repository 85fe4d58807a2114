"""A message as MIME, the same bytes each time, with the parts that IMAP can ask for.

The standard library encodes each piece. Its EmailMessage would be simpler, but takes over a
millisecond a message, during which every other subject waits.
"""

import base64
import binascii
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from email.header import Header
from email.utils import format_datetime, quote, unquote
from functools import lru_cache
from typing import Any
from urllib.parse import quote as percent

import nh3
from dateutil.tz import tzlocal

from scenarios.engine.message import Message

Fields = tuple[tuple[str, str], ...]
_PLAIN_HEADER = re.compile(r"(?!.*=\?)[ -~]{0,900}")
_NOT_7BIT = re.compile(rb"[^\t\r\n -~]|^[^\r]{900}", re.MULTILINE)
_NEWLINE = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class MimePart:
    fields: Fields
    body: bytes | memoryview
    # BODY and BODYSTRUCTURE of RFC 3501, less the parts inside; the second extends the first.
    outline: list[Any]
    extension: list[Any]
    parts: Sequence["MimePart"] = ()


@dataclass(frozen=True, slots=True)
class MimeMessage:
    root: MimePart
    whole: bytes
    date: datetime
    envelope: list[Any]
    # What FETCH has worked out from it.
    answers: dict[str, bytes] = field(default_factory=dict)


def header_of(fields: Iterable[tuple[str, str]]) -> bytes:
    return "".join([*(f"{name}: {value}\r\n" for name, value in fields), "\r\n"]).encode()


def write_letter(message: Message, id: str, references: list[str]) -> MimeMessage:
    # In the server's zone, so that programs beside it show the story's own time of day.
    date = datetime.fromisoformat(message.date).replace(tzinfo=tzlocal())
    written, subject = format_datetime(date), _encoded(message.subject)
    sender, to, cc = (list(map(_person, a)) for a in ([message.sender], message.to, message.cc))
    parent = f"<{references[-1]}>" if references else ""
    fields = {
        "Date": written,
        "From": _listed(sender),
        "To": _listed(to),
        "Cc": _listed(cc),
        "Subject": subject,
        "Message-ID": f"<{id}>",
        "In-Reply-To": parent,
        "References": " ".join(f"<{earlier}>" for earlier in references),
        "MIME-Version": "1.0",
    }
    root = _content(message)
    root = replace(root, fields=(*(f for f in fields.items() if f[1]), *root.fields))
    people = [
        [[name or None, None, *address.rpartition("@")[::2]] for name, address in group] or None
        for group in (sender, sender, sender, to, cc, [])
    ]
    envelope = [written, subject.replace("\r\n", ""), *people, parent or None, f"<{id}>"]
    header = header_of(root.fields)
    whole = header + root.body
    return MimeMessage(replace(root, body=memoryview(whole)[len(header) :]), whole, date, envelope)


def _encoded(text: str) -> str:
    if _PLAIN_HEADER.fullmatch(text):
        return text
    return Header(" ".join(text.split()), "utf-8", header_name="Subject").encode(linesep="\r\n")


@lru_cache(4096)
def _person(text: str) -> tuple[str, str]:
    """The name and the address, both fit for a header."""
    # parseaddr would split an unquoted `Doe, Jo <jo@x>`.
    name, _, rest = text.rpartition("<")
    address = percent(rest.strip().removesuffix(">"), safe="@!#$%&'*+/=?^`{|}")
    name = unquote(name.strip())
    return _encoded(name).replace("\r\n", ""), address if "@" in address else f"{address}@invalid"


def _listed(people: list[tuple[str, str]]) -> str:
    def one(name: str, address: str) -> str:
        shown = name if name.startswith("=?") else f'"{quote(name)}"'
        return f"{shown} <{address}>" if name else address

    return ",\r\n ".join(one(*person) for person in people)


def _content(message: Message) -> MimePart:
    part = _text("plain", message.body)
    if message.shown_html:
        # With no images and no styles, nothing is left that could load from elsewhere.
        html = nh3.clean(message.shown_html, tags=nh3.ALLOWED_TAGS - {"img"})
        part = _multipart("alternative", [part, _text("html", html)])
    if message.attachments:
        part = _multipart("mixed", [part, *map(_attached, message.attachments)])
    return part


def _text(subtype: str, text: str) -> MimePart:
    body, encoding = _NEWLINE.sub("\r\n", text.removesuffix("\n") + "\n").encode(), "7bit"
    if _NOT_7BIT.search(body) or b"--=_" in body:
        body, encoding = binascii.b2a_qp(body), "quoted-printable"
    return _single("text", subtype, body, encoding, ["charset", "utf-8"])


def _attached(attachment: dict[str, Any]) -> MimePart:
    text, name = attachment.get("text"), attachment["name"]
    coded = base64.b64encode(text.encode()) if text else attachment.get("base64", "").encode()
    kind = attachment["content_type"].lower()
    # Types that hold other parts may not be in base64.
    if not kind.isascii() or kind.startswith(("message/", "multipart/")):
        kind = "application/octet-stream"
    maintype, subtype = kind.split("/")
    charset = ["charset", "utf-8"] if text is not None else None
    plain = _PLAIN_HEADER.fullmatch(name)
    named = ["filename", name] if plain else ["filename*", f"utf-8''{percent(name, safe='')}"]
    parameter = f'filename="{quote(name)}"' if plain else "=".join(named)
    body = bytearray()
    for start in range(0, len(coded), 76):
        body += coded[start : start + 76] + b"\r\n"
    part = _single(maintype, subtype, bytes(body), "base64", charset)
    fields = (*part.fields, ("Content-Disposition", f"attachment;\r\n {parameter}"))
    return replace(part, fields=fields, extension=[None, ["attachment", named], None, None])


def _single(
    maintype: str, subtype: str, body: bytes, encoding: str, charset: list[str] | None
) -> MimePart:
    kind = f"{maintype}/{subtype}" + ("; charset=utf-8" if charset else "")
    fields = ("Content-Type", kind), ("Content-Transfer-Encoding", encoding)
    lines = [body.count(b"\n")] if maintype == "text" else []
    outline = [maintype, subtype, charset, None, None, encoding, len(body), *lines]
    return MimePart(fields, body, outline, [None] * 4)


def _multipart(subtype: str, parts: list[MimePart]) -> MimePart:
    # Neither base64 nor quoted-printable can hold "=_".
    boundary = f"=_{subtype}"
    line = f"--{boundary}".encode()
    pieces = [
        piece for p in parts for piece in (line, b"\r\n", header_of(p.fields), p.body, b"\r\n")
    ]
    fields = (("Content-Type", f'multipart/{subtype}; boundary="{boundary}"'),)
    extension = [["boundary", boundary], None, None, None]
    return MimePart(fields, b"".join([*pieces, line, b"--\r\n"]), [subtype], extension, parts)
