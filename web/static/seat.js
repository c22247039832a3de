// A player's page: taps and updates. The server holds every rule and every word.

import * as board from "./board.js";
import { follow } from "./connection.js";
import * as form from "./form.js";
import { morph } from "./morph.js";
import { play, playedUnanswered, settle, stored } from "./taps.js";

const page = document.body;
const now = document.getElementById("now");
const main = document.querySelector("main");

let busy = false;
let toastTimer;

function show(parts) {
  if (!Object.keys(parts).length) return;
  const buttons = () => Array.from(now.querySelectorAll(".card button"), (b) => b.outerHTML).join();
  const [before, wasWanted] = [buttons(), now.querySelector(".wanted")];
  const scene = () => document.getElementById("top").firstElementChild.dataset.scene;
  const left = scene();
  for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
  if (buttons() !== before) settle(now);
  if (!wasWanted && now.querySelector(".wanted") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(80);
  }
  showTab(page.dataset.tab);
  form.refresh();
  board.pick(scene() === left ? undefined : null);
  tellIfPlayed();
}

function showTab(name) {
  const tabs = [...document.querySelectorAll("nav button")];
  const chosen = tabs.find((tab) => tab.value === name) ?? tabs[0];
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  if (chosen) stored("tab", (page.dataset.tab = chosen.value));
  board.centre();
}

function say(text) {
  const toast = document.getElementById(form.isOpen() ? "form-toast" : "toast");
  for (const each of document.querySelectorAll(".toast")) each.textContent = "";
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 7000);
}

async function tellIfPlayed() {
  const id = !busy && (await playedUnanswered());
  if (!id) return;
  form.closeIf(id);
  say(page.dataset.alreadyPlayed);
}

async function send(route, pending) {
  if (busy) return;
  page.classList.toggle("busy", (busy = true));
  const body = await pending;
  const unrolled = form.isOpen() && form.unrolled();
  const answer = !unrolled && (await play(route, body));
  page.classList.toggle("busy", (busy = false));
  if (unrolled) return say(unrolled);
  if (answer?.status === 200) {
    const { rolled, said, again } = JSON.parse(answer.text);
    if (rolled) showTab("play");
    if (rolled || form.isOpen()) main.scrollTo(0, 0);
    form.close();
    board.pick(null);
    say(again && answer.tries === 1 ? page.dataset.alreadyPlayed : (said ?? ""));
    settle(main);
    return;
  }
  if (answer?.status === 409) say(JSON.parse(answer.text).refused);
  else say(answer ? page.dataset.notTaken : page.dataset.noAnswer);
  form.refresh(true);
}

document.addEventListener("click", async (event) => {
  if (event.target.closest(".toast")) say("");
  const target = event.target.closest("[data-act], [data-open], nav button");
  if (!target) return;
  const { act, open } = target.dataset;
  const throwing = act && form.rollsByHand() && target.nextElementSibling?.dataset.open;
  if (throwing || open) {
    const wanted = { ...JSON.parse(throwing || open), throwing: Boolean(throwing) };
    if (!(await form.open(wanted))) say(page.dataset.unreachable);
  } else if (act) {
    send("submit", JSON.parse(act));
  } else {
    showTab(target.value);
    main.scrollTo(0, 0);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const line = event.target.elements.namedItem("typed-line")?.value;
  if (line === undefined) send("submit", form.filled());
  else if (line.trim()) send("type", { line });
});

if (window.HTMLDialogElement) document.getElementById("too-old").remove();
follow(show, (state) => {
  const cameBack = state === "online" && page.dataset.connection !== state;
  page.dataset.connection = state;
  if (!cameBack) return;
  form.refresh();
  tellIfPlayed();
});
showTab(stored("tab"));
form.restore(() => say(page.dataset.alreadyPlayed));
