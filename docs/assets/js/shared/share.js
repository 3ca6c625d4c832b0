// Getting a link off the page: the share sheet or the clipboard, and a QR code for across the table.

import { html, nothing, render } from "lit-html";
import { toElement } from "./dom.js";
import { qrCode } from "./qr-code.js";
import { siteRoot } from "./site.js";
import { wording } from "./wording.js";

/** @import { Message } from "../engine/protocol.js" */

/** @param {Message} message its link may be below the site's root */
export function share(message) {
  if (message.warn) warnOfHands(message);
  else offerLink(message);
}

/** The build draws some buttons that hold their own message. */
export function watchShareButtons() {
  /** @param {Event} event */
  const onClick = ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.share) return;
    const link = new URL(target.dataset.share, location.href).href;
    share({ link, text: target.dataset.says ?? "" });
  };
  document.addEventListener("click", onClick, true);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Message} message */
function warnOfHands({ link, text, note, hidden }) {
  const dialog = newDialog();
  const hideButton =
    hidden &&
    html`<button type="button" @click=${() => share(hidden)}>${wording.sendHidden}</button>`;
  const view = html`
    <p>${wording.showsHands}</p>
    ${note ? html`<p class="kf-source">${note}</p>` : nothing}
    <p class="kf-buttons">
      <button type="button" @click=${() => share({ link, text })}>${wording.sendAnyway}</button>
      ${hideButton}
      <button type="button" @click=${() => dialog.close()}>${wording.close}</button>
    </p>`;
  render(view, dialog);
  dialog.showModal();
}

/** @param {Message} message */
async function offerLink({ link, text }) {
  const url = new URL(link, siteRoot).href;
  const whole = `${text} ${url}`.trim();
  const dialog = newDialog();
  let outcome = "";
  let code = html`<div class="kf-qr"></div>`;

  function draw() {
    const view = html`
      <p role="status">${outcome}</p>
      ${code}
      <p class="kf-buttons">
        <button type="button" @click=${copy}>${wording.copy}</button>
        <button type="button" @click=${() => dialog.close()}>${wording.close}</button>
      </p>
      <textarea readonly rows="4" aria-label=${wording.linkAndText} .defaultValue=${whole}></textarea>`;
    render(view, dialog);
  }

  async function copy() {
    outcome = (await toClipboard(whole)) ? wording.copied : wording.copyByHand;
    draw();
  }

  draw();
  dialog.showModal();
  qrCode(url).then((drawn) => {
    code = drawn;
    draw();
  });
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) await copy();
  }
}

/** An empty one, in the place of any that is open. */
function newDialog() {
  const dialog = toElement(html`
    <dialog class="kf-dialog md-typeset" aria-label=${wording.send}
      @close=${() => dialog.remove()}></dialog>`);
  document.querySelector(".kf-dialog")?.remove();
  document.body.append(dialog);
  // Back would leave it over another screen than the one that it is about.
  addEventListener("before-theme-history", () => dialog.remove(), { once: true });
  return /** @type {HTMLDialogElement} */ (dialog);
}
