// Shows frames that were drawn beforehand. src/export/html/ describes them.

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {string[]} options
 * @property {number} right
 * @property {[string, number, number]} board
 *
 * @typedef {object} Slide
 * @property {string} title
 * @property {string} method
 * @property {boolean} isBare
 * @property {number} opensAt
 * @property {number | null} fault
 * @property {number} speed
 * @property {string} grain
 * @property {[string, number, number][]} panes
 * @property {number} columns
 * @property {number[]} steps
 * @property {number[]} depths
 * @property {string} events
 * @property {number} framesABlock
 * @property {string[]} blocks
 * @property {string} caption
 * @property {Question | null} question
 * @property {string[]} figures
 *
 * @typedef {{parts: string[], frames: [number[], number[][]][]}} Block
 */

/** @type {Record<string, string>} */
const EVENTS = { "-": "start", p: "place", x: "prune", b: "backtrack", s: "solution", n: "narrow", f: "fail" };
/** The events that count as a step. @type {Record<string, string>} */
const GRAINS = { event: "pxbsnf", move: "pbsnf", solution: "s" };
const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1000, 10000];
/** What the code counts for, beside the widths of the drawings. */
const CODE_WIDTH = 460;
/** A drawing is wide from this ratio of its sides. */
const STACKED_FROM = 1.35;
const SHORTEST_SWIPE = 40;
/** In pixels. So much may be out of view without a word. */
const LAST_LINE = 40;
const MOST_DOTS = 400;
const MOST_UNPACKED = 8;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const scrub = /** @type {HTMLInputElement} */ (element("scrub"));
const stepField = /** @type {HTMLInputElement} */ (element("step"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const help = /** @type {HTMLDialogElement} */ (element("help"));

/** @type {{slides: Slide[], first: number}} */
const { slides, first } = JSON.parse(element("frames").textContent ?? "");
const isLesson = slides[0].caption !== "";
/** @type {Map<string, Promise<Block>>} */
const unpacked = new Map();

let slide = slides[first];
let frame = 0;
/** 1 or -1 while it plays, and else 0. */
let direction = 0;
let speed = 0;
let grain = "";
let isAsking = false;
let verdict = "";
let lastTick = 0;
let nextTick = 0;
let addressTimer = 0;

// Moving

const lastFrame = () => slide.steps.length - 1;

/** The next frame that passes a test, in this direction, or else the last that way.
 * @param {number} way @param {(frame: number) => boolean} passes */
function find(way, passes) {
  let at = frame + way;
  while (at > 0 && at < lastFrame() && !passes(at)) at += way;
  return Math.max(0, Math.min(at, lastFrame()));
}

/** @param {number} way @param {string} events */
const nextOf = (way, events) => find(way, (at) => events.includes(slide.events[at]));

/** From a place to its backtrack, or the other way. @param {number} way */
function over(way) {
  if (slide.events[frame] !== (way > 0 ? "p" : "b")) return nextOf(way, GRAINS.event);
  const depth = slide.depths[frame] - way;
  return find(way, (at) => slide.depths[at] === depth && slide.events[at] === (way > 0 ? "b" : "p"));
}

/** The last frame that is not after this step. @param {number} step */
const frameOf = (step) => Math.max(0, slide.steps.findLastIndex((other) => other <= step));

/** @param {number} to */
function go(to) {
  if (isAsking) return;
  [frame, direction] = [to, 0];
}

/** @param {number} way */
function play(way) {
  if (isAsking || lastFrame() < 1) return;
  direction = direction === way || (direction !== 0 && way > 0) ? 0 : way;
  if (direction > 0 && frame === lastFrame()) frame = 0;
  lastTick = performance.now();
  cancelAnimationFrame(nextTick);
  nextTick = requestAnimationFrame(tick);
}

/** @param {number} now */
function tick(now) {
  if (direction === 0) return;
  const before = frame;
  // A hidden tab gets no ticks, and should not rush ahead when it comes back.
  lastTick = Math.max(lastTick, now - 1000 / speed - 100);
  for (; direction !== 0 && lastTick + 1000 / speed <= now; lastTick += 1000 / speed) {
    frame = nextOf(direction, GRAINS[grain]);
    const rests = slide.events[frame] === "s" && grain !== "solution" && !isLesson;
    if (rests || frame === (direction > 0 ? lastFrame() : 0)) direction = 0;
  }
  if (frame !== before || direction === 0) void show();
  nextTick = requestAnimationFrame(tick);
}

// Lessons

/** @param {number} number */
function openSlide(number) {
  slide = slides[Math.max(0, Math.min(number, slides.length - 1))];
  [frame, direction, speed, grain] = [frameOf(slide.opensAt), 0, slide.speed, slide.grain];
  [isAsking, verdict] = [slide.question !== null, ""];
  layOut();
  if (isLesson) play(1);
}

/** @param {number | null} option */
function answer(option) {
  const { question } = slide;
  if (!isAsking || !question || (option ?? 0) >= question.options.length) return;
  const right = `The answer is “${question.options[question.right]}”. `;
  verdict = option === question.right ? "Right. " : option === null ? right : `No. ${right}`;
  isAsking = false;
  layOut();
  play(1);
}

function goOn() {
  const number = slides.indexOf(slide);
  if (!isLesson) go(nextOf(1, GRAINS[grain]));
  else if (isAsking) answer(null);
  else if (direction !== 0) go(lastFrame());
  else if (number + 1 < slides.length) openSlide(number + 1);
}

// Drawing

/** @param {string} packed */
function unpack(packed) {
  let block = unpacked.get(packed);
  if (!block) {
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    block = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
    if (unpacked.size === MOST_UNPACKED) unpacked.clear();
    unpacked.set(packed, block);
  }
  return block;
}

/** @param {string} selector @param {boolean} isShown */
function reveal(selector, isShown) {
  for (const one of document.querySelectorAll(selector)) one.toggleAttribute("hidden", !isShown);
}

/** A screen reader reads out whatever is set, even if it is the same. @param {string} id @param {string} words */
function say(id, words) {
  if (element(id).textContent !== words) element(id).textContent = words;
}

/** Wide drawings are larger one above another. @param {[string, number, number][]} panes @param {string} shapes */
function layOutPanes(panes, shapes) {
  const isStacked = panes.length > 1 && panes.every(([, width, height]) => width > STACKED_FROM * height);
  const svg = (/** @type {[string, number, number]} */ [name, width, height]) =>
    `<svg role="img" aria-label="${name}" viewBox="0 0 ${width} ${height}" style="--share: ${isStacked ? height : width}">${shapes}</svg>`;
  const widths = panes.map(([, width]) => width / CODE_WIDTH);
  element("panes").innerHTML = panes.map(svg).join("");
  element("panes").classList.toggle("stacked", isStacked);
  element("panes").style.setProperty("--share", String(Math.max(1, isStacked ? Math.max(...widths) : widths.reduce((a, b) => a + b, 0))));
}

/** What stays as it is while the slide plays. */
function layOut() {
  const question = isAsking ? slide.question : null;
  const hasFrames = slide.steps.length > 0 && !isAsking;
  if (question) layOutPanes([["board", question.board[1], question.board[2]]], question.board[0]);
  else layOutPanes(slide.panes, "");
  element("options").replaceChildren(...(question?.options ?? []).map(optionButton));
  element("code").style.setProperty("--columns", String(slide.columns));
  say("title", slide.title);
  say("method", slide.method);
  say("prompt", question?.prompt ?? "");
  say("figures", slide.figures.join("\n"));
  if (isLesson) {
    const words = question ? "Choose an answer, or go on to see it." : verdict + slide.caption;
    say("caption", `${slides.indexOf(slide) + 1}/${slides.length} · ${words}`);
  }
  const solutions = [...slide.events.matchAll(/s/g)].map(({ index }) => Math.round((MOST_DOTS * index) / Math.max(lastFrame(), 1)));
  const dot = (/** @type {number} */ place) => `<circle cx="${(100 * place) / MOST_DOTS}%" cy="50%" r="3"/>`;
  element("dots").innerHTML = [...new Set(solutions)].map(dot).join("");
  scrub.max = String(lastFrame());
  document.body.classList.toggle("lesson", isLesson);
  document.body.classList.toggle("asking", isAsking);
  reveal("header, #words", !slide.isBare);
  reveal("#question", isAsking);
  reveal("#figures", slide.figures.length > 0);
  reveal("#code", hasFrames && slide.columns > 0);
  reveal("#counters, #told, #timeline, .steps", hasFrames);
  reveal("nav .search", !isLesson);
  reveal("nav .lesson, #caption", isLesson);
  markWhatIsBelow();
}

/** On an upright screen the panes scroll. */
function markWhatIsBelow() {
  main.classList.toggle("more", main.scrollHeight - main.scrollTop - main.clientHeight > LAST_LINE);
}

/** @param {string} words @param {number} option */
function optionButton(words, option) {
  const button = document.createElement("button");
  button.dataset.key = String(option + 1);
  button.textContent = `${option + 1}. ${words}`;
  return button;
}

async function show() {
  const [shown, at] = [slide, frame];
  say("play", direction === 0 ? "Play" : "Pause");
  say("speed", `${speed}${grain === "event" ? "" : ` ${grain}s`}/s`);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 300);
  if (isAsking || lastFrame() < 0) return;

  const { parts, frames } = await unpack(slide.blocks[Math.floor(at / slide.framesABlock)]);
  if (shown !== slide || at !== frame || isAsking) return;
  const [[placed, pruned, backtracks, solutions], slots] = frames[at % slide.framesABlock];
  // Sentences that rush by would only queue up in a screen reader.
  element("told").setAttribute("aria-live", direction === 0 ? "polite" : "off");
  const holders = [element("sentence"), element("listing"), element("locals"), ...element("panes").children];
  slots.forEach((slot, place) => (holders[place].innerHTML = slot.map((part) => parts[part]).join("")));
  keepInView(element("listing"));
  markWhatIsBelow();

  const [step, event] = [slide.steps[at], EVENTS[slide.events[at]]];
  const counters = Object.entries({ step, placed, pruned, backtracks, solutions });
  say("counters", counters.map(([name, count]) => `${name} ${count.toLocaleString("en")}`).join(" · "));
  say("event", event);
  scrub.value = String(at);
  scrub.setAttribute("aria-valuetext", `step ${step}`);
  if (document.activeElement !== stepField) stepField.value = String(step);
  Object.assign(document.body.dataset, { step, event });
}

/** `scrollIntoView` would move the slide round an iframe too. @param {HTMLElement} listing */
function keepInView(listing) {
  const line = listing.querySelector("[aria-current]");
  if (!(line instanceof HTMLElement)) return;
  const top = line.offsetTop - listing.scrollTop;
  if (top < 0 || top + line.offsetHeight > listing.clientHeight) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
}

// The address

/** @param {string} address */
function readAddress(address) {
  const asked = new URLSearchParams(new URL(address).hash.slice(1));
  const [number, step] = ["slide", "step"].map((name) => parseInt(asked.get(name) ?? ""));
  openSlide(Number.isNaN(number) ? slides.indexOf(slide) : number - 1);
  if (!Number.isNaN(step)) go(frameOf(step));
  void show();
}

function writeAddress() {
  // A page within another may have no address of its own to change.
  if (window.top !== window) return;
  history.replaceState(null, "", isLesson ? `#slide=${slides.indexOf(slide) + 1}` : `#step=${slide.steps[frame]}`);
}

// Keys, buttons and touch

/** One table for the keys, the buttons and the help. @type {[string[], string, (key: string) => void][]} */
const KEYS = [
  [[" ", "F5"], "play, pause", () => play(1)],
  [["ArrowLeft", "h"], "one step back", () => go(nextOf(-1, GRAINS[grain]))],
  [["ArrowRight", "l"], "one step forward", () => go(nextOf(1, GRAINS[grain]))],
  [["PageUp"], isLesson ? "the slide before" : "one step back", () => (isLesson ? openSlide(slides.indexOf(slide) - 1) : go(nextOf(-1, GRAINS[grain])))],
  [["PageDown"], isLesson ? "reveal, finish, or the next slide" : "one step forward", goOn],
  [["Home", "End"], "the start, the end", (key) => go(key === "Home" ? 0 : lastFrame())],
  [["n", "N"], "next, previous solution", (key) => go(nextOf(key === "n" ? 1 : -1, "s"))],
  [["d", "D"], "next, previous backtrack", (key) => go(nextOf(key === "d" ? 1 : -1, "b"))],
  [["o", "O"], "over this subtree, and back", (key) => go(over(key === "o" ? 1 : -1))],
  [["u"], "out of the current call", () => go(find(1, (at) => slide.depths[at] < slide.depths[frame]))],
  [["f"], "where a bug shows", () => go(slide.fault === null ? frame : frameOf(slide.fault))],
  [["g"], "go to a step", () => (stepField.focus(), stepField.select())],
  [["+", "="], "faster", () => (speed = SPEEDS.find((other) => other > speed) ?? speed)],
  [["-"], "slower", () => (speed = SPEEDS.findLast((other) => other < speed) ?? speed)],
  [["R"], "play backwards", () => play(-1)],
  [["z"], "grain: event, move, solution", () => (grain = { event: "move", move: "solution" }[grain] ?? "event")],
  [["1", "2", "3", "4"], "answer a lesson's question", (key) => answer(Number(key) - 1)],
  [["Escape"], "pause", () => go(frame)],
  [["?"], "these keys", () => help.showModal()],
];

/** Says whether the key means anything. @param {string} key */
function press(key) {
  const row = KEYS.find(([keys]) => keys.includes(key));
  row?.[2](key);
  if (row) void show();
  return row !== undefined;
}

addEventListener("keydown", (event) => {
  const pressesAButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.ctrlKey || event.metaKey || event.altKey || help.open || pressesAButton) return;
  const isTyping = event.target === stepField && !event.key.startsWith("Page");
  if (isTyping && event.key === "Enter") {
    const step = Number(stepField.value.replace(/[ ,_]/g, ""));
    if (stepField.value.trim() !== "" && step >= 0) go(frameOf(step));
  }
  if (event.target === stepField && ["Enter", "Escape", "PageUp", "PageDown"].includes(event.key)) stepField.blur();
  if (!isTyping && press(event.key)) event.preventDefault();
});
stepField.addEventListener("blur", () => void show());

addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-key]") : null;
  if (!(button instanceof HTMLElement)) return;
  // After a click of the mouse, Space should play, and not press that button again.
  if (event.detail > 0) button.blur();
  press(button.dataset.key ?? "");
});

scrub.addEventListener("input", () => {
  go(scrub.valueAsNumber);
  void show();
});

main.addEventListener("scroll", markWhatIsBelow);
addEventListener("resize", markWhatIsBelow);

let touchedAt = 0;
main.addEventListener("pointerdown", (event) => (touchedAt = event.clientX));
main.addEventListener("pointerup", (event) => {
  const swipe = event.clientX - touchedAt;
  if (event.pointerType === "touch" && Math.abs(swipe) >= SHORTEST_SWIPE) press(swipe < 0 ? "PageDown" : "PageUp");
});

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
for (const [keys, action] of KEYS) {
  const row = /** @type {HTMLTableElement} */ (element("keys")).insertRow();
  row.appendChild(document.createElement("th")).textContent = keys.map((key) => KEY_NAMES[key] ?? key).join(" ");
  row.insertCell().textContent = action;
}

// By the time of the event, a delayed `writeAddress` may have put the old address back.
addEventListener("hashchange", (event) => readAddress(event.newURL));
readAddress(location.href);
