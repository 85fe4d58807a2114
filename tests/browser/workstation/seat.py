"""Working the workstation as a person does."""

from harness.study.folder import Study


class Seat:
    def __init__(self, served, card, page):
        self.served, self.card, self.page = served, card, page
        self.id = card["subject"]

    def get(self, path, **query):
        with self.served.client(self.card["token"]) as client:
            return client.get(path, params=query).raise_for_status().json()

    def post(self, path, token="token", **body):
        with self.served.client(self.card[token]) as client:
            response = client.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    def staff(self, operation, **arguments):
        return self.served.staff(operation, subject=self.id, **arguments)

    def deeds(self, *names):
        """Who took each of these actions and with what, from the log on disk."""
        study = Study(self.served.folder)
        try:
            acted = [
                e for e in study.logs.events(self.id) if e.kind == "acted" and e.cause in names
            ]
            return [(event.actor, event.cause, event.data) for event in acted]
        finally:
            study.close()

    def tracked(self):
        return [
            (i["what"], i.get("target", "")) for *_, d in self.deeds("track") for i in d["items"]
        ]

    def place_of(self, gathering):
        (row,) = (row for row in self.get("/schedule")["gatherings"] if row["id"] == gathering)
        return row["room"], row["start"]


def use(page, tool):
    page.get_by_role("navigation", name="Tools").get_by_role("link", name=tool).click()


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def open_mail(page, words):
    use(page, "Mail")
    page.get_by_role("list", name="Messages").get_by_role("link", name=words).click()
    page.locator(".reading").get_by_role("heading", name=words).wait_for()


def pick(within, label, words):
    within.get_by_role("combobox", name=label).fill(words)
    within.get_by_role("option", name=words).first.click()


def scroll_to(page, room):
    """Columns out of sight are not drawn."""
    grid, head = page.locator(".grid"), page.locator(f'[data-room="{room}"]')
    grid.locator(".room").first.wait_for()
    for left in range(0, grid.evaluate("grid => grid.scrollWidth"), 400):
        if head.count():
            break
        grid.evaluate("(grid, left) => { grid.scrollLeft = left }", left)
        page.evaluate("new Promise(f => requestAnimationFrame(() => requestAnimationFrame(f)))")
    head.evaluate("head => head.scrollIntoView({inline: 'center', block: 'nearest'})")
    return head


def drag(page, source, room, start):
    """Drop with the top edge at `start`, reading its height off the ruler."""
    head = scroll_to(page, room)
    hour = page.locator(".ruler span", has_text=f"{start[:2]}:00")
    if source.evaluate("source => !source.closest('.grid')"):
        hour.evaluate("hour => hour.scrollIntoView({block: 'center', inline: 'nearest'})")
    first, second = (page.locator(".ruler span").nth(n).bounding_box()["y"] for n in (0, 1))
    y = hour.bounding_box()["y"] + (second - first) * int(start[3:]) / 60
    source.hover(position={"x": 30, "y": 3})
    page.mouse.down()
    # In one step: on a slow machine, a stop at the grid's edge would scroll it.
    page.mouse.move(head.bounding_box()["x"] + 50, y + 3)
    page.mouse.up()


def card(page, gathering):
    return page.locator(f'.grid [data-gathering="{gathering}"]')
