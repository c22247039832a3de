// A tap just after the screen has changed was aimed at what was there before, and is ignored.

const SETTLING = 450;
const timers = new Map();

export function settle(element) {
  element.classList.add("settling");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.classList.remove("settling"), SETTLING));
}
