// Making each tap count once, and only if it was aimed at what the screen now shows.

import { request } from "./connection.js";

const TRIES = 4;
const SETTLING = 450;
const timers = new Map();
const fallback = new Map();

// Reads or writes what outlasts a reload. A browser may forbid storage, and then it does not.
export function stored(key, value, storage = "sessionStorage") {
  const name = storage === "sessionStorage" ? location.pathname + location.search + key : key;
  if (value !== undefined) fallback.set(name, value);
  try {
    if (value === undefined) return JSON.parse(window[storage].getItem(name));
    window[storage].setItem(name, JSON.stringify(value));
  } catch {
    return fallback.get(name);
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Null if the server cannot say.
export async function wasPlayed(id) {
  const answer = await request("played", { id });
  return answer?.status === 200 ? answer.text === "true" : null;
}

// A form has an id of its own. A button keeps the same one until an answer comes.
export async function play(route, body) {
  const [command, last] = [JSON.stringify(body), stored("unanswered")];
  const id = body.id ?? (last?.command === command ? last.id : newId());
  stored("unanswered", { command, id });
  for (let tries = 1; tries <= TRIES; tries++) {
    const answer = await request(route, { ...body, id });
    if (answer && answer.status < 500) {
      stored("unanswered", null);
      return { ...answer, tries };
    }
    await new Promise((resume) => setTimeout(resume, 400 * tries));
  }
  return null;
}

// The tap whose answer never came, if the server turns out to have played it.
export async function playedUnanswered() {
  const last = stored("unanswered");
  if (!last || !(await wasPlayed(last.id)) || stored("unanswered")?.id !== last.id) return null;
  stored("unanswered", null);
  return { ...JSON.parse(last.command), id: last.id };
}

// A tap just after the screen has changed was aimed at what was there before, and is ignored.
export function settle(element) {
  element.classList.add("settling");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.classList.remove("settling"), SETTLING));
}
