// The settings that the browser remembers from visit to visit.

/**
 * The stored settings, where they have the type of the usual ones.
 * @template {object} T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function recall(name, usual) {
  try {
    const stored = JSON.parse(localStorage.getItem(`tumi-1-${name}`) ?? "{}");
    /** @type {(value: unknown) => string} */
    const kind = (value) => (Array.isArray(value) ? value.map(kind).join() : typeof value);
    const entries = Object.entries(usual).map(([key, value]) => [key, kind(stored[key]) === kind(value) ? stored[key] : value]);
    return Object.fromEntries(entries);
  } catch {
    return { ...usual };
  }
}

/**
 * @param {string} name
 * @param {object} settings
 */
export function remember(name, settings) {
  try {
    localStorage.setItem(`tumi-1-${name}`, JSON.stringify(settings));
  } catch {
    // Where storage is refused, settings last for this visit.
  }
}
