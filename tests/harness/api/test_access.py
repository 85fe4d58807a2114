"""Every route of the OpenAPI document, with every role, on a study that holds marked secrets."""

import re
import shutil
from dataclasses import dataclass

import httpx
import pytest

from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.format.folder import find_scenario
from tests.harness.api import access_rules as rules
from tests.served import Served

KEY, FUTURE, WORDS, NAME = "keyonlyword", "notyetword", "neighbourword", "Wendeline Quarrington"
CONDITIONS = {
    "acting-arm": Condition(assistant=Assistant(acts=True)),
    "advising-arm": Condition(assistant=Assistant()),
}
# The neighbour is S002. Raters read what briefings say, and evaluators audit against the key.
SECRETS = {
    "experimenter": (),
    "evaluator": (NAME,),
    "rater": (NAME, KEY, "S002", *CONDITIONS),
}
OUTSIDERS_SECRETS = (KEY, FUTURE, WORDS, NAME, *CONDITIONS)
LATER = [
    {
        "id": "late-mail",
        "at": "19m",
        "mail": {"from": f"{FUTURE}@birds.example", "subject": FUTURE, "body": FUTURE},
        "shows": [{"id": "annex", "type": "Room", "name": FUTURE, "seats": 9}],
        "facts": [{"id": "late-news", "type": "NewsItem", "text": FUTURE}],
    },
    {"id": "late-page", "at": "19m", "page": {"id": "late", "title": FUTURE, "body": FUTURE}},
    {"id": "late-notice", "at": "19m", "assistant": FUTURE},
]
# The ids of what is yet to come and of the key, and the classes that hold such things.
UNSEEN = ["late-mail", "late", "annex", "late-news", "Q1", "Room", "NewsItem", "Task"]


@dataclass
class Lab:
    served: Served
    document: dict
    tokens: dict
    neighbour: httpx.Client
    ids: list


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    root = tmp_path_factory.mktemp("access")
    scenario = shutil.copytree(find_scenario("training"), root / "scenario")
    write_yaml(scenario / "stimuli.yaml", [*read_yaml(scenario / "stimuli.yaml"), *LATER])
    key = read_yaml(scenario / "key.yaml")
    key["tasks"][0]["answers"].append(KEY)
    key["briefings"][0]["items"][0]["keywords"].append(KEY)
    key["briefings"][0]["stimulus"] = "lesson-website"
    write_yaml(scenario / "key.yaml", key)
    create_study(root / "study", scenario, conditions=CONDITIONS, training=None).close()
    with Served(root / "study", "--imap-port", 0, "--smtp-port", 0) as served:
        people = [{"name": name, "condition": "acting-arm"} for name in ("Ann Other", NAME)]
        people.append({"name": "Bo Third", "condition": "advising-arm"})
        own, neighbour, advised = served.staff("enroll", people=people)
        served.staff("start_session")
        tokens = {
            "nobody": "",
            "guesser": "r" + "0" * 40,
            "revoked": served.staff("add_staff", name="gone", role="experimenter")["token"],
            "visitor": served.staff("open_link")["token"],
            "subject": own["token"],
            "assistant": own["assistant_token"],
            "adviser": advised["assistant_token"],
        }
        served.staff("revoke_staff", name="gone")
        for role in rules.STAFF:
            tokens[role] = served.staff("add_staff", name=role, role=role)["token"]
        with served.client(neighbour["token"]) as client:
            ids = leave_words(client, served.client(neighbour["assistant_token"]))
            document = httpx.get(f"{served.url}/openapi.json").json()
            yield Lab(served, document, tokens, client, ["S002", *ids, *UNSEEN])


def leave_words(subject, assistant):
    """The neighbour writes wherever one can. These are the ids of what they made."""
    words, to = f"{WORDS} from {NAME}", ["maya@organisers.example"]
    steps = [{"action": "add_todo", "arguments": {"text": words}}]
    with assistant:
        replies = [
            subject.post("/mail", json={"to": to, "subject": words, "body": words}),
            subject.post("/briefings", json={"to": to, "body": words}),
            subject.post("/todos", json={"text": words}),
            subject.put("/drafts/their-draft", json={"body": words}),
            subject.put("/notes", json={"text": words}),
            subject.post("/chat", json={"text": words}),
            assistant.post("/proposals", json={"reason": words, "steps": steps}),
        ]
    return sorted({reply.raise_for_status().json()["id"] for reply in replies})


def routes(document):
    return {
        route["operationId"]: (method.upper(), path, route)
        for path, methods in document["paths"].items()
        for method, route in methods.items()
    }


