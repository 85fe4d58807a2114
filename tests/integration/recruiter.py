"""A recruiting site on loopback that keeps to Prolific's links and bonus format.

The format is that of https://docs.prolific.com/api-reference/bonuses/create-bonus-payments.
"""

import re
import threading
from collections import Counter
from decimal import Decimal
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

STUDY_ID = "64b7f1c2a9d3e05f8c1a2b3d"
PARAMETERS = "PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        if address.path == "/start":
            self.send_response(302)
            self.send_header("Set-Cookie", f"participant={query['id']}")
            self.send_header("Location", site.link_for(query["id"]))
        elif address.path == "/submissions/complete":
            # The link holds only the code. The site knows who is signed in.
            site.codes[SimpleCookie(self.headers["Cookie"])["participant"].value] = query["cc"]
            site.referrers.append(self.headers.get("Referer", ""))
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
        else:
            self.send_response(404)
        self.end_headers()


class Recruiter(ThreadingHTTPServer):
    """Use as a context manager, and set `study_url` to a link with placeholders."""

    block_on_close = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.codes, self.referrers, self.paid = {}, [], Counter()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def completion_link(self, code):
        return f"{self.url}/submissions/complete?cc={code}"

    def link_for(self, id):
        self.codes.setdefault(id, None)
        values = {"PROLIFIC_PID": id, "STUDY_ID": STUDY_ID, "SESSION_ID": id[::-1]}
        return re.sub(r"\{\{%(\w+)%\}\}", lambda found: values[found[1]], self.study_url)

    def pay_bonuses(self, text):
        """Lines of `participant,amount`, in pounds or dollars, for people who took part."""
        for line in filter(None, text.split("\n")):
            assert re.fullmatch(r"[0-9a-f]{24},\d+(\.\d\d?)?", line), line
            id, amount = line.split(",")
            assert id in self.codes
            self.paid[id] += Decimal(amount)
