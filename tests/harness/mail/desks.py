"""A subject with a mail program, at a real server."""

import smtplib
import socket
import ssl
from contextlib import contextmanager
from email.message import EmailMessage

from imapclient import IMAPClient

from harness.study.folder import Study
from tests import tiny


class Desk:
    def __init__(self, server, condition="TC3", start=True):
        self.server = server
        (self.enrolled,) = server.staff("enroll", count=1, condition=condition)
        self.id, self.token = self.enrolled["subject"], self.enrolled["token"]
        self.certificate = server.folder / "mail" / "127.0.0.1.crt"
        if start:
            self.session("start")

    def session(self, verb):
        self.server.staff(f"{verb}_session", cohort=self.enrolled["cohort"])

    def api(self, method, path, **options):
        with self.server.client(self.token) as client:
            return client.request(method, path, **options).raise_for_status().json()

    def port(self, name):
        return self.api("GET", "/mail-settings")[f"{name}_port"]

    def tls(self):
        return ssl.create_default_context(cafile=self.certificate)

    def imap(self, folder="INBOX", token=None, **options):
        client = IMAPClient("127.0.0.1", self.port("imap"), ssl=False, timeout=60)
        client.starttls(self.tls())
        client.login(self.id, token or self.token)
        if folder:
            client.select_folder(folder, **options)
        return client

    def smtp(self, token=None):
        client = smtplib.SMTP("127.0.0.1", self.port("smtp"), "localhost", timeout=60)
        client.starttls(context=self.tls())
        client.login(self.id, token or self.token)
        return client

    @contextmanager
    def raw(self, log_in=True):
        """Yields say(bytes) -> the lines up to the answer tagged `a`, or to the end."""
        with socket.create_connection(("127.0.0.1", self.port("imap")), 60) as connection:
            lines = connection.makefile("rb")

            def say(command):
                connection.sendall(command + b"\r\n")
                heard = b""
                for line in lines:
                    heard += line
                    if line.startswith((b"a ", b"* BAD", b"* BYE")):
                        break
                return heard

            if log_in:
                assert b"a OK" in say(f"a LOGIN {self.id} {self.token}".encode())
                assert b"a OK" in say(b"a SELECT inbox")
            yield say

    def events(self, kind):
        study = Study(self.server.folder)
        try:
            return [event for event in study.logs.events(self.id) if event.kind == kind]
        finally:
            study.close()

    def opened(self):
        return [event.data["stimulus"] for event in self.events("opened")]

    def subjects(self, folder):
        items = self.api("GET", "/mail", params={"folder": folder})["items"]
        return [item["subject"] for item in items]


def letter(subject="Hello", body="Text.", **headers):
    message = EmailMessage()
    fields = {"From": "you@example.org", "To": tiny.BOSS, "Subject": subject} | headers
    for name, value in fields.items():
        message[name.replace("_", "-")] = value
    message.set_content(body)
    return message
