import base64

import pytest

from harness.study.conditions import PRESETS, Condition
from harness.study.folder import create_study
from tests import tiny
from tests.harness.mail.desks import Desk
from tests.served import Served

RICH = {
    "from": '"Müller, Zoë" <zoe@office.example>',
    "cc": ['"Doe, Jo" <jo@office.example>', "al@office.example"],
    "subject": "Größe der Säle",
    "body": "Grüße aus Köln.\n.\nEnd.\n",
    "html": '<p onclick="x()">Hi</p><img src="http://t.example/p"><script>x()</script>',
    "attachments": [
        {"name": "Säle.csv", "content_type": "text/csv", "text": "a,b\n"},
        {
            "name": "plan.bin",
            "content_type": "application/octet-stream",
            "base64": base64.b64encode(bytes(range(256))).decode(),
        },
    ],
    "in_reply_to": "welcome",
}


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The inbox starts with Welcome (UID 1), the rich message (2) and Third (3)."""
    folder = tmp_path_factory.mktemp("mail")
    stimuli = [
        {"id": "crisis-secret", "role": "crisis", "mail": RICH},
        {"id": "third", "mail": tiny.mail("Third")},
    ]
    scenario = tiny.written(folder / "tiny", timed_at=500, stimuli=stimuli)
    conditions = PRESETS | {"no-mail": Condition(tools=("web",))}
    settings = {"training": None, "cohort_size": 1, "conditions": conditions}
    create_study(folder / "study", scenario, **settings).close()
    with Served(folder / "study") as served:
        yield served


@pytest.fixture
def desk(server):
    return Desk(server)