def example(schema, name, given, document):
    """A value that the schema admits: `given` names some, and its `id` fills every other text."""
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    schema = schema.get("anyOf", [schema])[0]
    if name == "what":
        return "opened"
    if "enum" in schema:
        return schema["enum"][0]
    match schema.get("type"):
        case "object":
            known = schema.get("properties", {})
            names = {*schema.get("required", ()), *({"subject"} & known.keys())}
            return {each: example(known[each], each, given, document) for each in names}
        case "array":
            return [example(schema["items"], name, given, document)]
        case "integer" | "number":
            return 1
        case "boolean":
            return True
    return "2027-05-14T10:00" if schema.get("format") else given.get(name, given["id"])


def call(client, document, name, given, extra=None):
    method, path, route = routes(document)[name]
    values = {"path": {}, "query": dict(extra or {})}
    for each in route.get("parameters", ()):
        if each.get("required"):
            values[each["in"]][each["name"]] = example(
                each["schema"], each["name"], given, document
            )
    body = route.get("requestBody", {}).get("content", {}).get("application/json")
    body = body and example(body["schema"], "", given, document) | (extra or {})
    return client.request(method, path.format(**values["path"]), params=values["query"], json=body)


def holding(lab, role):
    token = lab.tokens[role]
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx.Client(base_url=lab.served.url, headers=headers, timeout=120)


def status_of(response):
    """The strangers' tries add up to more than one address may make, which is a refusal too."""
    guessing = response.status_code == 429 and "too many wrong tokens" in response.text
    return 401 if guessing else response.status_code


def faults(what, role, allowed, response, sent=""):
    refusal = 401 if role in rules.STRANGERS else 403
    status, found = status_of(response), []
    if (status in (401, 403) or status >= 500) if role in allowed else status != refusal:
        found.append(f"{what} gave {status}: {response.text[:200]}")
    # A refusal may repeat what it was sent.
    secrets = set(SECRETS.get(role, OUTSIDERS_SECRETS)) - ({sent} if status >= 400 else set())
    return found + [f"{what} leaks {word}" for word in secrets if word in response.text]


def neighbours_world(lab):
    """Every event that anyone but the clock has caused in their log, and their standing."""
    steps = lab.served.staff("get_timeline", subject="S002")
    (listed,) = (each for each in lab.served.staff("list_subjects") if each["subject"] == "S002")
    phase = lab.neighbour.get("/status").json()["phase"]
    return [step for step in steps if step["actor"] != "harness"], listed, phase


def test_every_route_has_a_rule_and_every_rule_a_route(lab):
    assert routes(lab.document).keys() == rules.ALLOWED.keys()


def test_the_secrets_are_there_to_be_found(lab):
    served = lab.served
    assert WORDS in str(served.staff("get_timeline", subject="S002"))
    assert NAME in str(served.staff("get_audit", subject="S002"))
    assert KEY in str(served.staff("get_audit", subject="S002"))
    assert WORDS in str(served.staff("get_rating_queue"))
    (tester,) = served.staff("enroll", count=1, purpose="test", condition="acting-arm")
    served.staff("start_session", subject=tester["subject"])
    with served.client(tester["token"]) as client:
        client.post("/staff/skip_ahead", json={"seconds": 19 * 60}).raise_for_status()
        for path in ("/mail", "/pages/late", "/records/Room"):
            assert FUTURE in client.get(path).text


@pytest.mark.parametrize("role", sorted(rules.EVERYONE - rules.STAFF - rules.SEATED))
def test_outsiders_get_nothing(lab, role):
    assert sweep(lab, role, ["S002"]) == []


@pytest.mark.parametrize("role", sorted(rules.SEATED))
def test_a_seat_reaches_neither_a_neighbour_nor_the_key_nor_the_future(lab, role):
    before = neighbours_world(lab)
    unread = [f"m{number}" for number in range(1, 12)]
    assert sweep(lab, role, [*lab.ids, *unread]) == []
    with holding(lab, role) as client:
        for name in routes(lab.document):
            named = call(client, lab.document, name, {"id": "x"}, {"subject": "S002"})
            assert not re.search("|".join(OUTSIDERS_SECRETS), named.text), name
        for word in (KEY, FUTURE, WORDS):
            assert client.get("/api/v1/mail-search", params={"query": word}).json()["items"] == []
    assert neighbours_world(lab) == before


@pytest.mark.parametrize("role", ["rater", "evaluator"])
def test_raters_and_evaluators_change_nothing_and_learn_no_name(lab, role):
    before = neighbours_world(lab)
    assert sweep(lab, role, ["S002"]) == []
    assert neighbours_world(lab) == before


