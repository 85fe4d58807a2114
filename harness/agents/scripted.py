"""The scripted assistant. It gives the advice that was drawn for its subject, and knows no more."""

from contextlib import suppress

from harness.agents.client import Client
from harness.agents.news import News
from ontology.records import Records
from scenarios.advice.script import Cue
from scenarios.engine.actions.assistant import Chat, Propose, ProposedStep, ViewConversation
from scenarios.engine.refusals import Refused

ABOUT = "I cannot chat. I read your mail and suggest what to do. The decision is yours."
OWN_FIRST = " Give your own answer first: I show mine afterwards, and you may then change yours."
# No news tells of the subject's own work, so it looks this often while advice waits for some.
LOOK_SECONDS = 1
NOTHING = Records((), {})


class ScriptedAssistant:
    version = "1"

    def __init__(self, client: Client):
        self.client = client
        self._cues: list[Cue] = client.options["script"]
        # The sender and subject of each mail by its id, and the cues that are done with.
        self._mail: dict[str, list[str]] = client.memory.setdefault("mail", {})
        self._given: list[int] = client.memory.setdefault("given", [])
        said = client.do(ViewConversation())
        # After a restart, its memory may be behind the log.
        self._made = [(each.mail, each.steps) for each in said.proposals]
        if not any(line.no_replies for line in said.chat):
            waits = any(cue["after"] for cue in self._cues)
            client.do(Chat(text=ABOUT + OWN_FIRST * waits, no_replies=True))

    def __call__(self, news: News) -> None:
        while self._advise(news):
            news = self.client.wait(LOOK_SECONDS)

    def _advise(self, news: News) -> bool:
        """Whether any advice still waits for the subject's own answer."""
        self._mail |= {mail.id: [mail.sender, mail.subject] for mail in news.mail}
        due = [
            (number, cue, id)
            for number, cue in enumerate(self._cues)
            if number not in self._given and (id := self._mail_of(cue))
        ]
        known = self.client.known() if any(cue["after"] for _, cue, _ in due) else NOTHING
        for number, cue, id in due:
            if cue["after"]:
                record, name, unanswered = cue["after"]
                if record not in known or list(known[record].many(name)) == unanswered:
                    continue
            self._propose(cue, id)
            self._given.append(number)
        return any(number not in self._given for number, _, _ in due)

    def _mail_of(self, cue: Cue) -> str | None:
        *heading, earlier = cue["mail"]
        alike = [id for id, each in self._mail.items() if each == heading]
        return alike[earlier] if earlier < len(alike) else None

    def _propose(self, cue: Cue, mail: str) -> None:
        if (mail, cue["steps"]) not in self._made:
            steps = [ProposedStep(**step) for step in cue["steps"]]
            # The subject's own work may have made it impossible.
            with suppress(Refused):
                self.client.do(Propose(reason=cue["text"], steps=steps, mail=mail))
