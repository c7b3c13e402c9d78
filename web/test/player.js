// A person at the Play page.

/** By the names that the legend and the hints have for them. */
const KEYS = { left: "ArrowLeft", right: "ArrowRight", "soft drop": "ArrowDown", hold: "c", "turn right": "x", "turn left": "z", "turn 180°": "a" };
export const OWN = '.seat[data-seat="0"]';

/**
 * When the page's clock runs, so that no game depends on how busy the machine is:
 * - `waits`: only while the person has no piece.
 * - `level`: also while the opponent has placed fewer pieces.
 * - `races`: always.
 */
export function ruleTime(page, rule) {
  return page.evaluate((rule) => {
    let [now, isPressed] = [performance.now(), false];
    performance.now = () => now;
    for (const type of ["keydown", "keyup", "pointerdown", "pointerup"]) addEventListener(type, () => (isPressed = type.endsWith("down")), true);
    const placed = (seat) => Number(document.querySelector(`.seat[data-seat="${seat}"] .counts dd`)?.textContent);
    const tick = () => {
      const hasPiece = document.querySelector('.seat[data-seat="0"] .hand use') && !document.querySelector(".verdict:not(:empty)");
      if (!isPressed && (!hasPiece || rule === "races" || (rule === "level" && placed(1) < placed(0)))) now += rule === "races" ? 250 : 100;
      requestAnimationFrame(tick);
    };
    tick();
  }, rule);
}

/** Chooses in the menu, starts, and waits for the first piece. `time` is a rule of the above, or `real`. */
export async function start(page, game, { time = "level", ...choices } = {}) {
  if (time !== "real") await ruleTime(page, time);
  await page.click(`[name=game][value=${game}]`);
  for (const [name, value] of Object.entries({ seed: "1", pace: "flat-out", rowMs: "0", level: "1", ...choices })) await page.fill(`#menu [name=${name}]`, value);
  await page.click("#start");
  await untilReady(page);
}

/** Waits until the person has a piece to steer, or the game is over. */
export function untilReady(page) {
  return page.until((own) => {
    const verdict = document.querySelector(`${own} .verdict`)?.textContent;
    return verdict ? verdict !== "Ready" : document.querySelector(`${own} .hand use`);
  }, OWN);
}

export const isOver = async (page) => /wins|loses|end/.test(await page.text(`${OWN} .verdict`));
export const movesMade = async (page) => Number(await page.text(`${OWN} .counts dd`));

/** The column and the row from the top of each cell of the falling piece. */
export function hand(page) {
  return page.$$eval(`${OWN} .hand use:not(.axis)`, (cells) => cells.map((cell) => [cell.x.baseVal.value, cell.y.baseVal.value]));
}

/** Drops the piece, and waits until that shows. */
export async function drop(page, press = () => page.press(" ")) {
  const before = await movesMade(page);
  await press();
  await page.until((own, count) => document.querySelector(`${own} .counts dd`).textContent !== `${count}` || document.querySelector(`${own}.over`), OWN, before);
  await untilReady(page);
}

/** The keys of the hint, which must be on, but for the final drop. */
export async function hintedKeys(page) {
  await page.until((own) => document.querySelector(`#advice b, ${own}.over`), OWN);
  const runs = ((await page.texts("#advice b"))[0] ?? "drop").split(", ").slice(0, -1).map((run) => run.split(" ×"));
  return runs.flatMap(([name, times = 1]) => Array(Number(times)).fill(KEYS[name]));
}

export async function followHint(page) {
  await page.press(...(await hintedKeys(page)));
  await drop(page);
}

export const untilOpen = (page, id) => page.until((selector) => document.querySelector(selector).open, id);
export const untilHand = (page, column) => page.until((own, x) => document.querySelector(`${own} .hand use`)?.x.baseVal.value === x, OWN, column);
