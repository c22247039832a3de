// Plays a replay's frames, which web/replay/frames.py describes. It words nothing and knows no rule.
"use strict";

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const SVG = "http://www.w3.org/2000/svg";
const SMALLEST_SQUARE = 28, CLOSE_SQUARE = 38, LARGEST_SQUARE = 56; // In pixels.
const RULERS = [20, 16], LABEL_ROOM = 18; // Their thickness at the left and the top, and a label's room.

const { changes, under, columns } = JSON.parse($("frames").textContent);
const rows = [...$("rows").content.children];
const shapes = [...$("shapes").content.firstChild.children];
const patches = [...$("patches").content.firstChild.children];
const faces = [...$("faces").content.children];
const first = Number($("slider").min), last = Number($("slider").max);
const stepOf = (link) => Number(link.hash.slice(1));
const sentences = all(".sentence").sort((one, other) => stepOf(one) - stepOf(other));
const endings = new Map(all(".ending").map((ending) => [Number(ending.dataset.step), ending]));
const figures = new Map();

let step = first, frame = {}, sentence = null, timer = null, view = null;

// Drawing a frame

function frameAt(number) {
  const onward = number > step && frame.order;
  const later = changes.slice(onward ? step - first + 1 : 0, number - first + 1);
  return later.reduce((sum, change) => Object.assign(sum, change), onward ? { ...frame } : {});
}

function show(number, chosen) {
  number = Math.max(first, Math.min(last, number));
  const before = frame, stepping = number === step + 1;
  document.body.classList.toggle("gliding", Math.abs(number - step) === 1);
  frame = frameAt(number);
  step = $("slider").value = number;
  $("count").textContent = `${step} / ${last}`;
  $("headline").textContent = rows[frame.headline].textContent || document.title;
  const hurt = (who) => stepping && frame[`p${who}`]?.[1] > before[`p${who}`]?.[1];
  $("order").replaceChildren(...frame.order.map((who) => person(who, hurt(who))));
  $("clocks").replaceChildren(...frame.clocks.map((row) => rows[row].cloneNode(true)));
  $("clocks").hidden = !frame.clocks.length;
  foldLink();
  tell(chosen);
  drawMap(before, hurt);
}

function person(who, hurt) {
  const [row, lost] = frame[`p${who}`], item = rows[row].cloneNode(true);
  item.style.setProperty("--lost", `${lost}%`);
  item.classList.toggle("hurt", hurt);
  return item;
}

function tell(chosen) {
  sentence?.removeAttribute("aria-current");
  sentence = chosen ?? sentences.filter((each) => stepOf(each) <= step).pop();
  sentence?.setAttribute("aria-current", "true");
  const ending = endings.get(step), current = sentence && step <= sentence.dataset.until;
  $("caption").replaceChildren(...(current ? sentence.cloneNode(true).childNodes : []));
  $("ending").replaceChildren(...(ending ? [ending.cloneNode(true)] : []));
  $("log").replaceChildren(rows[frame.log].cloneNode(true));
  $("dice").replaceChildren(...frame.dice.map(thrown));
  for (const line of all("#log p")) {
    if (frame.sums && line.matches("p:not(.dim) ~ .dim")) line.classList.add("sum");
    line.hidden = $("caption").textContent.includes(line.textContent);
  }
  $("unfold").hidden = !$("telling").querySelector(".sum, .dice");
  $("below").scrollTop = 0;
}

function thrown(row) {
  const item = rows[row].cloneNode(true);
  item.append(...[...item.dataset.faces].map((face) => faces[face - 1].cloneNode(true)));
  return item;
}

function drawMap(before, hurt) {
  $("board").hidden = frame.ground == null || endings.has(step);
  const laid = [];
  for (let at = frame.ground; at != null; at = under[at]) laid.push(patches[at]);
  arrange($("ground"), laid.reverse());
  arrange($("marks"), frame.marks.map((shape) => shapes[shape]));
  arrange($("areas"), frame.areas.map((shape) => shapes[shape]));
  arrange($("blows"), frame.blows.map((shape) => shapes[shape]));
  arrange($("figures"), frame.figures.map((who) => figure(who, hurt(who))));
  if (frame.ground != null) aim();
}

