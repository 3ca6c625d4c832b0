// The page's address, as the tools use it.
import { siteRoot } from "./site.js";

/** Whether it ends in a link's code, whose first digit a chat app may have percent-encoded. */
export function hasLinkCode() {
  return /^#(\d|%3\d)/.test(location.hash);
}

/** The id of the game that it names, if any. */
export function askedGameId() {
  return new URLSearchParams(location.search).get("spill");
}

/** The query that names a match. What the reader calls its rules is no part of that. */
export function askedDeal() {
  const query = new URLSearchParams(location.search);
  query.delete("navn");
  return query;
}

/** @type {{ article: Element | null, path: string } | undefined} */
let shown;

export function noteShownPage() {
  shown = { article: document.querySelector("article"), path: location.pathname };
}

/** A page stays on the screen while the next one is fetched, and may get a late answer meanwhile. */
function isNextPagesAddress() {
  return shown?.article?.isConnected && shown.path !== location.pathname;
}

/** @param {string | URL} address takes the place of the present one in the history */
export function replaceAddress(address) {
  if (isNextPagesAddress()) return;
  history.replaceState(history.state, "", address);
  noteShownPage();
}

/** @param {string | URL} address on this page. Back will return to the place that the reader is at. */
export function pushAddress(address) {
  if (isNextPagesAddress()) return;
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", address);
  noteShownPage();
  announceAddress();
}

/** Tells the elements that follow the address that it has changed within the page. */
export function announceAddress() {
  dispatchEvent(new Event("addresschange"));
}

/** Its anchor, without the full stop, bracket or parameters that a chat app may have stuck to it. */
export function plainAnchor() {
  return location.hash.match(/^#([a-z0-9]+(?:[-.][a-z0-9]+)*)/)?.[1];
}

/** @param {import("../search/results.js").Search} search */
export function searchAddress({ question, game, rules }) {
  const url = new URL("sok/", siteRoot);
  if (question) url.searchParams.set("q", question);
  if (game) url.searchParams.set("spill", game);
  if (game && rules) url.searchParams.set("regler", rules);
  return url;
}
