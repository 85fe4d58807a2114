"""What subjects are owed."""

from typing import TYPE_CHECKING

from harness.results.payments import Payment, payments
from harness.results.worker import aside
from harness.study.access import Caller
from harness.study.operation import Operation, operation

if TYPE_CHECKING:
    from harness.runtime.live import Live


@operation("experimenter", writes=False)
class GetPayments(Operation):
    """Each person's pay for the sessions that have ended, with the bonus that each earned."""

    async def run(self, live: "Live", caller: Caller) -> list[Payment]:
        return await aside(live, payments)
