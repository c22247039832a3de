// A player's page: taps and updates. The server holds every rule and every word.

import { follow, play } from "./connection.js";
import * as form from "./form.js";
import { morph } from "./morph.js";
import { settle } from "./settle.js";

const page = document.body;
const now = document.getElementById("now");
const main = document.querySelector("main");
const TAPPABLE = "[data-act], [data-open], [data-walk], [data-zoom], nav button";

let busy = false;
let toastTimer;
let centredOn;

function show(parts) {
  const buttons = () => Array.from(now.querySelectorAll(".card button"), (b) => b.outerHTML).join();
  const [before, wasWanted] = [buttons(), now.querySelector(".wanted")];
  for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
  if (buttons() !== before) settle(now);
  if (!wasWanted && now.querySelector(".wanted") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(80);
  }
  showTab(page.dataset.tab);
  if (Object.keys(parts).length) form.refresh();
}

function showTab(name) {
  const tabs = [...document.querySelectorAll("nav button")];
  const chosen = tabs.find((tab) => tab.value === name) ?? tabs[0];
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen);
  if (chosen) page.dataset.tab = chosen.value;
  centreMap();
}

// Only when the figure has moved, so that a player can look elsewhere in peace.
function centreMap() {
  const frame = document.querySelector(".board");
  const figure = frame?.querySelector(".focus");
  const place = figure?.getAttribute("transform") + figure?.ownerSVGElement.getAttribute("viewBox");
  if (!figure || !frame.clientWidth || place === centredOn) return;
  centredOn = place;
  const [outer, inner] = [frame, figure].map((each) => each.getBoundingClientRect());
  frame.scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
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

function tapMap(board, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    board.getScreenCTM().inverse(),
  );
  const column = board.dataset.walk.split(" ")[Math.floor(x)];
  if (!column || y < 0) return;
  open({ verb: "walk", values: { square: [column + (Math.floor(y) + 1)] }, stay: true });
}

document.addEventListener("click", (event) => {
  const target = event.target.closest(TAPPABLE);
  if (!target) return;
  const { act, open: wanted, walk, zoom } = target.dataset;
  if (act && form.rollsByHand() && target.nextElementSibling) {
    target.nextElementSibling.click();
  } else if (act) {
    send("submit", JSON.parse(act));
  } else if (wanted) {
    open(JSON.parse(wanted));
  } else if (walk) {
    tapMap(target, event);
  } else if (zoom !== undefined) {
    page.classList.toggle("whole-map");
    centredOn = null;
    centreMap();
  } else {
    showTab(target.value);
    main.scrollTo(0, 0);
  }
});

document.addEventListener("keydown", ({ key, target }) => {
  if ((key === "Enter" || key === " ") && target.matches("g[data-open]")) {
    open(JSON.parse(target.dataset.open));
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
