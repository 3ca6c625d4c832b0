"""No menu cuts the label of any of its choices."""

import json

import pytest
from playwright.sync_api import expect

from kortfasit.games import all_games
from tests.browser.phones import follow_link

# As long as a name may be, with no place to break it.
NAME = "Bestemorsmammasommerhyttemesterskapsvrii"
SAVED = [{"game": "kasino", "name": NAME, "rules": "nordisk, eget-bygg=fritt", "inUse": True}]
WITH_LONG_NAME = (
    'localStorage.setItem("kortfasit:/kort/fasit/:husregler", '
    f"{json.dumps(json.dumps({'version': 1, 'data': SAVED}))})"
)

# Each label is set in a copy of the menu's text box, since a menu does not tell what it cuts.
MEASURE = """() => {
  for (const example of document.querySelectorAll(".kf-example")) example.open = true;
  const menus = [...document.querySelectorAll("select")].filter((menu) => menu.checkVisibility());
  const copy = document.body.appendChild(document.createElement("div"));
  const cut = [];
  const seen = new Set();
  for (const menu of menus) {
    const chosen = menu.selectedIndex;
    for (const option of menu.options) {
      const place = `${option.text} ${menu.parentElement.textContent}`;
      if (seen.has(place)) continue;
      seen.add(place);
      option.selected = true;
      const style = getComputedStyle(menu);
      const box = menu.getBoundingClientRect();
      const width = box.width - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      const height = box.height - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
      const { fontFamily, fontSize, fontWeight, lineHeight, whiteSpace, overflowWrap } = style;
      const text = { fontFamily, fontSize, fontWeight, lineHeight, whiteSpace, overflowWrap };
      Object.assign(copy.style, text, { position: "fixed", width: `${width + 0.5}px` });
      copy.textContent = option.text;
      const fits = copy.scrollWidth <= copy.clientWidth && copy.offsetHeight <= height + 1;
      const frame = menu.closest("kort-bord, article").getBoundingClientRect();
      if (!fits || box.left < frame.left - 1 || box.right > frame.right + 1) cut.push(option.text);
    }
    menu.selectedIndex = chosen;
  }
  copy.remove();
  return cut;
}"""


def addresses():
    yield from ("poeng/", "spill/", "husregler/", "husregler/sammenlign/")
    yield from ("kasino/poeng/", "kasino/spill/", "kasino/laer/", "uenige/legge-av-mot-gin/")
    for game in all_games():
        yield game.info.page
        yield f"dommer/?spill={game.id}&om={game.tools.forms[0].about}"


@pytest.mark.parametrize("width", [320, 375, 1280])
def test_no_menu_cuts_a_label(visit, server, width):
    page = visit("kilder/", width=width, script=WITH_LONG_NAME)
    cut = {}
    for address in addresses():
        follow_link(page, server.url + address)
        expect(page.locator("article select:visible").first).to_be_visible()
        if labels := page.evaluate(MEASURE):
            cut[address] = labels
    assert not cut


def test_a_chip_is_as_wide_as_the_chosen_label(visit):
    menu = visit("kasino/", script=WITH_LONG_NAME).locator("kort-regler select")
    expect(menu.locator(":checked")).to_have_text(NAME)
    menu.select_option("nordisk")
    heading = menu.page.locator("article h1").bounding_box()
    assert menu.bounding_box()["y"] < heading["y"] + heading["height"] / 2
