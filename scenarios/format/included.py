"""The files that a scenario's YAML names: page bodies, attachments, mail and records."""

import base64
import mimetypes
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from ontology.files.addresses import with_name
from ontology.files.errors import InputError
from ontology.files.tables import Row
from ontology.files.yaml import KeyPath, error_at
from ontology.vocabulary import did_you_mean
from scenarios.format.mail_files import Address, ParsedMail, parse_mail, read_mail_file
from scenarios.format.models import Attachment, Content, Contents, Mail, Stimulus
from scenarios.format.tables import read_records

MAX_FILE_BYTES = 25_000_000
C = TypeVar("C", bound=Content)


class Included:
    """Reads files into the contents, so that nothing after loading needs the folder."""

    def __init__(self, folder: Path):
        self.folder = folder
        # For each stimulus, its entry in stimuli.yaml: an mbox makes many of one.
        self.entries: list[int] = []
        # For each record from a table's file, by its place among all records: its row.
        self.rows: dict[int, Row] = {}

    def resolve(self, contents: Contents) -> Contents:
        stimuli: list[Stimulus] = []
        for entry, stimulus in enumerate(contents.stimuli):
            if stimulus.mail_file is None:
                stimuli.append(self._content(stimulus, ("stimuli", entry)))
            else:
                stimuli += self._messages(stimulus, stimulus.mail_file, ("stimuli", entry))
            self.entries += [entry] * (len(stimuli) - len(self.entries))
        rules = [
            rule.model_copy(update={"send": self._content(rule.send, ("rules", entry, "send"))})
            for entry, rule in enumerate(contents.rules)
        ]
        records = list(contents.records)
        for entry, table in enumerate(contents.tables):
            if table.file is not None:
                path = self._path(table.file, ("tables", entry, "file"))
                for row, record in read_records(table, path):
                    self.rows[len(records)] = row
                    records.append(record)
        tables = [table.model_copy(update={"file": None}) for table in contents.tables]
        parts: Any = {"stimuli": stimuli, "rules": rules, "records": records, "tables": tables}
        return contents.model_copy(update={name: tuple(part) for name, part in parts.items()})

    def _content(self, content: C, place: KeyPath) -> C:
        page, mail = content.page, content.mail
        if page and page.file is not None:
            place = (*place, "page", "file")
            if page.body:
                raise self._error(place, "give the page a body or a file, not both")
            try:
                body = self._path(page.file, place).read_text(encoding="utf-8-sig")
            except UnicodeError:
                raise self._error(place, f"save {page.file} as UTF-8 text") from None
            page = page.model_copy(update={"body": body, "file": None})
            return content.model_copy(update={"page": page})
        if mail and (mail.attach or (mail.html and not mail.body)):
            paths = [self._path(name, (*place, "mail", "attach")) for name in mail.attach]
            added = [attachment_of(p.name, _content_type(p.name), p.read_bytes()) for p in paths]
            update: dict[str, Any] = {"attachments": (*mail.attachments, *added), "attach": ()}
            update |= {"body": mail.body or text_of_html(mail.html)}
            return content.model_copy(update={"mail": mail.model_copy(update=update)})
        return content

    def _messages(self, stimulus: Stimulus, name: str, place: KeyPath) -> Iterator[Stimulus]:
        messages = read_mail_file(self._path(name, (*place, "mail_file"), limited=False))
        one = name.lower().endswith(".eml")
        if not one and (stimulus.facts or stimulus.shows):
            raise self._error(place, "facts belong to one message; save that one as an .eml file")
        by_message_id: dict[str | None, str] = {}
        for number, parsed in enumerate(messages):
            id = stimulus.id if one else f"{stimulus.id}-{number + 1}"
            at = None if stimulus.at is None else stimulus.at + number * stimulus.every
            mail = _mail(parsed, by_message_id.get(parsed.in_reply_to or ""))
            by_message_id[parsed.message_id] = id
            update = {"id": id, "at": at, "mail": mail, "mail_file": None, "every": 0}
            yield stimulus.model_copy(update=update)

    def _path(self, name: str, place: KeyPath, limited: bool = True) -> Path:
        root = self.folder.resolve()
        path = (root / name.replace("\\", "/").replace("\0", "")).resolve()
        if not path.is_relative_to(root):
            raise self._error(place, f"{name} is outside the scenario's folder; copy it in")
        if any(part.startswith(".") for part in path.relative_to(root).parts):
            raise self._error(place, f"{name} is hidden, so the scenario's hash would leave it out")
        if not path.is_file():
            present = [file.relative_to(root).as_posix() for file in root.rglob("*.*")]
            raise self._error(place, f"there is no file {name!r}{did_you_mean(name, present)}")
        if limited and path.stat().st_size > MAX_FILE_BYTES:
            raise self._error(place, f"{name} is over {MAX_FILE_BYTES // 10**6} MB")
        return path

    def _error(self, place: KeyPath, cause: str) -> InputError:
        return error_at(self.folder / f"{place[0]}.yaml", place[1:], cause)


def text_of_html(html: str | None) -> str:
    return parse_mail(b"Content-Type: text/html\n\n" + html.encode()).text if html else ""


def _content_type(name: str) -> str:
    # Python's own table, not the machine's, so that a scenario is the same everywhere.
    return mimetypes.MimeTypes().guess_type(name)[0] or "application/octet-stream"


def attachment_of(name: str, content_type: str, data: bytes) -> Attachment:
    """Text stays text, so that searches and assistants can read it."""
    text = data.decode("utf-8", "replace") if content_type.startswith("text/") else None
    if text is not None and text.encode() == data and "\0" not in text:
        return Attachment.model_construct(name=name[-255:], content_type=content_type, text=text)
    coded = base64.b64encode(data).decode()
    return Attachment.model_construct(name=name[-255:], content_type=content_type, base64=coded)


def address_of(one: Address) -> str:
    return with_name(one.name, one.address)


def _mail(parsed: ParsedMail, parent: str | None) -> Mail:
    return Mail(
        sender=address_of(parsed.sender) if parsed.sender else "unknown@unknown.invalid",
        to=tuple(map(address_of, parsed.to)),
        cc=tuple(map(address_of, parsed.cc)),
        subject=parsed.subject,
        body=parsed.text,
        html=parsed.html,
        attachments=tuple(
            attachment_of(a.name, a.content_type, a.data) for a in parsed.attachments
        ),
        date=parsed.date and parsed.date.replace(tzinfo=None),
        in_reply_to=parent,
    )
