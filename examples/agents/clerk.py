"""An agent that answers colleagues' questions from the tables on the web pages."""

import re


def work(client):
    for news in client.listen():
        for mail in news.mail:
            body = client.read_mail(id=mail.id).body
            if value := look_up(client, " ".join(body.split())):
                client.send_mail(to=mail.sender, in_reply_to=mail.id, body=f"It is {value}.")


def look_up(client, question):
    for page in client.list_pages().items:
        if page.title in question:
            rows = re.findall(r"^\| (.+?) \| (.+?) \|$", client.view_page(id=page.id).body, re.M)
            for name, value in rows[1:]:
                if name in question:
                    return value
    return None
