// The sheet that slides up: a verb's form, or the list of verbs. The server draws every change.

import { request } from "./connection.js";
import { morph } from "./morph.js";

const dialog = document.querySelector("dialog");
const content = document.getElementById("form");
const TYPING = 200;

// The open form: its verb, the values that the player chose, and the meaning that they last saw.
let draft = null;
let shown = null;
let drawn = Promise.resolve();
let turns = 0;
let typing = null;

export const isOpen = () => dialog.open;

// Whether the player last chose to give real dice or successes.
export const rollsByHand = () => (localStorage.getItem("way") ?? "app") !== "app";

export async function open(wanted) {
  draft = wanted.verb ? { values: {}, ...wanted } : null;
  if (!(await draw(true))) return false;
  if (!dialog.open) dialog.showModal();
  content.querySelector("[required]:invalid")?.focus();
  return true;
}

export const close = () => dialog.close();

// What to submit, once the server has seen the last change.
export async function filled() {
  if (typing) changed();
  await drawn;
  return draft;
}

// After news, the old meaning is kept: if it no longer holds, the server refuses the form.
export const refresh = (seen = false) => dialog.open && (drawn = draw(seen));

// A phone may drop a sleeping page and load it again.
export function restore() {
  const kept = JSON.parse(sessionStorage.getItem(location.pathname));
  if (kept) open(kept);
}

async function draw(seen) {
  const [turn, mine] = [++turns, draft];
  if (mine) {
    mine.seen ||= seen;
    sessionStorage.setItem(location.pathname, JSON.stringify(mine));
  }
  const answer = await request(mine ? "form" : "menu", mine ?? {}).catch(() => null);
  if (answer?.status !== 200) return false;
  if (turn !== turns) return true;
  if (shown !== mine) content.replaceChildren();
  shown = mine;
  morph(content, answer.text);
  if (mine) {
    if (mine.seen || !mine.meant) mine.meant = content.firstElementChild.dataset.meant;
    mine.seen = false;
    const way = ["dice", "successes"].find((name) => mine.values[name]?.[0]);
    const asked = content.querySelector("[data-asked]")?.dataset.way;
    showWay(way ?? mine.way ?? asked ?? localStorage.getItem("way"));
  }
  return true;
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
  if (!draft) return;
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
    localStorage.setItem("way", (draft.way = way));
    draft.values.dice = draft.values.successes = [""];
    showWay(way);
    changed();
  } else if (face !== undefined) {
    const dice = draft.values.dice?.[0] ?? "";
    draft.values.dice = [face ? dice + face : dice.slice(0, -1)];
    changed();
  }
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("[data-close]")) close();
});

dialog.addEventListener("close", () => sessionStorage.removeItem(location.pathname));
