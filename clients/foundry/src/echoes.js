/**
 * Options for one of the mirror's own writes. Foundry hands them to every client's hooks.
 * @returns {{}}
 */
export function ours() {
  return { arbitre: true };
}

/** @param {object} options */
export function isOurs(options) {
  return "arbitre" in options;
}

/**
 * Whether writing these fields would change the document.
 * @param {object} document
 * @param {object} fields
 */
export function differs(document, fields) {
  return Object.entries(foundry.utils.flattenObject(fields)).some(
    ([path, value]) =>
      JSON.stringify(foundry.utils.getProperty(document, path)) !== JSON.stringify(value),
  );
}
