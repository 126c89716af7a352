// What the desk's pages cannot do as plain forms: copy, count down, and be redrawn without losing what is typed.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const UNREACHABLE = "The desk does not answer. If its window was closed, start it again. What you typed is still here.";

let sending = null; // While a form is on its way, the promise of its end.
let drawings = 0;

async function fetchPage(url, options) {
  const response = await fetch(url, options);
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

function showBusy(text = "Working…") {
  const timer = setTimeout(() => (one("#busy").textContent = text), 400);
  return () => {
    clearTimeout(timer);
    one("#busy").textContent = "";
  };
}

// Drawing

function draw(page, sentForm) {
  const fresh = one("#page", page);
  for (const form of all("form[id][data-typed]")) {
    if (form !== sentForm && page.getElementById(form.id)) carryTyping(form, page.getElementById(form.id));
  }
  document.title = page.title;
  one("#page").replaceWith(fresh);
  drawings += 1;
  prepare();
}

function carryTyping(from, to) {
  to.dataset.typed = "";
  for (const field of all("[id]:is(input, select, textarea):not([type=file]), [data-pinned]", from)) {
    const twin = [...to.elements].find((each) => each.id === field.id && each.name === field.name);
    if (twin) Object.assign(twin, field.type === "radio" ? { checked: field.checked } : { value: field.value });
  }
}

// Draw the same page again, leaving the host where they were.
function redraw(page) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  const controls = () => all("a, button, summary");
  const place = controls().indexOf(document.activeElement);
  const label = document.activeElement.textContent;
  for (const old of all("details[id]")) page.getElementById(old.id)?.toggleAttribute("open", old.open);
  const trouble = one("#trouble");
  draw(page);
  if (trouble) one("main").prepend(trouble);
  // A button that now says something else must not get the next press of Enter.
  const same = controls()[place]?.textContent === label ? controls()[place] : null;
  const focused = place < 0 ? document.getElementById(id) : same;
  focused?.focus({ preventScroll: true });
  if (selectionStart != null) focused?.setSelectionRange(selectionStart, selectionEnd);
}

function prepare() {
  countDown();
  for (const field of all("[data-own-zone]")) field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const place of all("[data-load]")) {
    fetchPage(place.dataset.load).then(({ response, page }) => {
      if (response.ok) place.replaceChildren(...all("main > :not(#notices)", page));
    }, () => {});
  }
}

function countDown() {
  for (const time of all("[data-countdown]")) {
    const left = Math.floor((Date.parse(time.dateTime) - Date.now()) / 1000);
    const units = [[left / 86400, "d"], [(left / 3600) % 24, "h"], [(left / 60) % 60, "min"], [left % 60, "s"]];
    const shown = units.slice(Math.max(0, units.findIndex(([amount]) => amount >= 1))).slice(0, 2);
    const words = shown.map(([amount, unit]) => `${Math.floor(amount)} ${unit}`).join(" ");
    time.textContent = left > 0 ? `${words} left` : "Time is up";
    time.classList.toggle("passed", left <= 0);
  }
}

// Following the workbook

async function follow() {
  const { pulseUrl, pulse, seconds = 2 } = one("#page").dataset;
  const before = drawings;
  try {
    if (pulseUrl && !document.hidden && !sending && (await (await fetch(pulseUrl)).text()) !== pulse) {
      const { response, page } = await fetchPage(location.href);
      const isCurrent = !sending && before === drawings;
      const losesTyping = all("form[id][data-typed]").some((form) => !page.getElementById(form.id));
      if (isCurrent && response.ok && !losesTyping) redraw(page);
      else if (isCurrent) showBanner(one("#trouble .prose", page)?.textContent ?? "The workbook has changed. Reload to see how.");
    } else {
      one("#out-of-date")?.remove();
    }
  } catch {
    showBanner(UNREACHABLE);
  }
  setTimeout(follow, seconds * 1000);
}

function showBanner(textContent) {
  const banner = one("#out-of-date") ?? one(".top").appendChild(document.createElement("p"));
  if (banner.textContent !== textContent) Object.assign(banner, { id: "out-of-date", className: "banner", role: "status", textContent });
}

// Sending forms

