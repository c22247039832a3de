// All that goes to and from the server. Phones sleep and Wi-Fi drops, so everything is retried.

const link = location.pathname.replace(/\/$/, "");
const SILENCE = 35000; // The server speaks at least every 15 seconds.
const PATIENCE = 6000;
const TRIES = 4;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// Calls `show` with the parts of the page that change, and `report` with online, offline or gone.
export function follow(show, report) {
  let source, timer;

  function connect() {
    source?.close();
    source = new EventSource(`${link}/live`);
    source.onerror = lost;
    source.onmessage = (event) => {
      after(SILENCE, lost);
      report("online");
      show(JSON.parse(event.data));
    };
    after(PATIENCE, lost);
  }

  async function lost() {
    source.close();
    after(PATIENCE, connect);
    const lostSource = source;
    const answer = await request("state").catch(() => null);
    if (source !== lostSource) return;
    const gone = answer?.status === 404;
    report(gone ? "gone" : "offline");
    after(gone ? 10000 : 1000, connect);
  }

  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  addEventListener("online", connect);
  addEventListener("offline", lost);
  // A browser allows six connections to one server, so a tab out of sight gives up its own.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return connect();
    source.close();
    clearTimeout(timer);
  });
  connect();
}

// Resolves to the status and text of the answer, and rejects if none comes.
export async function request(route, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const answer = await fetch(`${link}/${route}`, { ...post, signal: abort.signal });
    return { status: answer.status, text: await answer.text() };
  } finally {
    clearTimeout(timer);
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let unanswered = null;

// Plays a command once. Until an answer comes, the same command keeps the same id.
export async function play(route, body) {
  const { verb, values, line, opening, meant } = body;
  const command = JSON.stringify([verb, values, line, opening ?? meant]);
  if (unanswered?.command !== command) unanswered = { command, id: newId() };
  for (let tries = 1; tries <= TRIES; tries++) {
    const answer = await request(route, { ...body, id: unanswered.id }).catch(() => null);
    if (answer && answer.status < 500) {
      unanswered = null;
      return answer;
    }
    await pause(400 * tries);
  }
  return null;
}
