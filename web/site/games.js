// The recent games of this browser, and games in links.

/**
 * @typedef {object} KeptGame
 * @property {string} record
 * @property {string} about A few words that tell it from the others.
 * @property {number} keptAt
 * @property {number} seenAt When it was last played or reviewed.
 * @property {number} [seat] Whose moves were reviewed.
 */

const MOST_GAMES = 100;
/** A link that unpacks to more than this is refused. */
const MOST_LINKED_BYTES = 1 << 24;

/**
 * A record without the candidates of its moves. This tells it from any other game, and fits in a link.
 * @param {string} record
 * @returns {string}
 */
function identityOf(record) {
  return record.replace(/^(\{"seat":\d[^{}\n]*),"analysis":.*\}(,?)$/gm, "$1}$2");
}

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
function withGames(work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tumi", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("records", "readwrite");
      const request = work(transaction.objectStore("records"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** @returns {Promise<KeptGame[]>} The one that was seen last comes first. None where storage is refused. */
export async function recentGames() {
  /** @type {(KeptGame | string)[]} */
  const stored = await withGames((store) => store.getAll()).catch(() => []);
  const games = stored.filter((it) => typeof it !== "string");
  // Earlier releases kept one record, as its text alone.
  const earlier = stored.filter((it) => typeof it === "string").filter((record) => games.every((it) => it.record !== record));
  games.push(...earlier.map((record) => ({ record, about: "An earlier game", keptAt: 0, seenAt: 0 })));
  return games.sort((one, other) => other.seenAt - one.seenAt);
}

/**
 * @param {string} record
 * @returns {Promise<KeptGame | undefined>}
 */
export function keptGame(record) {
  return withGames((store) => store.get(identityOf(record))).catch(() => undefined);
}

/**
 * Adds a game to the recent ones, or notes that it has been seen again.
 * @param {string} record
 * @param {string} about
 * @param {number} seat
 */
export async function keepGame(record, about, seat) {
  const seenAt = Date.now();
  const { keptAt = seenAt } = (await keptGame(record)) ?? {};
  await withGames((store) => store.put({ record, about, keptAt, seenAt, seat }, identityOf(record)));
  for (const old of (await recentGames()).slice(MOST_GAMES)) await withGames((store) => store.delete(identityOf(old.record)));
}

/**
 * A game as the member `game` of an address.
 * @param {string} record
 * @returns {Promise<string>}
 */
export async function packGame(record) {
  const packed = new Blob([identityOf(record)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The record that `packGame` packed, with its candidates if this browser has them.
 * @param {string | undefined} packed
 * @returns {Promise<string>}
 */
export async function unpackGame(packed) {
  if (!packed) throw new Error("the link holds no game. The Coach page lists the recent ones.");
  let [record, size] = ["", 0];
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const limit = new TransformStream({
      transform: (chunk, stream) => ((size += chunk.length) > MOST_LINKED_BYTES ? stream.error() : stream.enqueue(chunk)),
    });
    record = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
  } catch {
    throw new Error(`the game in the link is ${size > MOST_LINKED_BYTES ? "too large" : "cut off or damaged"}.`);
  }
  return (await keptGame(record))?.record ?? record;
}
