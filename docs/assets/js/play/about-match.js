// What tells one saved match from another.

import { readRules } from "../rules/rule-text.js";
import { rulesName } from "../rules/saved-rules.js";
import { playWording as wording } from "./wording.js";

/**
 * @param {import("./matches.js").Match} match
 * @param {import("../rules/rule-sets.js").Variants | undefined} game
 * @returns {string[]}
 */
export function aboutMatch({ deal, round, finished, standing, played }, game) {
  const { regler = "", spillere, mot, dag } = Object.fromEntries(new URLSearchParams(deal));
  const rules = game && (rulesName(game.id, regler) || readRules(regler, game)?.label);
  const when = new Date(played ?? "");
  const parts = [
    dag && wording.dailyOf(dag),
    finished ? wording.finished : !dag && wording.inRound(round + 1),
    standing,
    rules ?? regler,
    spillere && wording.players(spillere),
    mot && wording.against(mot),
    !dag && !Number.isNaN(when.getTime()) && wording.playedAt(when),
  ];
  return parts.flatMap((part) => part || []);
}
