// Members that are worked out when they are first read.

/**
 * Gives `object` one more member. It is spread, cloned and turned into JSON like any other.
 * @param {object} object
 * @param {string} name
 * @param {() => unknown} make
 * @returns {any} The object.
 */
export function withLazy(object, name, make) {
  Object.defineProperty(object, PENDING, { value: { make, value: undefined }, configurable: true });
  return Object.defineProperty(object, name, MEMBER);
}

const PENDING = Symbol("pending");

/** @typedef {{ [PENDING]: { make: (() => unknown) | null, value: unknown } }} Lazy */

/** All objects share these accessors, which keeps them quick to make. */
const MEMBER = {
  enumerable: true,
  configurable: true,
  /** @this {Lazy} */
  get() {
    const pending = this[PENDING];
    if (pending.make) [pending.value, pending.make] = [pending.make(), null];
    return pending.value;
  },
  /**
   * @this {Lazy}
   * @param {unknown} value
   */
  set(value) {
    Object.assign(this[PENDING], { value, make: null });
  },
};
