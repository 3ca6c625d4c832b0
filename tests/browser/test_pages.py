import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from engine_client import CLIENT_ADDRESS, bundle_client
from kortfasit import api
from kortfasit.games import all_games
from kortfasit.publish.game_folders import dispute_address
from kortfasit.publish.tool_pages import tool_pages
from tests.browser.pad import Pad
from tests.browser.phones import Phones
from tests.browser.table import Table
from tests.built_site import files_at, serving
from tests.helpers import ROOT

WRITTEN = sorted(
    dispute_address(source) or source.removesuffix("index.md").replace(".md", "/")
    for path in (ROOT / "docs").rglob("*.md")
    if not (source := path.relative_to(ROOT / "docs").as_posix()).startswith("dev/")
)
GENERATED = [
    source.replace(".md", "/")
    for game in all_games()
    for source, _ in tool_pages(game, ROOT / "docs")
]
PAGES = sorted({*WRITTEN, *GENERATED})
DISPUTES = [page for page in PAGES if re.match("uenige/.", page)]
# These are few, and each is its own kind, since a script may draw most of it.
SITE_PAGES = [
    page
    for page in PAGES
    if page not in DISPUTES and not page.startswith(tuple(game.page for game in api.games()))
]
# The rules of axe that a page's own words and headings can break, whatever its kind.
AUTHORS_RULES = [
    *("heading-order", "empty-heading", "page-has-heading-one", "empty-table-header"),
    *("landmark-unique", "duplicate-id-aria", "button-name", "link-name", "image-alt"),
    *("scrollable-region-focusable", "target-size"),
]
TEXT = (".html", ".css", ".js", ".json", ".svg", ".xml")

# Steps every branch of every table to its end, and reports those that change height or overflow.
STEP_ALL = """() => [...document.querySelectorAll("kort-bord")].filter((table) => {
  dispatchEvent(new Event("scroll")); // Tables far down are laid out when the reader stirs.
  table.toggleAttribute("data-shown", true); // Exercises are shown one at a time.
  const heights = [table.offsetHeight];
  let overflows = false;
  for (const tab of [null, ...table.querySelectorAll("[role=tab]")]) {
    const zones = table.querySelectorAll(".kb-zone").length;
    tab?.click();
    // A choice with more players is a bigger table.
    if (zones !== table.querySelectorAll(".kb-zone").length) heights.length = 0;
    const next = table.querySelector("[data-do=next]");
    do {
      next.click();
      heights.push(table.offsetHeight);
      overflows ||= [...table.querySelectorAll(".kb-zones, .kb-tally, .kb-tabs, .kb-head")].some(
        (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1);
    } while (next.ariaDisabled !== "true");
  }
  return overflows || Math.max(...heights) - Math.min(...heights) > 1;
}).map((table) => table.id)"""

TOO_WIDE_SET_UPS = """() => [...document.querySelectorAll("kort-oppsett [data-players]")].filter((picture) => {
  picture.hidden = false;
  return picture.scrollWidth > picture.clientWidth + 8; // It may reach into the felt's edge.
}).map((picture) => picture.dataset.players)"""


def on_the_wire(path):
    content = path.read_bytes()
    return len(gzip.compress(content, 6)) if path.suffix in TEXT else len(content)


def violations(page, only=None):
    page.evaluate("dispatchEvent(new Event('scroll'))")
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    rules = {"runOnly": only} if only else {"rules": {"target-size": {"enabled": True}}}
    # Describing every element that passes would take most of the time.
    options = {"resultTypes": ["violations"], **rules}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(each["id"], [node["html"][:160] for node in each["nodes"][:3]]) for each in found]


