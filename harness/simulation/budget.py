"""What a batch may spend on model calls. Its runs, in whatever process, keep one account."""

from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock


@dataclass(frozen=True)
class Budget:
    limit: float
    # It outlasts the command, and so counts runs that were cut short and done again.
    account: Path

    @property
    def left(self) -> float:
        return self.pay(0)

    def pay(self, cost: float) -> float:
        """Gives what is left, which is below 0 once the limit is passed."""
        with FileLock(self.account.with_suffix(".lock"), poll_interval=0.002):
            spent = float(self.account.read_text()) if self.account.exists() else 0.0
            if cost:
                draft = self.account.with_suffix(".draft")
                draft.write_text(str(spent := round(spent + cost, 9)))
                draft.replace(self.account)
        return self.limit - spent
