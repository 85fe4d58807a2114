"""Working the console as a member of staff does."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.chromium import serious_faults


class Console:
    def __init__(self, page, link):
        self.page = page
        page.goto(link)
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()

    def open(self, title):
        self.page.get_by_role("navigation").get_by_role("link", name=title).click()
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)
        expect(self.page.get_by_text("Loading…")).to_have_count(0)

    def pages(self):
        return self.page.get_by_role("navigation").get_by_role("link").all_inner_texts()

    def press(self, name):
        scope = self.dialog if self.dialog.count() else self.page
        scope.get_by_role("button", name=name, exact=True).click()

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    def fill(self, values):
        for label, value in values.items():
            field = self.dialog.get_by_label(label).first
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def submit(self, button, values=None):
        """Fill in the dialog that is open, and wait until it has been taken."""
        title = self.dialog.get_attribute("aria-label")
        self.fill(values or {})
        self.press(button)
        expect(self.page.get_by_role("dialog", name=title, exact=True)).to_have_count(0)

    def do(self, opener, button, values=None):
        self.press(opener)
        self.submit(button, values)

    def upload(self, label, content, name="sheet.csv"):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as saving:
            self.press(button)
        return saving.value.path().read_bytes()

    def row(self, text):
        return self.page.get_by_role("row").filter(has_text=text)

    def cards(self):
        """The links on the login cards, by subject, which are then put away."""
        shown = self.page.get_by_role("article")
        expect(shown.first).to_be_visible()
        links = {
            card.get_by_role("heading").inner_text().split()[0]: card.locator("code").text_content()
            for card in shown.all()
        }
        self.press("Done")
        return links

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def is_accessible(self):
        assert serious_faults(self.page) == []


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