function figure(who, hurt) {
  if (!figures.has(who)) figures.set(who, document.createElementNS(SVG, "g"));
  const [shape, column, row] = frame[`f${who}`], holder = figures.get(who);
  holder.replaceChildren(shapes[shape].cloneNode(true));
  // A shape is drawn once, on the first square, and then moved to each place.
  const { name, facing } = holder.firstChild.dataset;
  holder.firstChild.setAttribute("aria-label", [name, columns[column] + (row + 1), facing].join(" · "));
  holder.style.transform = `translate(${column}px, ${row}px)`;
  holder.classList.toggle("hurt", hurt);
  return holder;
}

// It leaves in place what is already there, as moving a node would start its animation again.
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}

// The whole map if its squares are large enough, or else the action, with as little panning as will do.
function aim() {
  const size = [$("board").clientWidth - RULERS[0], $("board").clientHeight - RULERS[1]];
  if (size[0] <= 0) return;
  const { whole, focus } = frame;
  const fit = (box) => Math.min(size[0] / (box[2] + 0.5), size[1] / (box[3] + 0.5));
  const small = fit(whole) < SMALLEST_SQUARE;
  const close = small && $("zoom").getAttribute("aria-pressed") === "false";
  const scale = Math.min(...(close ? [fit(focus), CLOSE_SQUARE] : [fit(whole), LARGEST_SQUARE]));
  const corner = [0, 1].map((axis) => {
    const span = size[axis] / scale;
    const centred = (box) => box[axis] + (box[axis + 2] - span) / 2;
    if (span >= whole[axis + 2]) return centred(whole);
    const old = view?.scale === scale ? view.corner[axis] : NaN;
    const still = old <= focus[axis] && focus[axis] + focus[axis + 2] <= old + span;
    return Math.max(whole[axis], Math.min(whole[axis] + whole[axis + 2] - span, still ? old : centred(focus)));
  });
  view = { scale, corner };
  $("camera").style.transform = `translate(${RULERS[0]}px, ${RULERS[1]}px) scale(${scale}) translate(${-corner[0]}px, ${-corner[1]}px)`;
  rule($("columns"), 0, (at) => columns[at]);
  rule($("lines"), 1, (at) => at + 1);
  $("zoom").hidden = !small;
  ["x", "y", "width", "height"].forEach((name, at) => $("grid").setAttribute(name, whole[at]));
}

// The coordinates stay at the board's edges. Where squares are small, only some are named.
function rule(ruler, axis, name) {
  const { scale, corner } = view, start = frame.whole[axis], count = frame.whole[axis + 2];
  const key = [scale, start, count].join(), every = Math.ceil(LABEL_ROOM / scale);
  const named = Array.from({ length: count }, (_, at) => start + at).filter((at) => at % every === 0);
  if (ruler.dataset.key !== key) {
    ruler.replaceChildren(...named.map((at) => {
      const label = document.createElementNS(SVG, "text"), along = (at + 0.5) * scale;
      label.setAttribute("x", axis ? RULERS[0] / 2 : along);
      label.setAttribute("y", axis ? along + 4 : RULERS[1] - 4);
      label.textContent = name(at);
      return label;
    }));
  }
  ruler.dataset.key = key;
  ruler.style.transform = `translate${axis ? "Y" : "X"}(${RULERS[axis] - corner[axis] * scale}px)`;
}

// Passing a moment on. The link is always shown, since a browser may refuse to copy it.

async function passOn() {
  if (!$("passing").hidden) return foldLink();
  pause();
  // A file's folders mean nothing on another device.
  const local = location.protocol === "file:", address = location.href.split("#")[0];
  $("link").value = `${local ? address.split("/").pop() : address}#${step}`;
  $("local").hidden = !local;
  $("passing").hidden = false;
  $("pass").setAttribute("aria-expanded", "true");
  $("link").select();
  const copied = await navigator.clipboard?.writeText($("link").value).then(() => true, () => false);
  if (copied) $("copied").textContent = $("copied").dataset.done;
}

