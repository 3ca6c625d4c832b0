"""From navigation to the engine's first answer in kasino, beside stock Pyodide's to `1+1`."""

import re
from statistics import median

from benchmarks.hosting import Host, hosted, phone

# On loopback the time is all the processor's, which is far noisier than a slow line.
RUNS_ON_LOOPBACK = 15
RUNS_ON_A_LINE = 3
_STOCK_WORKER = b"""import { loadPyodide } from "/pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1+1"));"""
_STOCK = b"""<script>window.done = new Promise((resolve) => {
  new Worker("/stock.js", { type: "module" }).onmessage = () => resolve(performance.now());
})</script>"""
_OURS = """<meta charset="utf-8">%s<script>window.done = import("/assets/js/client.js").then(async ({ engine }) => {
  // As the page of a game, or a link to one, tells it.
  engine.likelyGame = "kasino";
  const text = "spill: kasino\\nbord: ♣8 ♠3 ♥5\\nhånd: ♠8 ♣6";
  const state = { case: text, rules: null, kept: 0, moves: ["♠8 tar ♣8 ♠3 ♥5"] };
  if (!(await engine.ask({ action: "show", state })).felt) throw new Error("No verdict");
  return performance.now();
})</script>"""


def _cold_and_warm(host: Host, address: str) -> tuple[float, float, int]:
    host.sent.clear()
    times = []
    with phone() as context:
        for _ in range(2):
            page = context.new_page()
            page.goto(host.url + address, wait_until="commit")
            page.wait_for_function("window.done !== undefined", polling=100)
            times.append(page.evaluate("window.done") / 1000)
            page.close()
    return times[0], times[1], sum(host.sent.values())


def main() -> None:
    with hosted() as host:
        front = (host.site / "index.html").read_text(encoding="utf-8")
        release = re.findall('<meta name="kortfasit-release".*?>', front)[0]
        host.extra |= {
            "stock.js": _STOCK_WORKER,
            "stock.html": _STOCK,
            "ours.html": (_OURS % release).encode(),
        }
        pages = ("ours.html", "stock.html")
        # This first visit also lets the host gzip each file once.
        own, stock = (_cold_and_warm(host, page)[2] / 1e6 for page in pages)
        print(f"on the wire: {own:.2f} MB, stock {stock:.2f} MB")
        for host.bits_a_second, names in (
            (0, ("loopback, cold", "loopback, warm")),
            (10e6, ("10 Mbit/s, cold",)),
            (1.6e6, ("1.6 Mbit/s, cold",)),
        ):
            count = RUNS_ON_A_LINE if host.bits_a_second else RUNS_ON_LOOPBACK
            runs = [[_cold_and_warm(host, page) for page in pages] for _ in range(count)]
            for index, name in enumerate(names):
                own, stock = (median(run[which][index] for run in runs) for which in (0, 1))
                print(f"{name}: {own:.2f} s, stock {stock:.2f} s, ratio {own / stock:.2f}")
