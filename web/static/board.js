// The map on a phone: a tap or an arrow key picks a square, and the server says what it offers.

import { request } from "./connection.js";
import { morph } from "./morph.js";
import { settle } from "./taps.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EDGE = 8; // In pixels: half an arrow.
const within = (at, size) => Math.max(EDGE, Math.min(size - EDGE, at));
const find = (id) => document.getElementById(id);
const figure = (selector) => document.querySelector(`.figure${selector}`);
const focus = () => figure(`[data-id="${find("top").firstElementChild.dataset.me}"]`) ?? figure(".active");

let square = null;
let turns = 0;
let centredOn;

export async function pick(wanted = square) {
  if (!wanted && !square) return;
  const [turn, fresh] = [++turns, wanted !== square];
  square = wanted;
  const [column, row] = square ?? [];
  const answer = square && (await request("square", { column, row }));
  if (turn !== turns || !find("pick")) return;
  const parts = document.createElement("template");
  parts.innerHTML = answer?.status === 200 ? answer.text : "";
  const [shapes, choices] = parts.content.children;
  const before = find("pick").textContent;
  find("picked").innerHTML = shapes?.innerHTML ?? "";
  morph(find("pick"), choices?.innerHTML ?? "");
  if (!fresh && find("pick").textContent !== before) settle(find("pick"));
  pointBeyond();
  if (fresh) find("picked").firstElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// Only when the figure has moved, so that a player can look elsewhere in peace.
export function centre() {
  const [frame, own] = [find("board"), focus()];
  const place = own?.getAttribute("transform") + own?.ownerSVGElement.getAttribute("viewBox");
  if (own && frame.clientWidth && place !== centredOn) {
    centredOn = place;
    lookAt(own);
  }
  pointBeyond();
}

function lookAt(shape) {
  const [outer, inner] = [find("board"), shape].map((each) => each.getBoundingClientRect());
  find("board").scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
}

// An arrow at the edge points to each foe who is off the screen. A tap on it brings them into view.
function pointBeyond() {
  const frame = find("board")?.getBoundingClientRect();
  if (!frame?.width) return;
  const arrows = [...document.querySelectorAll(".figure.foe:not(.out)")].flatMap((foe) => {
    const box = foe.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
    const [left, top] = [within(x, frame.width), within(y, frame.height)];
    if (left === x && top === y) return [];
    const arrow = document.createElement("i");
    const angle = Math.atan2(y - top, x - left);
    arrow.style.transform = `translate(${left}px, ${top}px) rotate(${angle}rad)`;
    arrow.onclick = () => lookAt(foe);
    return [arrow];
  });
  find("beyond").replaceChildren(...arrows);
}

find("map").addEventListener("scroll", pointBeyond, { capture: true, passive: true });

find("map").addEventListener("click", ({ target, clientX, clientY }) => {
  const map = target.closest(".map");
  if (map) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
    pick([x, y].map(Math.floor));
  } else if (target.closest("#zoom")) {
    document.body.classList.toggle("whole-map");
    centredOn = null;
    centre();
  }
});

find("map").addEventListener("keydown", (event) => {
  const [step, own] = [ARROWS[event.key], focus()?.transform.baseVal[0].matrix];
  if (!step || event.target.id !== "board" || !(square || own)) return;
  event.preventDefault();
  pick((square ?? [own.e, own.f]).map((at, axis) => Math.floor(at) + step[axis]));
});
