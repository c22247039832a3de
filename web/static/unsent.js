// Words that were typed and not yet played, by verb and field. They come back with their form,
// whatever closed it. The browser keeps them, and not the link, so they outlast its renewal.

import { stored } from "./taps.js";

const texts = (value) => stored("unsent", value, "localStorage") ?? {};

// The list of verbs has no verb.
export const of = (verb = "") => texts()[verb] ?? {};

export function keep(verb = "", name, text) {
  const fields = { ...of(verb), [name]: [text] };
  if (!text) delete fields[name];
  texts({ ...texts(), [verb]: fields });
  mark();
}

// Those that these values have played.
export function forget(verb, values) {
  for (const [name, [text]] of Object.entries(of(verb))) {
    if (values[name]?.[0] === text) keep(verb, name, "");
  }
}

// A dot on each button whose form has some.
export function mark() {
  for (const button of document.querySelectorAll("#quick [data-open]")) {
    const { verb } = JSON.parse(button.dataset.open);
    button.classList.toggle("unsent", Object.keys(of(verb)).length > 0);
  }
}
