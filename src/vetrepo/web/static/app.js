// Every page works without this. It keeps progress live, filters as you type, and takes a dropped file.
"use strict";

const POLL_MS = 800;
const TYPING_MS = 200;
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

async function fetchPage(url) {
  try {
    const response = await fetch(url);
    one("#lost").hidden = response.status !== 401;
    return response.ok && { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    one("#lost").hidden = false;
    return false;
  }
}

// The server has escaped all that it renders, so no text is turned into markup here.
function refresh(page) {
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.getAttribute("id")); // a form's `id` may be one of its fields
    if (fresh && fresh.innerHTML !== region.innerHTML) region.replaceChildren(...fresh.childNodes);
  }
}

async function poll() {
  const job = one("#job");
  const answer = await fetchPage(job ? location.href : "/");
  if (!answer) return;
  if (job && one("#job", answer.page)?.dataset.state !== job.dataset.state) return location.replace(answer.response.url);
  if (one("[data-poll]", answer.page)) setTimeout(poll, POLL_MS);
  refresh(answer.page);
}

function filterAsTyped(form) {
  let timer, latest;
  async function apply() {
    const url = (latest = withTicks(`?${new URLSearchParams(new FormData(form))}`));
    const answer = await fetchPage(url);
    if (!answer || url !== latest) return;
    if (url !== withTicks(url)) return apply(); // a box was ticked meanwhile
    refresh(answer.page);
    countPicks();
    history.replaceState(null, "", url);
  }
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_MS);
  });
}

// The server keeps what is ticked in the list, under the next search and on the next page.
function withTicks(url) {
  const query = new URLSearchParams(url);
  query.delete("id");
  for (const box of all("[name=id]:checked")) query.append("id", box.value);
  return `?${query}`;
}

// A browser prints only what a frame shows, so the report is copied out of it, with its own style.
function copyForPrint(paper) {
  const report = one("iframe").contentDocument;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(one("style", report).textContent);
  const root = paper.shadowRoot ?? paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(...document.importNode(report.body, true).childNodes);
}

function countPicks() {
  const button = one("#compare");
  if (!button) return;
  const picked = all("[name=id]:checked").length;
  button.disabled = picked < 2;
  button.textContent = picked < 2 ? "Compare" : `Compare ${picked}`;
}

function takeDrops(input) {
  const [zone, label, target] = [input.closest(".drop"), one("#chosen"), one("#target")];
  const invitation = [...label.childNodes];
  function show() {
    const [file] = input.files;
    const tooLarge = file?.size > input.dataset.mostMb * 2 ** 20;
    if (tooLarge) input.value = "";
    else if (file) target.value = "";
    label.replaceChildren(...(file ? [tooLarge ? input.dataset.tooLarge : `Chosen: ${file.name}`] : invitation));
    zone.classList.toggle("filled", input.files.length > 0);
  }
  input.addEventListener("change", show);
  target.addEventListener("input", () => {
    input.value = "";
    show();
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name !== "drop") return;
      if (event.dataTransfer.files.length > 1 || event.dataTransfer.items[0].webkitGetAsEntry()?.isDirectory) {
        return label.replaceChildren("Drop one zip file. For a folder, paste its path above.");
      }
      input.files = event.dataTransfer.files;
      show();
    });
  }
}

// A second click would queue the job twice.
function showBusy(button) {
  const label = button.textContent;
  const set = (busy) => Object.assign(button, { disabled: busy, textContent: busy ? button.dataset.busy : label });
  button.form.addEventListener("submit", () => set(true));
  addEventListener("pageshow", () => set(false));
}

if (one("[data-poll]")) setTimeout(poll, POLL_MS);
all("[data-filter]").forEach(filterAsTyped);
all("#archive").forEach(takeDrops);
all("[data-busy]").forEach(showBusy);
one("#picks")?.addEventListener("change", countPicks);
addEventListener("pageshow", countPicks);
// The unseen figures that came with a function are not those of another.
one("#name")?.addEventListener("input", () => all("[data-of-function]").forEach((each) => each.remove()));
all(".menu a").forEach((link) => link.addEventListener("click", () => link.closest(".menu").removeAttribute("open")));
one("#picks")?.addEventListener("click", ({ target }) => {
  if (target.matches(".pager a")) target.search = withTicks(target.search);
});
all("#paper").forEach((paper) => {
  addEventListener("beforeprint", () => copyForPrint(paper));
  addEventListener("afterprint", () => paper.shadowRoot?.replaceChildren());
});
