// All that comes from the server. Phones sleep and Wi-Fi drops, so everything is retried.
// The shared screen loads this too, so it keeps to what a television's Chromium 68 can parse.

const link = location.pathname.replace(/\/$/, "");
const as = location.search; // Which of the player's characters, if not their own.
const SILENCE = 20000; // The server speaks at least every 15 seconds.
const PATIENCE = 6000;
const POLLING = 1000;

// Calls `show` with the parts of the page that change, and `report` with online, offline or gone.
// Some tunnels hold a stream back, so until the stream speaks, the parts are asked for instead.
export function follow(show, report) {
  const shown = {};
  let source, timer;
  let turns = 0;

  function take(parts) {
    const changed = {};
    for (const id in parts) if (shown[id] !== parts[id]) changed[id] = shown[id] = parts[id];
    report("online");
    show(changed);
  }

  function connect() {
    if (source) source.close();
    source = new EventSource(`${link}/live${as}`);
    source.onmessage = (event) => {
      after(SILENCE, connect);
      take(JSON.parse(event.data));
    };
    source.onerror = () => {
      source.close();
      after(0, poll);
    };
    after(POLLING, poll);
  }

  async function poll() {
    const turn = turns;
    const answer = await request("parts");
    if (turn !== turns) return;
    const status = answer && answer.status;
    if (status === 200) take(JSON.parse(answer.text));
    else report(status === 404 ? "gone" : "offline");
    const closed = source.readyState === EventSource.CLOSED;
    after(status === 404 ? 10 * POLLING : POLLING, closed ? connect : poll);
  }

  // It replaces whatever was to come next, and makes a poll under way out of date.
  function after(ms, action) {
    turns++;
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  addEventListener("online", connect);
  addEventListener("offline", connect);
  // A browser allows six connections to one server, so a tab out of sight gives up its own.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return connect();
    source.close();
    after(0, () => {});
  });
  connect();
}

// Resolves to the status and text of the server's answer, or to null if none comes from it.
export async function request(route, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const answer = await fetch(`${link}/${route}${as}`, { ...post, signal: abort.signal });
    const ours = answer.headers.has("x-aubaine");
    return ours ? { status: answer.status, text: await answer.text() } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
