import imaplib
import smtplib
import socket

import pytest

from harness.study.folder import create_study
from tests import manual
from tests.served import Served


def test_a_study_is_served_on_the_ipv6_loopback(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    create_study(tmp_path / "study", "help-desk").close()
    with Served(tmp_path / "study", "--host", "::1", "--imap-port", 0, "--smtp-port", 0) as served:
        assert served.url == f"http://[::1]:{served.port}"
        (card,) = served.staff("enroll", count=1, condition="TC3")
        assert card["link"].startswith(served.url)
        assert card["subject"] in manual.run("radar subject list study", tmp_path)
        with served.client(card["token"]) as client:
            mail = client.get("/mail-settings").json()
        assert mail["host"] == "::1"
        with imaplib.IMAP4("::1", mail["imap_port"], timeout=30) as imap:
            assert imap.noop()[0] == "OK"
        with smtplib.SMTP("::1", mail["smtp_port"], "localhost", timeout=30) as smtp:
            assert smtp.login(mail["username"], card["token"])[0] == 235