function showTrouble(trouble, form) {
  const shown = one("#trouble");
  if (shown?.contains(form)) {
    shown.replaceWith(trouble);
  } else {
    shown?.remove();
    if (form.id && form.isConnected && form.closest(".head, .dock") === null) form.before(trouble);
    else one("main").prepend(trouble);
  }
  const faults = JSON.parse(trouble.dataset.faults ?? "[]");
  for (const field of form.elements) field.ariaInvalid = faults.includes(field.name) ? "true" : null;
  trouble.scrollIntoView({ block: "nearest" });
  (one("[aria-invalid]", form) ?? trouble).focus();
}

function plainTrouble(textContent) {
  return Object.assign(document.createElement("p"), { id: "trouble", className: "notice attention", role: "alert", tabIndex: -1, textContent });
}

async function copy(text, form) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (form) showTrouble(plainTrouble("The browser did not allow the copy, so nothing is ticked off. Press Copy again."), form);
    return false;
  }
}

async function send(form) {
  const data = new FormData(form);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const { response, page } = await fetchPage(form.getAttribute("action"), { method: "POST", body });
  const trouble = one("#trouble", page);
  if (!response.ok) {
    if (trouble?.hasAttribute("data-stale")) {
      const now = await fetchPage(location.href);
      if (now.response.ok) redraw(now.page);
    }
    return showTrouble(trouble ?? plainTrouble(page.body.textContent), form);
  }
  // A second try, from the box that explained the first, finishes the form that the box stands before.
  draw(page, form.closest("#trouble")?.nextElementSibling ?? form);
  if (response.redirected) history.pushState(null, "", response.url);
  scrollTo(0, 0);
  (one("[autofocus]") ?? one("main")).focus({ preventScroll: true });
}

// Put a reply on the clipboard as it appears. If the browser will not have that, its button is still there.
async function copyAtOnce() {
  const form = one("form[data-at-once]");
  if (form && (await copy(form.dataset.copy))) {
    const notices = one("#notices");
    await send(form);
    one("#notices").replaceWith(notices);
  }
}

async function submit(form) {
  document.body.ariaBusy = "true";
  const endBusy = showBusy();
  try {
    const copies = "copy" in form.dataset;
    if (!copies || (await copy(form.dataset.copy, form))) await send(form);
    if (!copies && !form.isConnected) await copyAtOnce();
  } catch {
    showTrouble(plainTrouble(UNREACHABLE), form);
  } finally {
    document.body.ariaBusy = null;
    endBusy();
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  sending ??= submit(event.target).finally(() => (sending = null));
});

document.addEventListener("input", (event) => event.target.form?.setAttribute("data-typed", ""));

// A paste anywhere goes to the message box, and is taken in at once if it is to name its own player.
document.addEventListener("paste", async (event) => {
  const messageBox = () => one("#message:not(details *)");
  const isElsewhere = event.target !== messageBox() && event.target.closest?.("input, textarea");
  if (!messageBox() || isElsewhere || (event.target.value && !sending)) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text/plain");
  while (sending) await sending;
  const box = messageBox();
  if (!box) return;
  const isWhole = !box.value && text.trim().includes("\n") && !box.form.elements.Player.value;
  box.value = box.value ? `${box.value}\n${text}` : text;
  box.form.dataset.typed = "";
  box.focus();
  if (isWhole) box.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});

let endLeaving = () => {};

document.addEventListener("click", async (event) => {
  const target = event.target.closest("a, button");
  // The second click of two would land on whatever the first one brought up.
  if (event.detail > 1 && target?.form) return event.preventDefault();
  if (target?.matches("button[data-copy]") && (await copy(target.dataset.copy))) target.textContent = "Copied";
  if (target?.matches("[data-copy-picture]")) {
    const bytes = Uint8Array.from(atob(one("img", target.closest("figure")).src.split(",")[1]), (each) => each.charCodeAt(0));
    await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([bytes], { type: "image/png" }) })]);
    target.textContent = "Copied";
  }
  if (target?.matches("a[href^='/']") && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    endLeaving();
    endLeaving = showBusy(target.hasAttribute("download") ? "Preparing the download…" : "Opening…");
    if (target.hasAttribute("download")) setTimeout(endLeaving, 3000);
  }
});

addEventListener("pageshow", () => endLeaving());
addEventListener("popstate", () => location.hash || location.reload());

// The token is in a cookie by now, and is better out of sight.
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname);
prepare();
setInterval(countDown, 1000);
setTimeout(follow, 2000);
