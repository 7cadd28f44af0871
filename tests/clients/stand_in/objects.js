const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isObject(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function getProperty(object, path) {
  return path.split(".").reduce((value, key) => value?.[key], object);
}

/** As Foundry updates: keys may be paths, objects are merged, and arrays replaced. */
export function merge(target, fields) {
  for (const [path, value] of Object.entries(flattenObject(fields))) {
    const keys = path.split(".");
    const last = keys.pop();
    keys.reduce((holder, key) => (holder[key] ??= {}), target)[last] = structuredClone(value);
  }
  return target;
}

export function escapeHTML(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
