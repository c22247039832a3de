// A player's page: taps and updates. The server holds every rule and every word.

import * as board from "./board.js";
import { follow, play } from "./connection.js";
import * as form from "./form.js";
import { morph } from "./morph.js";
import { settle } from "./settle.js";

const page = document.body;
const now = document.getElementById("now");
const main = document.querySelector("main");
const TAPPABLE = "[data-act], [data-open], nav button";

let busy = false;
let toastTimer;

function show(parts) {
  const buttons = () => Array.from(now.querySelectorAll(".card button"), (b) => b.outerHTML).join();
  const [before, wasWanted] = [buttons(), now.querySelector(".wanted")];
  for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
  if (buttons() !== before) settle(now);
  if (!wasWanted && now.querySelector(".wanted") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(80);
  }
  showTab(page.dataset.tab);
  if (!Object.keys(parts).length) return;
  form.refresh();
  board.pick();
}

function showTab(name) {
  const tabs = [...document.querySelectorAll("nav button")];
  const chosen = tabs.find((tab) => tab.value === name) ?? tabs[0];
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  if (chosen) page.dataset.tab = chosen.value;
  board.centre();
}

function say(text) {
  const toast = document.getElementById(form.isOpen() ? "form-toast" : "toast");
  for (const each of document.querySelectorAll(".toast")) each.textContent = "";
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 7000);
}

async function send(route, pending) {
  if (busy) return;
  page.classList.toggle("busy", (busy = true));
  const body = await pending;
  const answer = await play(route, body);
  page.classList.toggle("busy", (busy = false));
  if (answer?.status === 200) {
    say("");
    if (form.isOpen() && !body.stay) {
      showTab("play");
      main.scrollTo(0, 0);
    }
    form.close();
    board.pick(null);
    settle(main);
    return;
  }
  if (answer?.status === 409) say(JSON.parse(answer.text).refused);
  else say(answer ? page.dataset.notTaken : page.dataset.noAnswer);
  form.refresh(true);
}

async function open(wanted) {
  if (!(await form.open(wanted))) say(page.dataset.unreachable);
}

document.addEventListener("click", (event) => {
  const target = event.target.closest(TAPPABLE);
  if (!target) return;
  const { act, open: wanted } = target.dataset;
  if (act && form.rollsByHand() && target.nextElementSibling) {
    target.nextElementSibling.click();
  } else if (act) {
    send("submit", JSON.parse(act));
  } else if (wanted) {
    open(JSON.parse(wanted));
  } else {
    showTab(target.value);
    main.scrollTo(0, 0);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const line = event.target.elements.namedItem("typed-line")?.value;
  if (form.unrolled()) say(form.unrolled());
  else if (line === undefined) send("submit", form.filled());
  else if (line.trim()) send("play", { line });
});

follow(show, (state) => {
  const wasOffline = page.dataset.connection !== "online";
  page.dataset.connection = state;
  if (wasOffline && state === "online") form.refresh();
});
showTab();
form.restore();
