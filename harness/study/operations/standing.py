"""What subjects do for themselves: consent, and keep their own time in a remote study."""

from typing import TYPE_CHECKING

from harness.runtime.chores import try_marking
from harness.study.access import Caller
from harness.study.operation import Operation, operation
from harness.study.session_events import changing, leaving, starting
from harness.study.standing import Standing, standing, step_of
from harness.study.state import Subject
from scenarios.engine.refusals import NotNow

if TYPE_CHECKING:
    from harness.runtime.live import Live


def _present(live: "Live", caller: Caller) -> Subject:
    if caller.role == "subject":
        live.presence.see(caller.holder)
    return live.study.roll.subject(caller.holder)


@operation("subject", "assistant", writes=False)
class GetStanding(Operation):
    """Your next step, your skills test's result, announcements and your completion link."""

    async def run(self, live: "Live", caller: Caller) -> Standing:
        return standing(live, _present(live, caller))


@operation("subject")
class GiveConsent(Operation):
    """Agree to the study's consent form, or decline and leave."""

    agrees: bool = True

    async def run(self, live: "Live", caller: Caller) -> Standing:
        subject = _present(live, caller)
        if live.study.config.consent and subject.status == "active" and not subject.consented:
            agreed = [("consented", {"subject": subject.id})]
            entries = agreed if self.agrees else leaving(live, [subject], "excluded", "declined")
            await live.record(caller, self.spec.name, entries)
        return standing(live, subject)


@operation("subject")
class BeginSession(Operation):
    """In a remote study, start your own clock. Once it runs, this changes nothing."""

    async def run(self, live: "Live", caller: Caller) -> Standing:
        subject = _present(live, caller)
        step, number = step_of(live.study, subject), live.study.next_session(subject)
        if step == "ready" and number is not None:
            await live.timekeeper.settle(subject)
            await live.record(caller, self.spec.name, [starting(live.study, [subject], number)])
        elif step != "working":
            raise NotNow(f"you cannot begin a session now; your step is {step}")
        return standing(live, subject)


@operation("subject")
class FinishSession(Operation):
    """In a remote study, end your session early. What has yet to arrive counts as not done."""

    async def run(self, live: "Live", caller: Caller) -> Standing:
        subject = _present(live, caller)
        if not subject.self_paced:
            raise NotNow("the experimenter ends this session")
        if subject.working:
            await live.record(caller, self.spec.name, changing(live, [subject], "ended"))
            await try_marking(live)
        return standing(live, subject)
