// The shared screen, which only follows the game.

import { follow } from "./connection.js";
import { morph } from "./morph.js";

follow(
  (parts) => {
    for (const [id, html] of Object.entries(parts)) morph(document.getElementById(id), html);
    document.querySelector(".people .active")?.scrollIntoView({ block: "nearest" });
  },
  (state) => (document.body.dataset.connection = state),
);
