"""The service behind nginx with TLS, configured by the text in the manual."""

import os
import shutil
import socket
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from harness.mail.certificate import own_certificate
from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from tests import manual, tiny
from tests.browser.console import Console
from tests.providers import MockProvider, Reply
from tests.served import Served, eventually

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")
pytest.importorskip("pydantic_ai")


@contextmanager
def nginx(folder, listener, served):
    """The manual's server block with our ports and certificate. Gives what trusts that."""
    (block,) = manual.blocks("deployment", "nginx")
    certificate, key = own_certificate(folder, "127.0.0.1")
    ours = {
        "listen 443": f"listen 127.0.0.1:{listener.getsockname()[1]}",
        "http://127.0.0.1:8000": served.url,
        "/etc/ssl/study/chain.pem": certificate,
        "/etc/ssl/study/key.pem": key,
    }
    for example, value in ours.items():
        assert example in block
        block = block.replace(example, str(value))
    spools = "".join(f"{name}_temp_path {name};" for name in SPOOLS)
    # Under root, workers would otherwise run as a user who cannot enter the folder.
    head = "user root;" * (os.geteuid() == 0) + "daemon off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{head} http {{ {spools} {block} }}")
    # nginx takes over the open socket, so nobody else can take its port first.
    listener.setblocking(False)
    with subprocess.Popen(
        [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"],
        env=os.environ | {"NGINX": f"{listener.fileno()};"},
        pass_fds=[listener.fileno()],
    ) as process:
        listener.close()
        try:
            yield ssl.create_default_context(cafile=certificate)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def provider():
    with MockProvider() as running:
        yield running


@pytest.fixture(scope="module")
def served(tmp_path_factory, provider):
    root = tmp_path_factory.mktemp("proxied")
    assistant = Assistant(**provider.options(only_when_asked=True))
    conditions = {"alone": Condition(), "helped": Condition(assistant=assistant)}
    settings = {"training": None, "questionnaires": (), "assignment": "individual"}
    scenario = tiny.written(root / "scenario")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"https://127.0.0.1:{listener.getsockname()[1]}"
        create_study(root / "study", scenario, conditions=conditions, url=url, **settings).close()
        with Served(root / "study", "--no-mail") as server, nginx(root, listener, server) as trust:
            server.public, server.trust = url, trust
            yield server


def seated(served, condition):
    (card,) = served.staff("enroll", count=1, condition=condition, purpose="test")
    served.staff("start_session", subject=card["subject"])
    return card


def from_outside(served, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(
        base_url=f"{served.public}/api/v1", headers=headers, verify=served.trust, timeout=330
    )


def test_a_long_poll_is_held_until_there_is_news(served):
    (card,) = served.staff("enroll", count=1, condition="alone", purpose="test")
    with from_outside(served, card["token"]) as client, ThreadPoolExecutor() as pool:
        before = client.get("/status").raise_for_status().json()
        seen = {name: before[name] for name in ("position", "phase", "standing")}
        poll = pool.submit(client.get, "/status", params=seen | {"wait": 300})
        with served.client(served.token) as staff:
            waiting = "radar_subjects_connected 1"
            eventually(lambda: waiting in staff.get(f"{served.url}/metrics").text)
        assert not poll.done()
        served.staff("start_session", subject=card["subject"])
        assert poll.result(60).raise_for_status().json() != before


def test_a_request_over_nginxs_default_megabyte_arrives_whole(served):
    attachment = {"name": "notes.txt", "text": "Robins and wrens.\n" * 100_000}
    mail = {"to": [tiny.BOSS], "subject": "Notes", "attachments": [attachment]}
    with from_outside(served, seated(served, "alone")["token"]) as client:
        sent = client.post("/mail", json=mail).raise_for_status().json()
        (kept,) = client.get(f"/mail/{sent['id']}").json()["attachments"]
    assert kept["text"] == attachment["text"]


def test_the_assistants_reply_reaches_the_browser_piece_by_piece(served, provider, browser):
    words, seen = ("One", " two", " three"), threading.Semaphore(0)

    def pieces():
        for word in words:
            yield word
            seen.acquire(timeout=60)

    provider.script = lambda request: Reply(pieces())
    link = seated(served, "helped")["link"]
    assert link.startswith(f"{served.public}/")
    with browser.new_page(ignore_https_errors=True) as page:
        page.goto(link)
        page.get_by_role("textbox", name="Chat message").fill("Count")
        page.keyboard.press("Enter")
        for so_far in ("One", "One two", "One two three"):
            expect(page.locator(".writing .said")).to_have_text(so_far)
            seen.release()
        expect(page.locator(".writing")).to_be_hidden()
        expect(page.get_by_role("log")).to_contain_text("One two three")


def test_staff_sign_in_to_the_console_and_get_a_cookie_for_tls_alone(served, browser):
    with browser.new_page(ignore_https_errors=True) as page:
        link = served.staff("add_staff", name="ann", role="experimenter")["link"]
        Console(page, link).open("Subjects")
        assert page.url.startswith(served.public)
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True]
