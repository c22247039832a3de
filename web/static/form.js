// The sheet that slides up: a verb's form, or the list of verbs. The server draws every change.

import { request } from "./connection.js";
import { morph } from "./morph.js";
import { newId, settle, stored, wasPlayed } from "./taps.js";

const dialog = document.querySelector("dialog");
const content = document.getElementById("form");
const TYPING = 200;

// The open form: its verb, the values that the player chose, the meaning that they last saw, and
// the id under which it plays, however often it is sent. With no verb, it is the list.
let draft = {};
let drawn = Promise.resolve();
let turns = 0;
let typing = null;

const keep = (form) => stored("form", form);
const usualWay = (way) => stored("way", way, "localStorage") ?? "app";
const fetched = (form) => request(form.verb ? "form" : "menu", form);

export const isOpen = () => dialog.open;
export const close = () => dialog.close();
export const closeIf = (id) => draft.id === id && close();

// Whether the player last chose to give real dice or successes.
export const rollsByHand = () => usualWay() !== "app";

export async function open(wanted) {
  const form = { values: {}, id: newId(), seen: true, ...wanted };
  const answer = await fetched(form);
  if (answer?.status !== 200) return false;
  turns++;
  draft = form;
  content.replaceChildren();
  show(answer.text);
  if (!dialog.open) dialog.showModal();
  settle(dialog);
  content.querySelector(".row :checked")?.scrollIntoView({ block: "nearest", inline: "center" });
  const empty = content.querySelector("[required]:invalid");
  if (empty) empty.focus();
  else if (form.throwing) content.querySelector(".pad:not([hidden])")?.scrollIntoView();
  return true;
}

// A phone may drop a sleeping page and load it again.
export async function restore(tellPlayed) {
  const kept = keep();
  if (!kept?.verb) return;
  if (!(await wasPlayed(kept.id))) return open(kept);
  keep(null);
  tellPlayed();
}

// What to say to a player who rolls by hand and has not given every roll: the app must not roll.
export const unrolled = () =>
  content.querySelector(".pad:not([hidden]) .blank")?.closest(".pad").dataset.unfilled;

// What to submit, once the server has seen the last change.
export async function filled() {
  if (typing) changed();
  for (let awaited; awaited !== drawn; ) await (awaited = drawn);
  return { ...draft };
}

// After news that the player may not have seen, the old meaning is kept, for the server to check.
export function refresh(seen = false) {
  if (!dialog.open) return;
  const turn = ++turns;
  draft.seen ||= seen;
  keep(draft);
  drawn = fetched(draft).then((answer) => {
    if (answer?.status === 200 && turn === turns && dialog.open) show(answer.text);
  });
}

function show(html) {
  morph(content, html);
  if (draft.seen || !draft.meant) draft.meant = content.firstElementChild.dataset.meant;
  draft.seen = false;
  keep(draft);
  showWay(draft.way ?? content.querySelector("[data-asked]")?.dataset.way ?? usualWay());
}

function changed() {
  clearTimeout(typing);
  typing = null;
  refresh(true);
}

function read(name) {
  const inputs = [...content.querySelectorAll("input")].filter(
    (input) => (input.dataset.field ?? input.name) === name,
  );
  const ticked = (input) => input.checked || !["radio", "checkbox"].includes(input.type);
  const values = inputs.filter(ticked).map((input) => input.value);
  // Text typed beside a list of choices wins over them.
  const typed = inputs.find((input) => input.type === "text" && input.value);
  draft.values[name] = typed ? [typed.value] : values.length ? values : [""];
}

// Who rolls: the app, or the player, who gives their dice or their successes.
function showWay(way) {
  const ways = [...content.querySelectorAll("[data-way]")];
  const chosen = ways.find((button) => button.dataset.way === way) ?? ways[0];
  for (const button of ways) {
    button.setAttribute("aria-pressed", button === chosen);
    const pad = document.getElementById(`pad-${button.dataset.way}`);
    if (pad) pad.hidden = button !== chosen;
  }
}

content.addEventListener("input", ({ target }) => {
  if (!draft.verb) return;
  const name = target.dataset.field ?? target.name;
  if (target.type === "radio") {
    const other = content.querySelector(`[type=text][data-field="${name}"]`);
    if (other) other.value = "";
  }
  read(name);
  if (target.type !== "text") return changed();
  clearTimeout(typing);
  typing = setTimeout(changed, TYPING);
});

content.addEventListener("click", ({ target }) => {
  const { way, face } = target.closest("button")?.dataset ?? {};
  if (way) {
    usualWay((draft.way = way));
    for (const name in draft.values) if (/^(dice|successes)/.test(name)) delete draft.values[name];
    showWay(way);
    document.getElementById("who-rolls").scrollIntoView({ block: "nearest" });
    changed();
  } else if (face !== undefined) {
    const dice = draft.values.dice?.[0] ?? "";
    draft.values.dice = [face ? dice + face : dice.slice(0, -1)];
    changed();
  }
});

dialog.addEventListener("click", ({ target }) => {
  const outside = target === dialog && !dialog.matches(".settling");
  if (outside || target.closest("[data-close]")) close();
});

dialog.addEventListener("close", () => keep(null));
