// A table that the engine has drawn, as part of the judge's template.

import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

/**
 * Each answer gets a new element. It is parsed whole, since it looks for its parts when it is made.
 * @param {{ table: string }} answer
 * @param {string} id
 */
export function drawnTable(answer, id) {
  const markup = `<kort-bord id="${id}" role="group" data-judged>${answer.table}</kort-bord>`;
  return keyed(answer, unsafeHTML(markup));
}
