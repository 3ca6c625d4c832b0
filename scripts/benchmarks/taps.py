"""From the tap on a move to the frame that shows its verdict, beside a tap on «Neste»."""

import re
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.hosting import hosted, phone

REPEATS = 12
# An example, and the taps of a move in it. Some of the moves are refused.
_MOVES = (
    ("kasino/#spar-8", ("spar 8", "kløver 8", "spar 3", "hjerter 5", "Ta inn")),
    ("kasino/#spar-8", ("kløver 6", "kløver 8", "Ta inn")),
    ("whist/#folge-farge", ("hjerter 7", "Spill hjerter 7")),
    ("gin-rummy/#banke", ("hjerter 3", "Bank")),
    ("rummy/#legge-pa", ("hjerter 3", "hjerter 5", "Legg på")),
    ("amerikaner/#etterlyse", ("spar 3", "Spill spar 3")),
    ("vri-atter/#legge-pa", ("spar 9", "Legg")),
)
# A message sent from an animation frame arrives once that frame is painted.
_WATCH = """(table) => { window.painted = new Promise((resolve) => {
  let tapped;
  table.addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, { once: true });
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - tapped);
    requestAnimationFrame(() => port2.postMessage(0));
  }).observe(table.querySelector(".kb-status"), { childList: true });
}); }"""
# Chromium slows only the page's thread, so the worker is made to take as many times as long.
_SLOW_WORKER = """{ let began; const post = postMessage;
  addEventListener("message", () => { began = performance.now(); });
  self.postMessage = (message) => {
    const until = began + %d * (performance.now() - began);
    while (message.answer && self.awake && performance.now() < until);
    self.awake ||= Boolean(message.answer);
    post(message);
  };
}"""


def _tap(page: Page, name: str, label: str, *, timed: bool = False) -> float:
    table = page.locator(f'kort-bord[id="{name}"]')
    if timed:
        # A person does not tap before the cards have settled.
        page.wait_for_timeout(450)
        table.evaluate(_WATCH)
    table.get_by_role("button", name=re.compile(f"^{label}($|,)")).tap()
    return float(page.evaluate("window.painted")) if timed else 0


def _times(page: Page, name: str, taps: tuple[str, ...]) -> tuple[list[float], list[float]]:
    steps, moves = [], []
    for _ in range(REPEATS):
        steps.append(_tap(page, name, "Neste", timed=True))
        _tap(page, name, "Forrige")
    _tap(page, name, "Prøv selv", timed=True)
    page.locator(f'[id="{name}"] .kb-status', has_text="Trykk på kortene").wait_for()
    for _ in range(REPEATS):
        for label in taps[:-1]:
            _tap(page, name, label)
        moves.append(_tap(page, name, taps[-1], timed=True))
        _tap(page, name, "Angre", timed=True)
    return steps, moves


def main() -> None:
    with hosted() as host:
        for slower in (1, 4):
            host.before_worker(_SLOW_WORKER % slower)
            steps: list[float] = []
            moves: list[float] = []
            with phone() as context:
                for address, taps in _MOVES:
                    page = context.new_page()
                    page.goto(host.url + address)
                    context.new_cdp_session(page).send(
                        "Emulation.setCPUThrottlingRate", {"rate": slower}
                    )
                    stepped, moved = _times(page, address.partition("#")[2], taps)
                    steps, moves = steps + stepped, moves + moved
                    page.close()
            for name, times in (("verdict", moves), ("step, with no engine", steps)):
                high = quantiles(times, n=20)[-1]
                print(
                    f"CPU slowed {slower} times, {name}: median {median(times):.0f} ms, p95 {high:.0f} ms"
                )
