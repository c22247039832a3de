// The sheet that slides up: a verb's form, or the list of verbs. The server draws every change.

import { request } from "./connection.js";
import { morph } from "./morph.js";
import * as pad from "./pad.js";
import { newId, settle, stored, wasPlayed } from "./taps.js";
import * as unsent from "./unsent.js";

const dialog = document.querySelector("dialog");
const content = document.getElementById("form");
const TYPING = 200;

// The open form: its verb, the values that the player chose, the meaning that they last saw, the
// id under which it plays, however often it is sent, and the values sent while no answer has come.
// With no verb, it is a list: of what can be done with a thing, or of the verbs and a typed line.
let draft = {};
let drawn = Promise.resolve();
let turns = 0;
let typing = null;

const keep = (form) => stored("form", form);
const fetched = (form) => request(form.verb ? "form" : "menu", form);
const version = (form) => JSON.stringify(form.values);
const changedSinceSent = (form) => Boolean(form.sent) && form.sent !== version(form);

export const isOpen = () => dialog.open;
export const holds = (id) => dialog.open && draft.id === id;

export function close() {
  if (!dialog.open) return;
  dialog.close();
  settle(document.body); // The second of a double tap would land on whatever was underneath.
}

export async function open(wanted) {
  const form = { id: newId(), seen: true, ...wanted };
  form.values = { ...unsent.of(form.verb), ...form.values };
  const answer = await fetched(form);
  if (answer?.status !== 200) return false;
  turns++;
  draft = form;
  content.replaceChildren();
  show(answer.text);
  if (!dialog.open) dialog.showModal();
  settle(dialog);
  content.querySelector(".row :checked")?.scrollIntoView({ block: "nearest", inline: "center" });
  const begun = content.querySelector("#typed-line:not([value=''])");
  const first = begun ?? content.querySelector("[required]:invalid");
  if (first) first.focus();
  else if (form.throwing) pad.shown()?.scrollIntoView();
  return true;
}

// A phone may drop a sleeping page and load it again.
export async function restore() {
  const kept = keep();
  if (kept) await open(kept);
}

// What to submit, once the server has seen the last change.
export async function filled() {
  if (typing) changed();
  for (let awaited; awaited !== drawn; ) await (awaited = drawn);
  const { id, verb, meant, values } = draft;
  return verb ? { id, verb, meant, values: pad.asShown(values) } : { id, line: values.line[0] };
}

// Whether the form was played before its latest changes; null if the server cannot be asked.
export async function playedBeforeChanges() {
  return changedSinceSent(draft) && (await wasPlayed(draft.id));
}

export function sending() {
  draft.sent = version(draft);
  keep(draft);
}

export function refused() {
  delete draft.sent;
}

// The form has been played. One that has changed since stays open, as a new one: it returns true.
export function played() {
  if (changedSinceSent(draft)) {
    draft = { ...draft, id: newId(), sent: undefined };
    refresh(true);
    return true;
  }
  unsent.forget(draft.verb, draft.values);
  close();
  return false;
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
  pad.show(draft);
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
  draft.begun = true;
  keep(draft);
}

content.addEventListener("input", ({ target }) => {
  const name = target.dataset.field ?? target.name;
  if (target.type === "radio") {
    const other = content.querySelector(`[type=text][data-field="${name}"]`);
    if (other) other.value = "";
  }
  read(name);
  if ("prose" in target.dataset) unsent.keep(draft.verb, name, target.value);
  if (!draft.verb) return;
  if (target.type !== "text") return changed();
  clearTimeout(typing);
  typing = setTimeout(changed, TYPING);
});

content.addEventListener("click", ({ target }) => {
  if (!pad.tap(draft, target.closest("button"))) return;
  draft.begun = true;
  keep(draft);
});

// A stray tap outside closes only a form in which nothing has been entered.
dialog.addEventListener("click", ({ target }) => {
  const outside = target === dialog && !dialog.matches(".settling") && !draft.begun;
  if (outside || target.closest("[data-close]")) close();
});

dialog.addEventListener("close", () => dialog.open || keep(null));
