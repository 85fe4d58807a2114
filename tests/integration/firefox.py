"""Driving the Firefox on PATH over WebDriver BiDi. Playwright needs a Firefox of its own."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

from websockets.sync.client import connect

from tests.served import eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# Remote control itself turns off updates and safe browsing. Without DNS, nothing else gets out.
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# The box of the first visible match, once it has stopped moving. It notes a click on a match.
LOCATE = """async (selector, words) => {
  const fits = (each) => each?.checkVisibility() && each.textContent.includes(words);
  const box = () => {
    const found = [...document.querySelectorAll(selector)].find(fits);
    found?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return JSON.stringify(found?.getBoundingClientRect() ?? null);
  };
  window.hit = false;
  window.note ??= addEventListener("click", (event) => window.note(event), true);
  window.note = (event) => { window.hit ||= Boolean(fits(event.target.closest(selector))); };
  const before = box();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return box() === before ? before : "null";
}"""
UNCOVERED = "(selector, x, y) => Boolean(document.elementFromPoint(x, y)?.closest(selector))"


class Tab:
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.id = self.send("browsingContext.create", type="tab")["context"]
        size = {"width": 1366, "height": 768}
        self.send("browsingContext.setViewport", context=self.id, viewport=size)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(120)))["type"] == "event":
            if reply["params"]["type"] == "javascript":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.id, url=url, wait="complete")

    def call(self, function, *texts):
        done = self.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": text} for text in texts],
            target={"context": self.id},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return done["result"].get("value")

    def find(self, selector, words=""):
        """Waits for it to show, and gives its box."""
        return eventually(lambda: json.loads(self.call(LOCATE, selector, words)), seconds=60)

    def click(self, selector, words=""):
        def lands():
            box = self.find(selector, words)
            middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            if self.call(UNCOVERED, selector, *map(str, middle)):
                self.drag(middle, middle)
            return self.call("() => window.hit")

        # The page may be redrawn under the pointer.
        eventually(lands, seconds=60)

    def drag(self, start, end):
        there, here = ({"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in (end, start))
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [here, down, there, up])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform("key", keys)

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.id, actions=[source])


@contextmanager
def launch(profile):
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(on)});\n" for name, on in OFFLINE.items())
    (profile / "user.js").write_text("".join(lines))
    # Without the second, a release build ignores `services.settings.server`.
    env = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile]

    def address():
        with suppress(OSError, ValueError):
            return json.loads((profile / "WebDriverBiDiServer.json").read_text())

    with subprocess.Popen([*command, "--remote-debugging-port=0"], env=env) as process:
        try:
            url = "ws://{ws_host}:{ws_port}/session".format(**eventually(address, seconds=120))
            with connect(url, proxy=None, open_timeout=120, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            process.kill()