def built(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def markup_of(html):
    """The elements, classes and roles that a page shows before anything is stepped."""
    shown = re.sub("(?s)<template.*?</template>", "", html)
    words = re.findall(' (?:class|role)="(.*?)"', shown)
    return {*re.findall(r"<[\w-]+", shown), *" ".join(words).split()}


def one_page_of_each_kind(site):
    """The site's own pages, and enough of the games' to have all the markup that any page has."""
    markup = {address: markup_of(built(site, address)) for address in PAGES}
    chosen = list(SITE_PAGES)
    unseen = set().union(*markup.values()).difference(*map(markup.get, chosen))
    while unseen:
        chosen.append(max(PAGES, key=lambda address: len(markup[address] & unseen)))
        unseen -= markup[chosen[-1]]
    return chosen


def heaviest_page_of_each_kind(site):
    """Pages fetch the same files if they name the same ones and have the same elements of ours."""
    heaviest = {}
    for address in sorted(PAGES, key=lambda each: on_the_wire(site / each / "index.html")):
        fetching = re.findall(r'<(kort-[\w-]+)| src="[./]*(.*?)"', built(site, address))
        heaviest[frozenset(fetching)] = address
    return heaviest.values()


@pytest.fixture(scope="module")
def small_phone(browser, site):
    with serving(site) as server:
        phones = Phones(browser, server)
        phones.open("", width=320)
        yield phones
        phones.close()


# No author has a hand in the generated pages, so one game's stand for all.
@pytest.mark.parametrize("address", [*WRITTEN, "kasino/poeng/", "kasino/spill/"])
def test_a_page_is_steady_well_ordered_and_fits_320_px(small_phone, address):
    page = small_phone.latest
    page.goto(small_phone.server.url + address)
    if address not in DISPUTES:
        assert violations(page, only=AUTHORS_RULES) == []
    assert page.evaluate(STEP_ALL) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(TOO_WIDE_SET_UPS) == []
    assert not small_phone.take_faults()
    assert not [path for path in small_phone.server.requests if "/motor/" in path]


def test_every_games_pad_is_drawn_within_320_px(small_phone):
    page = small_phone.latest
    for game in (game for game in all_games() if game.is_dealt):
        page.goto(f"{small_phone.server.url}{game.info.page}poeng/")
        Pad(page).start()
        expect(page.locator(".kf-board")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, game.id
    assert not small_phone.take_faults()


def test_every_page_is_light(visit, server, site):
    page = visit("", width=320)
    page.wait_for_load_state("networkidle")
    for address in heaviest_page_of_each_kind(site):
        server.requests.clear()
        page.goto(server.url + address)
        page.evaluate(STEP_ALL)
        page.wait_for_load_state("networkidle")
        files = files_at(site, server.requests)
        # The search index has a budget of its own.
        weight = sum(on_the_wire(file) for file in files if file.name != "indeks.json")
        assert 50_000 < weight <= 150_000, address


@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_axe_finds_nothing_on_any_kind_of_page(visit, server, site, scheme, width):
    page = visit("", width, color_scheme=scheme)
    found = {}
    for address in one_page_of_each_kind(site):
        page.goto(server.url + address)
        found[address] = violations(page)
    assert found.keys() & DISPUTES
    assert found == {address: [] for address in found}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_mid_play(visit, scheme):
    page = visit("kasino/?regler=klassisk", color_scheme=scheme)
    page.evaluate(STEP_ALL)
    refused, listing = Table(page, "bygge-videre"), Table(page, "spar-8")
    refused.tap("ruter 2", "Ditt bygg: 7", "Bygg 9")
    refused.says("Dette er lov i")
    listing.tap("Prøv selv", "Lovlige trekk")
    listing.says("lovlige trekk")
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_every_example_has_the_same_frames_in_pyodide(visit, server, site):
    server.faults[CLIENT_ADDRESS] = lambda handler: handler.reply(
        bundle_client(), "text/javascript"
    )
    page = visit("")
    pages = [path.read_text(encoding="utf-8") for path in sorted(site.rglob("index.html"))]
    compared = page.evaluate(
        """async ([module, pages]) => {
          const { engine } = await import(module);
          const parse = (html) => new DOMParser().parseFromString(html, "text/html");
          const frames = (node) => [...node.querySelectorAll("template")].map((t) => t.innerHTML);
          const compared = [];
          for (const table of pages.flatMap((html) => [...parse(html).querySelectorAll("kort-bord")])) {
            const branches = [...table.querySelectorAll("[data-case]")];
            const cases = branches.map((branch) => branch.dataset.case);
            const request = { action: "steps", cases, rules: null, root: "/" };
            const { steps } = await engine.ask(request);
            const live = steps.map((html) => frames(parse(html)));
            const built = branches.map(frames);
            const isExercise = "goal" in table.dataset;
            compared.push({ id: table.id, request, steps, live, built, isExercise });
          }
          return compared;
        }""",
        [server.url + CLIENT_ADDRESS, pages],
    )
    assert len(compared) == sum(html.count("<kort-bord ") for html in pages) >= 10
    for each in compared:
        assert each["steps"] == json.loads(api._respond(json.dumps(each["request"])))["steps"]
        # An exercise is never redrawn under other rules, so it may let fewer cards be picked.
        if each["isExercise"]:
            continue
        for built, live in zip(each["built"], each["live"], strict=True):
            # An author's closing words can add one last picture.
            assert built[: len(live)] == live, each["id"]
            assert len(built) - len(live) <= 1


def test_with_no_scripts_and_in_print_an_example_is_a_list_of_steps(visit):
    unscripted, printed = visit("kasino/", java_script_enabled=False), visit("kasino/")
    unscripted.locator("details:has(#spar-8) > summary").tap()
    printed.emulate_media(media="print")
    for page in (unscripted, printed):
        example = page.locator("#spar-8")
        expect(example.locator("li:visible")).to_have_count(12)
        expect(example.locator(".kb-felt .kf-card:visible")).to_have_count(11)
        expect(example.locator(".kb-controls")).to_be_hidden()


def test_the_page_follows_the_rules_in_its_address(visit):
    page = visit("kasino/?regler=klassisk,mål=31#kasino.bygg.eget")
    rule = page.locator(".kf-rule", has=page.locator('[id="kasino.bygg.eget"]'))
    expect(rule.get_by_text("Du kan bygge videre på ditt eget bygg")).to_be_visible()
    expect(page.get_by_text("Dere spiller til 31 poeng")).to_be_visible()
    page.get_by_role("button", name="Vis de vanlige reglene").tap()
    expect(rule.get_by_text("Du kan ikke bygge videre på et bygg du selv")).to_be_visible()
    page.get_by_label("Vis reglene for").select_option("engelsk")
    expect(page.get_by_text("Ess er 1.")).to_be_visible()


def test_rules_in_an_address_are_read_as_people_type_them(visit):
    page = visit("kasino/?regler=Klassisk; maal = 31")
    expect(page.get_by_text("Dere spiller til 31 poeng")).to_be_visible()
    expect(page.get_by_label("Vis reglene for")).to_have_value("klassisk, mål=31")


def test_unknown_rules_in_an_address_are_named_as_text(visit):
    page = visit("kasino/?regler=<b>tull</b>")
    expect(page.locator(".kf-banner")).to_contain_text("regler som ikke finnes: «<b>tull</b>»")


def test_the_links_to_a_rule_and_an_example_are_copied(visit, server):
    page = visit("kasino/?regler=engelsk", permissions=["clipboard-read", "clipboard-write"])
    page.locator('[id="kasino.tabbe"] .headerlink').tap()
    expect(page.get_by_text("Lenken er kopiert")).to_be_visible()
    copied = "navigator.clipboard.readText()"
    assert page.evaluate(copied) == f"{server.url}kasino/?regler=engelsk#kasino.tabbe"
    Table(page, "spar-8").tap("Send lenke")
    expect(page.get_by_role("dialog", name="Send lenke")).to_contain_text("Lenken er kopiert")
    said, _, link = page.evaluate(copied).rpartition(" ")
    assert link == f"{server.url}kasino/#spar-8"
    assert said.startswith("Kasino, Nordisk (til 16). Spiller 2: ♥A ♠2 ♦7 ♣J. Bordet: ♣8 ♠3 ♥5.")


def test_an_anchor_survives_what_a_chat_app_sticks_to_it(visit):
    table = Table(visit("kasino/?valg=2&fbclid=x#spar-8)."), "spar-8")
    expect(table.element).to_be_in_viewport(ratio=0.5)
    table.says("Hva om du bygger")


def test_pages_that_the_reader_has_left_are_not_kept_in_memory(visit):
    page = visit("kilder/", script="window.left = []")
    page.wait_for_load_state("networkidle")
    for name in ("Whist", "Dommeren", "Oppgaver", "Ordliste", "Mulle", "Rummy"):
        page.evaluate(
            """(name) => {
              left.push(new WeakRef(document.querySelector("article")));
              [...document.querySelectorAll(".kf-menu a")].find((link) => link.textContent.trim() === name).click();
            }""",
            name,
        )
        expect(page.locator("article h1")).to_contain_text(name)
    page.request_gc()
    # The theme holds on to the last click, and with it a page or two.
    assert page.evaluate("left.slice(1, -2).map((page) => !!page.deref())") == [False] * 3
