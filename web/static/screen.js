// The shared screen, which only follows the game. It keeps to what Chromium 68 can parse.

import { follow } from "./connection.js";
import { morph } from "./morph.js";

const order = document.getElementById("order");

// Rows are drawn closer together, then left out, the least needed first, until the rest fit.
function fit() {
  const [more, rows] = [document.getElementById("more"), [...order.querySelectorAll("[data-spare]")]];
  const overflows = () => order.scrollHeight > order.clientHeight;
  for (const row of rows) row.hidden = false;
  more.hidden = true;
  order.classList.remove("tight");
  order.classList.toggle("tight", overflows());
  rows.sort((one, other) => one.dataset.spare - other.dataset.spare);
  for (let count = 1; rows.length && overflows(); count++) {
    rows.pop().hidden = true;
    more.hidden = false;
    more.textContent = more.dataset.text.replace("{count}", count);
  }
}

document.getElementById("too-old").remove();
addEventListener("resize", fit);
follow(
  (parts) => {
    for (const id in parts) morph(document.getElementById(id), parts[id]);
    fit();
  },
  (state) => (document.body.dataset.connection = state),
);
