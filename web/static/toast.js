// A few lines over the page, which go by themselves.

import { isOpen } from "./form.js";

const SHOWN = 7000;
const LISTED = 4;

let lines = [];
let timer;
let amounts = amountsOf(notices());

function notices() {
  return [...document.querySelectorAll("#news li")];
}

function amountsOf(items) {
  return new Map(items.map(({ dataset }) => [dataset.key, Number(dataset.amount)]));
}

function show(wanted) {
  lines = [...new Set(wanted.filter(Boolean))].slice(-LISTED);
  for (const each of document.querySelectorAll(".toast")) each.textContent = "";
  document.getElementById(isOpen() ? "form-toast" : "toast").textContent = lines.join("\n");
  clearTimeout(timer);
  timer = setTimeout(clear, SHOWN);
}

export function clear() {
  if (lines.length) show([]);
}

// The answer to a tap and its news come in either order, so neither replaces the other.
export const say = (...texts) => show([...lines, ...texts]);

// Says the notices that are new, or whose amount has risen: web/page/news.py lists them.
export function announce() {
  const before = amounts;
  amounts = amountsOf(notices());
  const fresh = notices().filter(({ dataset: { key } }) => amounts.get(key) > (before.get(key) ?? 0));
  for (const heading of new Set(fresh.map((item) => item.dataset.heading))) {
    const texts = fresh.filter((item) => item.dataset.heading === heading).map((item) => item.textContent);
    if (heading) say(heading + texts.slice(0, LISTED).join(", ") + (texts.length > LISTED ? "…" : ""));
    else say(...texts);
  }
}