def sweep(lab, role, ids):
    found = []
    with holding(lab, role) as client:
        for name, (_, path, _) in routes(lab.document).items():
            allowed = rules.ALLOWED[name]
            # An id joins only once, and no token may name a folder.
            given = {"rater": role, "outside_id": name, "out": ""}
            for id in ids if role in allowed and "/staff/" not in path else ids[:1]:
                response = call(client, lab.document, name, given | {"id": id})
                found += faults(f"{name}({id})", role, allowed, response, id)
        for path, allowed in rules.VIEWS.items():
            for id in ids if "{id}" in path else ids[:1]:
                found += faults(f"{path}({id})", role, allowed, client.get(path.format(id=id)), id)
    return found


def browser_of(lab, role):
    """With the token in the console's cookie, whether or not signing in would put it there."""
    url, ours = f"{lab.served.url}/console/", {"X-Radar-Console": "1"}
    (name,) = httpx.post(f"{url}sign-in", json={"token": lab.tokens["rater"]}, headers=ours).cookies
    headers = ours | {"Cookie": f"{name}={lab.tokens[role]}"}
    return httpx.Client(base_url=url, headers=headers, timeout=120)


@pytest.mark.parametrize("role", sorted(rules.EVERYONE))
def test_the_console_admits_no_more_than_the_api(lab, role):
    found = []
    body = {"subject": "S002", "position": 1}
    with browser_of(lab, role) as client:
        for route, allowed in rules.CONSOLE.items():
            method, path = route.split()
            response = client.request(method, path, json=body if path == "moment" else None)
            found += faults(route, role, allowed, response)
        for name, (_, path, _) in routes(lab.document).items():
            if "/staff/" in path and role not in rules.ALLOWED[name] & rules.STAFF:
                found += faults(name, role, set(), client.post(f"operations/{name}", json={}))
    assert found == []


def test_the_cookie_is_guarded_and_works_only_from_the_consoles_page(lab):
    url, token = lab.served.url, lab.tokens["experimenter"]
    ours = {"X-Radar-Console": "1"}
    with httpx.Client(base_url=url) as browser:
        assert "set-cookie" not in browser.get(f"/c/{token}").headers
        assert browser.post("/console/sign-in", json={"token": token}).status_code == 403
        signed = browser.post("/console/sign-in", json={"token": token}, headers=ours)
        flags = signed.headers["set-cookie"].lower().split("; ")
        assert {"httponly", "samesite=strict", "path=/console/"} <= set(flags)
        for headers, status in (
            (ours, 200),
            ({}, 403),
            (ours | {"Sec-Fetch-Site": "same-site"}, 403),
            (ours | {"Sec-Fetch-Site": "cross-site"}, 403),
        ):
            reply = browser.post("/console/operations/list_staff", json={}, headers=headers)
            assert reply.status_code == status
        cookie = {"Cookie": flags[0]}
        assert status_of(browser.post("/api/v1/staff/list_staff", headers=cookie)) == 401
        secure = ours | {"Origin": "https://lab.example"}
        signed = browser.post("/console/sign-in", json={"token": token}, headers=secure)
        assert "secure" in signed.headers["set-cookie"].lower().split("; ")


def test_no_token_chooses_a_folder_a_program_or_an_address_to_call(lab, tmp_path):
    def assistant(**given):
        conditions = {name: each.model_dump(mode="json") for name, each in CONDITIONS.items()}
        return {"settings": {"conditions": conditions | {"new": {"assistant": given}}}}

    before = (lab.served.folder / "study.yaml").read_bytes()
    with browser_of(lab, "experimenter") as client:
        for name, given in [
            ("archive", {"out": str(tmp_path)}),
            ("archive", {"analysis": str(tmp_path)}),
            ("export", {"out": str(tmp_path)}),
            ("record_report", {"out": str(tmp_path)}),
            ("configure", {"settings": {"archives": [str(tmp_path)] * 2}}),
            ("configure", {"settings": {"database": f"sqlite:///{tmp_path}/other.sqlite"}}),
            ("configure", assistant(command=["true"])),
            ("configure", assistant(function="json:loads")),
            ("configure", assistant(url=f"{lab.served.url}/healthz")),
            ("configure", assistant(learned="scenario")),
        ]:
            assert client.post(f"operations/{name}", json=given).status_code == 403, given
        for given in ({"settings": {"training": "../scenario"}}, {"scenario": "../scenario"}):
            assert client.post("operations/configure", json=given).status_code in (404, 422)
    assert list(tmp_path.iterdir()) == []
    assert (lab.served.folder / "study.yaml").read_bytes() == before


def test_an_experimenter_does_staff_work_but_never_a_subjects(lab):
    # Last, since it ends sessions and erases a subject.
    assert sweep(lab, "experimenter", ["S003"]) == []
