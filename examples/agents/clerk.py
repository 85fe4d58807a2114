"""An agent that answers colleagues' questions from the tables on the web pages."""

import re

WORDS = {"phone": "extension", "address": "mail address"}


def work(client):
    for news in client.listen():
        for mail in news.mail:
            body = client.read_mail(id=mail.id).body
            if task := re.search(r'<answer task="(.+?)">', body):
                for value in look_up(client, body)[:1]:
                    client.answer_task(task=task[1], value=str(value))


def look_up(client, question):
    """The values of the records that it names, those of the property that it names first."""
    found = [
        (WORDS.get(name, name) not in question, -len(record.name), name, value)
        for record in client.known().values()
        if record.get("name", "\0") in question
        for name, value in vars(record).items()
        if name not in ("id", "type", "name")
    ]
    return [value for *_, value in sorted(found, key=lambda each: each[:3])]
