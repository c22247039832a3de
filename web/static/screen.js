// The shared screen, which only follows the game. It keeps to what Chromium 68 can parse.

import { follow } from "./connection.js";
import { morph } from "./morph.js";

document.getElementById("too-old").remove();
follow(
  (parts) => {
    for (const id in parts) morph(document.getElementById(id), parts[id]);
  },
  (state) => (document.body.dataset.connection = state),
);
