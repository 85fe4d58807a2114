"""Requests generated from the OpenAPI document never cause a server error.

For a longer run, set FUZZ_EXAMPLES.
"""

import os
from contextlib import suppress

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from tests.harness.api.access_rules import ALLOWED, STAFF
from tests.served import Served

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
# The experimenter comes last, and may leave the study in any state.
ROLES = ("subject", "assistant", "tester", "visitor", "rater", "experimenter")
CALLERS = ALLOWED | {"skip_ahead": {"tester"}}
MODES = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing") / "study"
    conditions = {"helped": Condition(assistant=Assistant(acts=True))}
    create_study(folder, "training", conditions=conditions, training=None, seed=1).close()
    with Served(folder, "--imap-port", 0, "--smtp-port", 0) as server:
        yield server


def tame(body, query):
    """No random folder or assistant is ever named, and enrolling and waiting stay quick."""
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        waits = query["wait"] if isinstance(query["wait"], list) else [query["wait"]]
        if 0 < float(waits[-1] if waits else 0) <= 300:
            query["wait"] = 0.01
    if isinstance(body, dict):
        for name in ("out", "analysis"):
            body.pop(name, None)
        if isinstance(body.get("settings"), dict):
            body["settings"].pop("conditions", None)
        if isinstance(body.get("count"), int):
            body["count"] = min(body["count"], 3)


def token_for(served, role):
    (card,) = served.staff("enroll", count=1, purpose="test" if role == "tester" else "study")
    served.staff("start_session", subject=card["subject"])
    if role in STAFF:
        return served.staff("add_staff", name=f"fuzzing {role}", role=role)["token"]
    if role == "visitor":
        return served.staff("open_link")["token"]
    return card["assistant_token" if role == "assistant" else "token"]


def test_every_route_is_fuzzed(served):
    paths = httpx.get(f"{served.url}/openapi.json").json()["paths"].values()
    names = {route["operationId"] for methods in paths for route in methods.values()}
    assert {name for name in names if not CALLERS[name] & set(ROLES)} == set()


@pytest.mark.parametrize("role", ROLES)
def test_no_request_gets_a_5xx(served, role):
    headers = {"Authorization": f"Bearer {token_for(served, role)}"}
    errors, statuses = [], []
    schema = schemathesis.openapi.from_url(f"{served.url}/openapi.json")
    # Else some requests would go without the token, which the access test covers.
    schema.config.generation.update(with_security_parameters=False)
    for found in schema.get_all_operations():
        operation = found.ok()
        if role not in CALLERS[operation.definition.raw["operationId"]]:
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
            tame(case.body, case.query)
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
