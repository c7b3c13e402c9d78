// Members that are worked out when they are first read.

export const [withKeys, withWords, withCandidates] = ["keys", "words", "candidates"].map(lazy);

/**
 * @param {string} name
 * @returns {(object: object, make: () => unknown) => any} What gives an object that member, which is
 *   spread, cloned and turned into JSON like any other.
 */
function lazy(name) {
  const key = Symbol(name);
  /** @typedef {Record<symbol, { make: (() => unknown) | null, value: unknown }>} Lazy */
  // All objects share these accessors, which keeps them quick to make.
  const member = {
    enumerable: true,
    configurable: true,
    /** @this {Lazy} */
    get() {
      const pending = this[key];
      if (pending.make) [pending.value, pending.make] = [pending.make(), null];
      return pending.value;
    },
    /**
     * @this {Lazy}
     * @param {unknown} value
     */
    set(value) {
      Object.assign(this[key], { value, make: null });
    },
  };
  return (object, make) => {
    Object.defineProperty(object, key, { value: { make, value: undefined } });
    return Object.defineProperty(object, name, member);
  };
}
