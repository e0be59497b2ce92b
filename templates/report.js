"use strict";
// Filters the items, and shows a long list a page at a time. The page is whole without it.
const PAGE = 100;
const FILTERS = ["node", "namespace", "severity"];
const form = document.getElementById("filters");
const status = document.getElementById("filter-status");
const all = (selector) => [...document.querySelectorAll(selector)];
const names = (text) => (text ? text.split("\n") : []);
const nodeNames = new Set(all(".item[data-nodes]").flatMap((item) => names(item.dataset.nodes.toLowerCase())));
const lists = all(".paged").map((element) => ({ element, length: PAGE }));

function button(text, onClick) {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  element.addEventListener("click", onClick);
  return element;
}

function currentFilters() {
  return Object.fromEntries(FILTERS.map((name) => [name, form.elements[name].value]));
}

function matcher({ node: typed, namespace, severity }) {
  const node = typed.trim().toLowerCase();
  // node1 must not find node10, but a part of a name finds all that have it.
  const isNode = nodeNames.has(node) ? (name) => name === node : (name) => name.includes(node);
  const isKnown = [...nodeNames].some(isNode);
  // An item without nodes concerns every node.
  const hasNode = (nodes) => (nodes ? names(nodes.toLowerCase()).some(isNode) : isKnown);
  return ({ dataset: item }) =>
    (!node || hasNode(item.nodes)) &&
    (!namespace || names(item.namespaces).includes(namespace)) &&
    (!severity || item.severity === severity);
}

// Blocked nodes and blockers are on the first page, wherever they stand in the list.
function showPage(list) {
  const rows = [...list.element.children].filter((row) => !row.hidden);
  const isFailing = (row) => ["blocker", "risk"].includes(row.dataset.severity);
  const failingFirst = [...rows.filter(isFailing), ...rows.filter((row) => !isFailing(row))];
  failingFirst.forEach((row, place) => row.classList.toggle("is-on-later-page", place >= list.length));
  const isCut = rows.length > list.length;
  if (isCut && !list.more) {
    list.more = button("", () => {
      list.length *= 10;
      showPage(list);
    });
    (list.element.closest("table") ?? list.element).after(list.more);
  }
  if (list.more) {
    Object.assign(list.more, { hidden: !isCut, textContent: `${list.length} of ${rows.length} are shown. Show more` });
  }
}

function refresh() {
  const filters = currentFilters();
  const active = FILTERS.filter((name) => filters[name].trim());
  const matches = matcher(filters);
  const items = all(".item");
  for (const item of items) item.hidden = !matches(item);
  for (const outage of all(".outages span")) {
    outage.hidden = Boolean(filters.namespace) && outage.dataset.namespaces !== filters.namespace;
  }
  for (const group of all(".group")) group.hidden = !group.querySelector(".item:not([hidden])");
  lists.forEach(showPage);

  const what = active.map((name) => `${name} "${filters[name].trim()}"`).join(" and ");
  if (active.length === 0) status.value = "";
  else if (items.every((item) => item.hidden)) status.value = `Nothing matches ${what}.`;
  else status.value = `Showing only what concerns ${what}. The summary above is about the whole cluster.`;
  history.replaceState(filters, "");
}

function setFilters(filters) {
  for (const name of FILTERS) form.elements[name].value = filters[name] ?? "";
  refresh();
}

// A link's target may be filtered out, or on a later page.
function followLink({ currentTarget: link }) {
  const target = document.querySelector(link.getAttribute("href"));
  const node = link.closest(".nodes > li")?.dataset.nodes;
  if (node) setFilters({ node });
  else if (target.hidden) setFilters({});
  target.classList.remove("is-on-later-page");
}

async function copy({ target }) {
  const command = target.previousElementSibling;
  getSelection().selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.textContent);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), 2000);
}

function openForPrint() {
  const closed = all("details:not([open])");
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
}

all(".command").forEach((command) => command.append(button("Copy", copy)));
all("a[href^='#']").forEach((link) => link.addEventListener("click", followLink));
form.addEventListener("input", refresh);
form.addEventListener("reset", () => setTimeout(refresh));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeprint", openForPrint);
// Each entry of the browser's history keeps its filters, so that Back brings them back.
addEventListener("pageshow", () => setFilters(history.state ?? {}));
addEventListener("popstate", () => setFilters(history.state ?? currentFilters()));
setFilters(history.state ?? {});
form.hidden = false;
document.body.classList.add("is-ready");
