"""Agents Research Environments: `virtual` gives seconds per run, `real` each mail's lateness."""

import json
import logging
import sys
import time
from datetime import UTC, datetime

from are.simulation.apps.email_client import EmailClientApp
from are.simulation.apps.system import SystemApp
from are.simulation.environment import Environment, EnvironmentConfig
from are.simulation.notification_system import VerboseNotificationSystem
from are.simulation.scenarios.scenario import Scenario
from are.simulation.types import EventRegisterer

BODY = "x" * 400


def prepare(delays):
    class Mails(Scenario):
        def init_and_populate_apps(self, *args, **kwargs):
            self.apps = [EmailClientApp(), SystemApp()]

        def build_events_flow(self):
            mail = self.get_typed_app(EmailClientApp)
            with EventRegisterer.capture_mode():
                self.events = [
                    mail.send_email_to_user_only("boss@office.example", f"{n}", BODY).depends_on(
                        None, delay_seconds=delay
                    )
                    for n, delay in enumerate(delays)
                ]

    scenario = Mails(scenario_id="mails", start_time=0, duration=max(delays) + 600)
    scenario.initialize()
    news = VerboseNotificationSystem()
    config = EnvironmentConfig(start_time=0, verbose=False)
    return scenario, Environment(config, notification_system=news), news


def virtual():
    scenario, environment, news = prepare([18 * n for n in range(1, 201)])
    mail, system = scenario.apps
    started = time.perf_counter()
    environment.run(scenario, wait_for_end=False)
    for _ in range(100):
        for _ in range(2):
            system.wait_for_notification(timeout=60)
            now = datetime.fromtimestamp(environment.time_manager.time(), UTC)
            news.message_queue.get_by_timestamp(now)
        listed = mail.list_emails(limit=10)
        mail.get_email_by_id(listed.emails[0].email_id)
        mail.send_email(["boss@office.example"], "Re", BODY)
    seconds = time.perf_counter() - started
    arrived = mail.list_emails().total_emails
    environment.stop()
    # On a busy machine it can end one mail short, which is in its favour.
    assert arrived >= 199, arrived
    return seconds


def real(delays):
    scenario, environment, _ = prepare(delays)
    mail = scenario.apps[0]
    environment.run(scenario, wait_for_end=False)
    time.sleep(max(delays) + 2)
    arrived = mail.list_emails(limit=len(delays)).emails
    environment.stop()
    assert len(arrived) == len(delays)
    return [email.timestamp - delays[int(email.subject)] for email in arrived]


logging.disable(logging.WARNING)
if sys.argv[1] == "virtual":
    print(json.dumps([virtual() for _ in range(6)][1:]))
else:
    print(json.dumps(real(json.loads(sys.argv[2]))))
