"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const tickOf = (card) => card.querySelector("input");
const unsent = (within) => all("article", within).filter((card) => !tickOf(card).checked);
const unsentOld = () => unsent().filter((card) => "old" in card.dataset);
const storageKey = (card) => `hostkit sent ${card.dataset.key}`;
const say = (text) => (document.getElementById("status").textContent = text);

// A private window, or a preview on a phone, may refuse storage.
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    document.getElementById("forgetful").hidden = false;
  }
}

function recallTicks() {
  for (const card of all("article:has(input:enabled)")) {
    withStorage((storage) => (tickOf(card).checked = storage.getItem(storageKey(card)) !== null));
  }
}

function setTick(card, sent) {
  tickOf(card).checked = sent;
  withStorage((storage) => (sent ? storage.setItem(storageKey(card), "1") : storage.removeItem(storageKey(card))));
}

// Never on a single tick: if the page moved under the pointer, the next click could copy another player's secret.
function putUnsentFirst() {
  for (const card of all(".audience > article:has(:checked)")) card.parentNode.querySelector(".sent").append(card);
  for (const audience of all(".audience")) if (!unsent(audience).length) audience.parentNode.append(audience);
}

function showProgress() {
  for (const card of all("article")) card.classList.toggle("done", tickOf(card).checked);
  const links = all(".audience").map((audience) => {
    const left = unsent(audience).length;
    audience.querySelector(".count").textContent = left ? `${left} to send` : "all sent";
    const link = document.createElement("a");
    link.href = `#${audience.id}`;
    link.textContent = `${audience.dataset.name} ${left ? `(${left})` : "\u2713"}`;
    link.classList.add(audience.parentNode.id, left ? "waiting" : "finished");
    return link;
  });
  document.querySelector("nav").replaceChildren(...links);
  document.getElementById("tick-old").hidden = !unsentOld().length;
  say(unsent().length ? `${unsent().length} to send.` : "Nothing is waiting to be sent.");
}

async function copy(card) {
  const text = card.querySelector("pre");
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch {
    card.classList.remove("done");
    getSelection().selectAllChildren(text);
    if (!document.execCommand("copy")) return say("Nothing was copied. The text is selected: copy it yourself.");
  }
  say(`Copied: ${card.getAttribute("aria-label")}.`);
}

async function copyPicture(card, image) {
  const bytes = Uint8Array.from(atob(image.src.split(",")[1]), (char) => char.charCodeAt(0));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([bytes], { type: "image/png" }) })]);
    say(`Copied the picture: ${card.getAttribute("aria-label")}.`);
  } catch {
    say("Nothing was copied. Right-click the picture, or hold it, and copy it from there.");
  }
}

function focusNextAfter(card) {
  const follows = (other) => card.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  (unsent().find(follows) ?? unsent()[0])?.querySelector(".copy").focus();
}

for (const card of all("article")) {
  const tick = tickOf(card);
  card.querySelector(".copy").addEventListener("click", () => copy(card));
  for (const image of all("img", card)) {
    image.nextElementSibling.addEventListener("click", () => copyPicture(card, image));
  }
  tick.addEventListener("change", () => {
    setTick(card, tick.checked);
    showProgress();
    if (tick.checked && tick.matches(":focus-visible")) focusNextAfter(card);
  });
}

document.getElementById("tick-old").addEventListener("click", () => {
  if (!confirm(`Tick ${unsentOld().length} as sent?`)) return;
  for (const card of unsentOld()) setTick(card, true);
  putUnsentFirst();
  showProgress();
  unsent()[0]?.querySelector(".copy").focus();
});

// The same outbox may be open in another tab.
addEventListener("storage", () => {
  recallTicks();
  showProgress();
});

recallTicks();
putUnsentFirst();
showProgress();
