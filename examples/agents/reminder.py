"""An assistant that proposes a to-do for each mail that asks a question."""

__version__ = "1.0"


def assist(client, news):
    for mail in news.mail:
        if "?" in client.read_mail(id=mail.id).body:
            step = {"action": "add_todo", "arguments": {"text": mail.subject, "mail": mail.id}}
            client.propose(reason="This asks you something.", steps=[step], mail=mail.id)
            client.memory["proposed"] = client.memory.get("proposed", 0) + 1
