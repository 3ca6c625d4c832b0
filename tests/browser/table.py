"""A table as a reader uses it: by names and roles."""

import re

from playwright.sync_api import expect

TABBE = ("spar 8", "kløver 8", "spar 3", "hjerter 5")


class Table:
    def __init__(self, page, name):
        self.page = page
        self.element = page.locator(f'kort-bord[id="{name}"]')
        self.status = self.element.get_by_role("status")

    def button(self, name):
        return self.element.get_by_role("button", name=re.compile(f"^{re.escape(name)}($|,)"))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def choose(self, tab):
        self.element.get_by_role("tab", name=tab).tap()

    def switch_to(self, rules):
        self.element.get_by_label("Regelsett").select_option(rules)

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def engine_is(self, state):
        expect(self.element).to_have_attribute("data-engine", state)

    def zone(self, name):
        return self.element.get_by_role("group", name=name, exact=True)
