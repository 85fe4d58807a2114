"""From the bytes that a mail program hands over to the action of sending them."""

from harness.mail import limits
from harness.mail.folders import Folders
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.refusals import Refused, checked
from scenarios.format.included import address_of, attachment_of
from scenarios.format.mail_files import ParsedMail, parse_mail


def read_message(data: bytes) -> ParsedMail:
    if max(data.count(b"\n"), data.count(b"\r")) > limits.MESSAGE_LINES:
        raise Refused(f"a message may have {limits.MESSAGE_LINES:,} lines at most")
    return parse_mail(data)


def sending(folders: Folders, mail: ParsedMail, recipients: list[str]) -> SendMail:
    """The envelope says who gets it. The log has no blind copies, so those count as copies."""
    left = {address.lower(): address for address in recipients}
    to, cc = (
        [address_of(one) for one in named if left.pop(one.address.lower(), None)]
        for named in (mail.to, mail.cc)
    )
    cc += left.values()
    parent = folders.number_of(mail.in_reply_to)
    attached = [attachment_of(a.name, a.content_type, a.data) for a in mail.attachments]
    return checked(
        SendMail,
        to=to or cc,
        cc=cc if to else [],
        subject=mail.subject,
        body=mail.text,
        html=mail.html,
        attachments=[part.model_dump() for part in attached],
        in_reply_to=f"m{parent}" if parent else None,
        message_id=mail.message_id,
    )


def sent_copy(folders: Folders, mail: ParsedMail) -> int | None:
    """The number of the sent message that this is a copy of, though its Message-ID is not."""
    text = mail.text.strip()
    for message in reversed(folders.messages.values()):
        if (message.folder, message.subject) == ("sent", mail.subject) and (
            message.body.strip() == text
        ):
            return message.number
    return None
