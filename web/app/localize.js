// The text of the page's scripts, in the language that the page is in.

import messages from "./messages.js";

/**
 * Write the id and the variables' names out in each call: the build reads them from the source, to
 * check them against page.ftl.
 * @param {keyof (typeof messages)[string]} id
 * @param {Record<string, string | number>} [variables]
 * @returns {string} plain text, never markup
 */
export function localize(id, variables = {}) {
  return messages[document.documentElement.lang][id]
    .map((part) => (typeof part === "string" ? part : variables[part.variable]))
    .join("");
}
