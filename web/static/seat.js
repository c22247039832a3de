// A player's page: taps and updates. The server holds every rule and every word.

import * as board from "./board.js";
import { follow } from "./connection.js";
import * as form from "./form.js";
import { morph } from "./morph.js";
import * as pad from "./pad.js";
import { play, playedUnanswered, settle, stored } from "./taps.js";
import * as toast from "./toast.js";
import * as unsent from "./unsent.js";

const page = document.body;
const now = document.getElementById("now");
const main = document.querySelector("main");
const summons = document.getElementById("summons");

let busy = false;

const top = () => document.getElementById("top").firstElementChild.dataset;
const buttons = () => Array.from(now.querySelectorAll(".card button"), (b) => b.outerHTML).join();
const wanted = () => now.querySelector(".wanted");

function show(parts) {
  if (!Object.keys(parts).length) return;
  const before = { scene: top().scene, buttons: buttons(), wanted: wanted()?.id };
  for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
  leaveIfNoLongerTheirs();
  if (buttons() !== before.buttons) settle(now);
  if (wanted()?.id !== before.wanted) summon();
  showTab(page.dataset.tab);
  form.refresh();
  board.pick(top().scene === before.scene ? undefined : null);
  unsent.mark();
  toast.announce();
  tellIfPlayed();
}

// The server then shows the player's own character, whom no tap meant for the other may play.
function leaveIfNoLongerTheirs() {
  const asked = new URLSearchParams(location.search).get("as");
  if (asked && asked !== top().me) location.replace(location.pathname);
}

// An open form hides the card that the table is waiting on, so it gets a way there.
function summon() {
  summons.hidden = !(wanted() && form.isOpen());
  if (!wanted()) return;
  summons.firstElementChild.textContent = wanted().querySelector("h2").textContent;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function showTab(name) {
  const tabs = [...document.querySelectorAll("#tabs button")];
  const chosen = tabs.find((tab) => tab.value === name) ?? tabs[0];
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  if (chosen) stored("tab", (page.dataset.tab = chosen.value));
  board.centre();
}

async function tellIfPlayed() {
  const tap = !busy && (await playedUnanswered());
  if (!tap) return;
  unsent.forget(tap.verb, tap.values ?? { line: [tap.line] });
  alreadyPlayed(tap.id);
}

function alreadyPlayed(id) {
  const changed = form.holds(id) && form.played();
  toast.clear();
  toast.say(changed ? page.dataset.playedBeforeChanges : page.dataset.alreadyPlayed);
}

// One tap at a time.
async function alone(job) {
  if (busy) return;
  page.classList.toggle("busy", (busy = true));
  toast.clear();
  try {
    await job();
  } finally {
    page.classList.toggle("busy", (busy = false));
  }
}

async function sendForm() {
  const body = await form.filled();
  if (pad.unrolled()) return toast.say(pad.unrolled());
  const played = await form.playedBeforeChanges();
  if (played === null) return toast.say(page.dataset.noAnswer);
  if (played) {
    stored("unanswered", null);
    return alreadyPlayed(body.id);
  }
  form.sending();
  await send(body.verb ? "submit" : "type", body);
}

async function send(route, body) {
  const answer = await play(route, body);
  if (answer?.status !== 200) {
    if (answer) form.refused();
    if (answer?.status === 409) toast.say(JSON.parse(answer.text).refused);
    else toast.say(answer ? page.dataset.notTaken : page.dataset.noAnswer);
    return form.refresh(true);
  }
  const { rolled, said, again } = JSON.parse(answer.text);
  if (rolled) showTab("play");
  if (rolled || form.isOpen()) main.scrollTo(0, 0);
  if (body.id && form.played()) return toast.say(page.dataset.playedBeforeChanges);
  form.close();
  board.pick(null);
  toast.say(again && answer.tries === 1 ? page.dataset.alreadyPlayed : said);
  settle(page);
}

document.addEventListener("click", async (event) => {
  if (event.target.closest(".toast")) {
    toast.clear();
    settle(page); // The second of a double tap would land on whatever it covered.
  }
  const target = event.target.closest("[data-act], [data-open], #tabs button, #summons");
  if (!target) return;
  const { act, open } = target.dataset;
  const throwing = "rolls" in target.dataset && pad.rollsByHand() && target.nextElementSibling.dataset.open;
  if (throwing || open) {
    summons.hidden = true;
    const asked = { ...JSON.parse(throwing || open), throwing: Boolean(throwing) };
    if (!(await form.open(asked))) toast.say(page.dataset.unreachable);
  } else if (act) {
    alone(() => send("submit", JSON.parse(act)));
  } else {
    showTab(target.value);
    main.scrollTo(0, 0);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.elements.line?.value.trim() !== "") alone(sendForm);
});

if (window.HTMLDialogElement) document.getElementById("too-old").remove();
showTab(stored("tab"));
unsent.mark();
// The form comes first, so that it can learn whether it was played while the page was away.
form.restore().then(() =>
  follow(show, (state) => {
    const cameBack = state === "online" && page.dataset.connection !== state;
    page.dataset.connection = state;
    if (!cameBack) return;
    form.refresh();
    tellIfPlayed();
  }),
);
