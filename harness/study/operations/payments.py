"""What subjects are owed."""

from typing import TYPE_CHECKING

from harness.study.access import Caller
from harness.study.operation import Operation, operation
from harness.study.results.aside import aside
from harness.study.results.payments import Payment, payments

if TYPE_CHECKING:
    from harness.study.live import Live


@operation("experimenter", writes=False)
class GetPayments(Operation):
    """Each person's pay for the sessions that have ended, with the bonus that each earned."""

    async def run(self, live: "Live", caller: Caller) -> list[Payment]:
        return await aside(live, payments)
