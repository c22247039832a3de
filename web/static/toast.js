// A few lines over the page, each of which goes by itself.

import { isOpen } from "./form.js";

const SHOWN = 7000;
const LISTED = 4;

// Each has its text and, if it is news, the keys of the notices that it tells.
let lines = [];
let amounts = amountsOf(notices());

function notices() {
  return [...document.querySelectorAll("#news li")];
}

function amountsOf(items) {
  return new Map(items.map(({ dataset }) => [dataset.key, Number(dataset.amount)]));
}

function show(wanted) {
  lines = wanted.slice(-LISTED);
  for (const each of document.querySelectorAll(".toast")) each.textContent = "";
  const text = lines.map((line) => line.text).join("\n");
  document.getElementById(isOpen() ? "form-toast" : "toast").textContent = text;
}

function drop(isOver) {
  if (lines.some(isOver)) show(lines.filter((line) => !isOver(line)));
}

export const clear = () => drop(() => true);

// The answer to a tap and its news come in either order, so neither replaces the other.
export function say(text, keys = []) {
  if (!text) return;
  const line = { text, keys };
  show([...lines.filter((other) => other.text !== text), line]);
  setTimeout(() => drop((other) => other === line), SHOWN);
}

// Says the notices that are new, or whose amount has risen: web/page/news.py lists them.
// News that is no longer true goes at once.
export function announce() {
  const before = amounts;
  amounts = amountsOf(notices());
  const isOutdated = (key) => amounts.get(key) !== before.get(key);
  drop(({ keys }) => keys.length > 0 && keys.every(isOutdated));
  const fresh = notices().filter(({ dataset: { key } }) => amounts.get(key) > (before.get(key) ?? 0));
  for (const heading of new Set(fresh.map((item) => item.dataset.heading))) {
    const items = fresh.filter((item) => item.dataset.heading === heading);
    if (heading) sayAsAList(heading, items);
    else for (const item of items) say(item.textContent, [item.dataset.key]);
  }
}

function sayAsAList(heading, items) {
  const texts = items.slice(0, LISTED).map((item) => item.textContent);
  const keys = items.map((item) => item.dataset.key);
  say(heading + texts.join(", ") + (items.length > LISTED ? "…" : ""), keys);
}

// What was said inside a form would go with it.
document.querySelector("dialog").addEventListener("close", () => show(lines));
