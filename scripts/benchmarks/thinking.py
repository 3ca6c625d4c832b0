"""How long the strong player takes in the browser, beside the easy one in the same positions."""

from statistics import median

from benchmarks.hosting import hosted, phone
from kortfasit.core.text.case import players_allowed
from kortfasit.games import all_games

SEEDS = ("5", "6")

# Each move is timed from the page's request to the answer, so the replay and the drawing count too.
_PLAY_A_ROUND = """async (deal) => {
  const { engine } = await import("/assets/js/client.js");
  const timed = async (request) => {
    const began = performance.now();
    const shown = await engine.ask({ action: "play", ...request });
    return [shown, performance.now() - began];
  };
  const times = { strong: [], easy: [], review: [] };
  let shown = await engine.ask({ action: "sit-down", ...deal, level: "sterk" });
  while (!shown.sheet) {
    const { state } = shown;
    if (shown.pause || shown.verbs.includes("onward")) {
      let took;
      [shown, took] = await timed({ do: "onward", state });
      if (shown.state.moves.length === state.moves.length) continue;
      times.strong.push(took);
      times.easy.push((await timed({ do: "onward", state: { ...state, level: "lett" } }))[1]);
    } else {
      // With another seed than the review's, so that it has moves to compare.
      const [hint] = await timed({ do: "hint", state: { ...state, seed: 0 } });
      [shown] = await timed({ do: "move", state, value: hint.advised });
    }
  }
  [shown] = await timed({ do: "review", state: shown.state });
  while (shown.pause) {
    let took;
    [shown, took] = await timed({ do: "onward", state: shown.state });
    times.review.push(took);
  }
  return times;
}"""


def main() -> None:
    with hosted() as host, phone() as context:
        page = context.new_page()
        page.goto(host.url)
        for game in (game for game in all_games() if game.player):
            allowed = players_allowed(game, game.variants.read())
            deals = [
                {"game": game.id, "rules": "", "players": str(players), "seed": seed}
                for players, seed in zip((allowed[0], allowed[-1]), SEEDS, strict=True)
            ]
            rounds = [page.evaluate(_PLAY_A_ROUND, deal) for deal in deals]
            strong = [took for times in rounds for took in times["strong"]]
            easy = [took for times in rounds for took in times["easy"]]
            review = max(sum(times["review"]) for times in rounds) / 1000
            print(
                f"{game.id}, {len(strong)} moves: median {median(strong):.0f} ms,"
                f" slowest {max(strong):.0f} ms; lett {median(easy):.0f} and {max(easy):.0f} ms;"
                f" the longer review {review:.1f} s",
                flush=True,
            )
