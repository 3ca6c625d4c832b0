// Small helpers for elements that the build is known to have drawn.

import { Idiomorph } from "idiomorph";
import { render } from "lit-html";

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function one(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`No ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Changes only what differs, so that focus stays where it is.
 * @param {Element} element
 * @param {string} html drawn by the engine
 */
export function morph(element, html) {
  Idiomorph.morph(element, html, { morphStyle: "innerHTML" });
}

/**
 * For what is drawn once, and put among elements that the build has drawn.
 * @param {import("lit-html").TemplateResult} template of one element
 */
export function toElement(template) {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/** Resolves in the frame after the one that shows what has been changed so far. */
export async function painted() {
  await new Promise(requestAnimationFrame);
  // On a phone so slow that the next frame is due already, this lets all that is waiting go first.
  await new Promise((resolve) => setTimeout(resolve, 10));
  await new Promise(requestAnimationFrame);
}
