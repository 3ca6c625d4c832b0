// Dates and lists, as the page's language writes them.

const { lang } = document.documentElement;

/** @param {Date} date */
export function asDay(date) {
  return date.toLocaleDateString(lang, { dateStyle: "long" });
}

/** With the year only if it is not this one. @param {Date} date @param {Intl.DateTimeFormatOptions} [more] */
export function asRecentDay(date, more) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(lang, { day: "numeric", month: "long", year, ...more });
}

/** @param {Date} date */
export function asMoment(date) {
  return asRecentDay(date, { hour: "2-digit", minute: "2-digit" });
}

/** @param {string[]} items */
export function inList(items) {
  return new Intl.ListFormat(lang).format(items);
}
