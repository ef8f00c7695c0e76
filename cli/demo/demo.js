// The browser's half of page.py. It runs before simcord's own script.

const $ = (id) => document.getElementById(id);
const chat = $("channel-message-list");
const TABLE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/((\d+)(?:\/(\d+))?)/;
let channels = [];
let locale = "en-US";
let commandSent = false;

// Reading the page's state.

// A message that is redrawn between a press and its release would lose the click.
let released = Promise.resolve();
document.addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel"]) {
      document.addEventListener(end, () => setTimeout(resolve, 50), { once: true });
    }
    setTimeout(resolve, 3000); // A context menu swallows the release.
  });
}, true);

const plainFetch = window.fetch;
window.fetch = async (path, options) => {
  const response = await plainFetch(path, options);
  const sent = options?.body instanceof FormData ? options.body.get("payload") : options?.body; // With a file.
  commandSent ||= String(sent).includes('"run_command"');
  if (!response.ok || !["/api/state", "/api/pages"].includes(path)) return response;
  const state = await response.json();
  await released;
  state.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  locale = state.profile.locale;
  listChannels(state);
  return Response.json(state);
};

// Channels and links.

const picker = Object.assign(document.createElement("select"), { ariaLabel: "Channel" });
const pickerLabel = Object.assign(document.createElement("label"), { className: "viewer-control" });
pickerLabel.append("#", picker);
$("refresh").before(pickerLabel);
picker.addEventListener("change", () => visit(picker.value));
document.querySelector(".preview-brand").textContent = "Magnate demo";
$("channel-empty").textContent = "Nothing here yet. Type /play in the message box.";

function listChannels(state) {
  if (JSON.stringify(channels) !== JSON.stringify(state.channels)) {
    channels = state.channels;
    picker.replaceChildren(...channels.map(({ id, name }) => new Option(name, id)));
  }
  if (picker.dataset.shown !== state.channelId || !picker.matches(":focus")) picker.value = state.channelId;
  picker.dataset.shown = state.channelId;
}

function visit(place) {
  const message = chat.querySelector(`[data-message-id="${place.split("/")[1]}"]`);
  if (message) return message.scrollIntoView({ block: "end" });
  $("message-exact-id").value = place;
  $("message-exact-form").requestSubmit();
}

function makeLink(element, follow) {
  element.removeAttribute("href");
  Object.assign(element, { role: "link", tabIndex: 0 });
  element.addEventListener("click", follow);
  element.addEventListener("keydown", (event) => event.key === "Enter" && follow());
}

function leadTo(element, place) {
  makeLink(element, () => visit(place));
}

// A link to a command puts it in the message box, and sends it unless it needs an option.
async function useCommand(name) {
  const box = $("channel-composer-input");
  box.focus();
  box.value = name;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  for (let tries = 0; tries < 50; tries++) { // The list of commands may still be loading.
    const entry = [...document.querySelectorAll(".command-entry strong")].find((each) => each.textContent === name);
    if (entry) {
      entry.click();
      if (!document.querySelector(".command-pill")) $("send-message").click();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

function keepLinksInside() {
  for (const link of chat.querySelectorAll("a[href]")) {
    const [, place, channel] = TABLE_LINK.exec(link.href) ?? [];
    if (!place) continue;
    if (link.textContent === link.href) link.textContent = `#${channels.find(({ id }) => id === channel)?.name}`;
    leadTo(link, place);
  }
  for (const mention of chat.querySelectorAll(".mention:not([role])")) {
    const channel = channels.findLast(({ name }) => `#${name}` === mention.textContent);
    if (channel) leadTo(mention, channel.id);
  }
  for (const command of chat.querySelectorAll(".command-mention:not([role])")) {
    makeLink(command, () => useCommand(command.textContent));
  }
}

// Relative times, which simcord words only when it draws a message.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const ABSOLUTE = /[:/]|\d{4}/;

function updateTimes() {
  for (const time of chat.querySelectorAll("time.discord-timestamp")) {
    if (ABSOLUTE.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    const text = new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
    time.ariaLive = "off";
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(updateTimes, 1000);

// simcord ignores a button while it waits for an earlier click's answer, so it is pressed again afterwards.

let waiting = null;
chat.addEventListener("click", (event) => {
  const key = event.target.closest("button[aria-disabled=true]:enabled")?.dataset.controlKey;
  if (key && key !== window.simcordPreview.pendingAction?.controlKey) waiting = key;
}, true);

function pressWaitingButton() {
  if (!waiting || chat.querySelector("button[aria-disabled=true]:enabled")) return;
  const button = chat.querySelector(`button[data-control-key="${waiting}"]`);
  waiting = null;
  button?.click();
}

setInterval(pressWaitingButton, 100);

// A private message can be dismissed, as in Discord. It would otherwise keep the table out of view.

const dismissed = new Set();

function offerToDismiss() {
  for (const note of chat.querySelectorAll(".message-ephemeral-note:not(:has(button))")) {
    const message = note.closest("[data-message-id]");
    const button = Object.assign(document.createElement("button"), { className: "dismiss" });
    button.textContent = locale === "fr" ? "Rejeter le message" : "Dismiss message";
    button.addEventListener("click", () => {
      dismissed.add(message.dataset.messageId);
      message.hidden = true;
    });
    note.append(" · ", button);
    message.hidden = dismissed.has(message.dataset.messageId);
  }
}

new MutationObserver(() => {
  keepLinksInside();
  offerToDismiss();
  updateTimes();
}).observe(chat, { childList: true, subtree: true });

// As in Discord, sending a command brings the end of the channel into view, where its answer comes.

function showAnswer() {
  if (!commandSent || !window.simcordPreview.ready || window.simcordPreview.pendingAction) return;
  commandSent = false;
  $("channel-timeline").scrollTop = $("channel-timeline").scrollHeight;
}

setInterval(showAnswer, 100);
