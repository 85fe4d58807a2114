"""Requests generated from the OpenAPI document never cause a server error."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from tests.harness.api.access_rules import ALLOWED
from tests.served import Served

EXAMPLES = 6
MODES = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing") / "study"
    conditions = {"helped": Condition(assistant=Assistant())}
    create_study(folder, "training", conditions=conditions, training=None, seed=1).close()
    with Served(folder, "--no-mail") as server:
        yield server


def tame(body):
    """No random folder is ever named, and enrolling stays quick."""
    if isinstance(body, dict):
        for name in ("out", "analysis"):
            body.pop(name, None)
        if isinstance(body.get("count"), int):
            body["count"] = min(body["count"], 3)


@pytest.mark.parametrize("role", ["subject", "experimenter"])
def test_no_request_gets_a_5xx(served, role):
    (card,) = served.staff("enroll", count=1)
    served.staff("start_session", subject=card["subject"])
    member = served.staff("add_staff", name="the fuzzer", role="experimenter")
    headers = {"Authorization": f"Bearer {(card if role == 'subject' else member)['token']}"}
    errors, statuses = [], []
    schema = schemathesis.openapi.from_url(f"{served.url}/openapi.json")
    # Else some requests would go without the token, which the access test covers.
    schema.config.generation.update(with_security_parameters=False)
    for found in schema.get_all_operations():
        operation = found.ok()
        if role not in ALLOWED[operation.definition.raw["operationId"]]:
            continue
        positive, negative = (operation.as_strategy(generation_mode=mode) for mode in MODES)

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(case=positive | negative)
        def send(case):
            tame(case.body)
            status = case.call(headers=headers, timeout=120).status_code
            statuses.append(status)
            if status >= 500:
                errors.append((case.method, case.formatted_path, case.query, case.body))

        send()
    assert errors == []
    assert {200, 422} <= set(statuses)
    assert 401 not in statuses
    # The server's output, and the one place beside the study where copies go.
    assert {p.name for p in served.folder.parent.iterdir()} <= {
        "study",
        "study.out",
        "study-archives",
    }