function foldLink() {
  $("passing").hidden = true;
  $("copied").textContent = "";
  $("pass").setAttribute("aria-expanded", "false");
}

// Moving about. The address has the moment, and none while the story is only being read.

const watching = () => document.body.classList.contains("watching");
const follow = () => (endings.get(step) ?? sentence)?.scrollIntoView({ block: "nearest" });

function watch(number, chosen) {
  document.body.classList.add("watching");
  show(number, chosen);
  follow();
}

function go(number) {
  const entering = !watching();
  watch(number);
  history[entering ? "pushState" : "replaceState"](null, "", `#${step}`);
}

function readAddress() {
  pause();
  if (/^#\d+$/.test(location.hash)) return watch(stepOf(location));
  document.body.classList.remove("watching");
  const chapter = location.hash.startsWith("#chapter") && $(location.hash.slice(1));
  if (chapter) show(startOf(chapter));
}

// Where Play begins once a heading is chosen in the contents: past a session's date.
function startOf(heading) {
  const follows = (each) => heading.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING;
  const opening = all(".sentence").find((each) => follows(each) && !each.closest("h2 + p"));
  return opening ? stepOf(opening) : last;
}

function leave() {
  pause();
  document.body.classList.remove("watching");
  history.pushState(null, "", location.href.split("#")[0]);
  (endings.get(step) ?? sentence)?.scrollIntoView({ block: "center" });
}

function pause() {
  timer = clearTimeout(timer);
  $("play").setAttribute("aria-pressed", "false");
}

function play(number) {
  go(number);
  if (step === last) return pause();
  const reading = Math.min(4000, 600 + 16 * $("telling").innerText.length);
  timer = setTimeout(() => play(step + 1), reading);
  $("play").setAttribute("aria-pressed", "true");
}

function playOrPause() {
  if (timer) pause();
  else if (step === last) play(start);
  else play(watching() ? step + 1 : step);
}

function move(number) {
  pause();
  go(number);
}

function toggle(button, attribute) {
  button.setAttribute(attribute, button.getAttribute(attribute) === "false");
}

const KEYS = {
  " ": playOrPause,
  ArrowLeft: () => move(step - 1),
  ArrowRight: () => move(step + 1),
  Home: () => move(first),
  End: () => move(last),
  Escape: leave,
};

addEventListener("keydown", (event) => {
  const theirs = event.altKey || event.ctrlKey || event.metaKey || event.target === $("link")
    || (event.key === " " && event.target.closest("button"));
  if (theirs || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
$("story").onclick = (event) => {
  const link = event.target.closest(".sentence");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  pause();
  history.pushState(null, "", link.hash);
  watch(stepOf(link), link);
};
$("back").onclick = KEYS.ArrowLeft;
$("on").onclick = KEYS.ArrowRight;
$("play").onclick = playOrPause;
$("pass").onclick = passOn;
$("leave").onclick = leave;
$("zoom").onclick = () => (toggle($("zoom"), "aria-pressed"), aim());
$("unfold").onclick = () => (toggle($("unfold"), "aria-expanded"), $("telling").classList.toggle("unfolded"));
// Safari allows few changes of address a second, so the slider makes one when it is let go.
$("slider").oninput = (event) => (pause(), show(Number(event.target.value)), follow());
$("slider").onchange = (event) => go(Number(event.target.value));
addEventListener("popstate", readAddress);
new ResizeObserver(() => frame.ground == null || aim()).observe($("board"));

// It waits at the first fight, past the setting up, unless the story has something to say before.
const opening = sentences.find((each) => !each.closest("h2 + p"));
const start = opening ? stepOf(opening) : first;
document.body.classList.add("scripted");
$("hint").hidden = $("stage").hidden = document.querySelector("footer").hidden = false;
show(start);
readAddress();
