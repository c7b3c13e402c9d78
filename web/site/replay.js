// The replay page, for the game in its address.

import { find } from "../draw/dom.js";
import { load } from "../package/index.js";
import { show } from "../replay/show.js";
import { address } from "./common.js";
import { packGame, recentGames, unpackGame } from "./games.js";
/** @import { Film } from "../package/types.js" */

/** @returns {Promise<Film>} */
async function shoot() {
  const [latest] = location.hash ? [] : await recentGames();
  if (latest) history.replaceState(null, "", `#game=${await packGame(latest.record)}`);
  const { game } = address();
  addEventListener("hashchange", ({ newURL }) => {
    if ((address(newURL).game ?? game) !== game) location.reload();
  });
  const [tumi, record] = await Promise.all([load(), unpackGame(game)]);
  find(document, '[href="coach.html"]', HTMLAnchorElement).hash = `game=${game}`;
  const film = tumi.film(record);
  return { ...film, offer: film.offer && "The record has no candidates or plans. The Coach page reviews its moves." };
}

await show(shoot());
