// Who rolls a form's dice: the app, or the player, who gives their dice or their successes.
// The taps are drawn here and not by the server, so that each shows at once, even offline.

import { stored } from "./taps.js";

const content = document.getElementById("form");
const all = (selector) => [...content.querySelectorAll(selector)];
const usualWay = (way) => stored("way", way, "localStorage") ?? "app";
const places = () => all("[data-dice]").reduce((sum, row) => sum + Number(row.dataset.dice), 0);
const faces = (values) => (values.dice?.[0] ?? "").slice(0, places());
const isThrown = (name) => /^(dice|successes)/.test(name);

// Whether the player last chose to give real dice or successes.
export const rollsByHand = () => usualWay() !== "app";

export const shown = () => content.querySelector(".pad:not([hidden])");

export function show(draft) {
  const asked = content.querySelector("[data-asked]")?.dataset.way;
  showWay(draft.way ?? asked ?? usualWay());
  showDice(faces(draft.values));
}

// Whether the button was one of the pad's.
export function tap(draft, button) {
  const { way, face } = button?.dataset ?? {};
  if (way) {
    usualWay((draft.way = way));
  } else if (face !== undefined) {
    const tapped = faces(draft.values);
    draft.values.dice = [face ? (tapped + face).slice(0, places()) : tapped.slice(0, -1)];
  } else {
    return false;
  }
  show(draft);
  if (way) document.getElementById("who-rolls").scrollIntoView({ block: "nearest" });
  return true;
}

// The values, with only the dice or the successes that are on the screen.
export function asShown(values) {
  const sent = Object.fromEntries(Object.entries(values).filter(([name]) => !isThrown(name)));
  if (shown()?.id === "pad-dice") sent.dice = [faces(values)];
  for (const input of shown()?.querySelectorAll(":checked") ?? []) sent[input.name] = [input.value];
  return sent;
}

// What to say to a player who rolls by hand and has not given every roll: the app must not roll.
export function unrolled() {
  const counts = [...(shown()?.querySelectorAll("[data-counts]") ?? [])];
  const lacking = shown()?.querySelector(".blank") || counts.some((row) => !row.querySelector(":checked"));
  return lacking ? shown().dataset.unfilled : "";
}

// Someone who rolls by hand keeps doing so where their way is not offered: a question has no successes.
function showWay(way) {
  const ways = all("[data-way]");
  const byHand = ways.find((button) => button.dataset.way !== "app");
  const chosen = ways.find((button) => button.dataset.way === way) ?? byHand;
  for (const button of ways) {
    button.setAttribute("aria-pressed", button === chosen);
    const pad = document.getElementById(`pad-${button.dataset.way}`);
    if (pad) pad.hidden = button !== chosen;
  }
}

function showDice(tapped) {
  const left = [...tapped];
  const die = (face) => content.querySelector(face ? `[data-face="${face}"] .die` : "#no-die .die");
  for (const row of all("[data-dice]")) {
    const length = Number(row.dataset.dice);
    row.replaceChildren(...Array.from({ length }, () => die(left.shift()).cloneNode(true)));
  }
  for (const key of all("[data-face]")) {
    const useless = key.dataset.face ? tapped.length === places() : !tapped;
    key.setAttribute("aria-disabled", useless);
  }
}
