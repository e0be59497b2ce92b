"use strict";
// Filters the rows, and shows a long list a page at a time. The page is whole without it.
const PAGE = 100;
const form = document.getElementById("filters");
const nodeNames = new Set([...document.querySelectorAll(".nodes > li")].map((row) => row.dataset.nodes));
const lists = [...document.querySelectorAll(".paged")].map((element) => ({ element, most: PAGE, shown: [] }));

function button(text, onClick) {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  element.addEventListener("click", onClick);
  return element;
}

function matcher() {
  const [node, namespace, severity] = ["node", "namespace", "severity"].map((name) => form.elements[name].value.trim());
  const has = (words, word) => ` ${words} `.includes(` ${word} `);
  // node1 must not find node10, but a part of a name finds all that have it.
  const hasNode = nodeNames.has(node) ? has : (words, part) => words.includes(part);
  const matches = ({ dataset: row }) =>
    (!node || !row.nodes || hasNode(row.nodes, node)) &&
    (!namespace || has(row.namespaces, namespace)) &&
    (!severity || row.severity === severity);
  return { matches, isActive: Boolean(node || namespace || severity) };
}

function showPage(list, matching) {
  const isFailing = (row) => ["blocker", "risk"].includes(row.dataset.severity);
  const failingFirst = [...matching.filter(isFailing), ...matching.filter((row) => !isFailing(row))];
  list.shown.forEach((row) => row.classList.remove("is-shown"));
  list.shown = failingFirst.slice(0, list.most);
  list.shown.forEach((row) => row.classList.add("is-shown"));
  list.element.classList.add("is-chosen");
  const isCut = matching.length > list.most;
  if (isCut && !list.more) {
    list.more = button("", () => {
      list.most *= 10;
      refresh();
    });
    (list.element.closest("table") ?? list.element).after(list.more);
  }
  if (list.more) {
    Object.assign(list.more, { hidden: !isCut, textContent: `${list.most} of ${matching.length} are shown. Show more` });
  }
}

function refresh() {
  const { matches, isActive } = matcher();
  let count = 0;
  for (const list of lists) {
    const matching = [...list.element.children].filter(matches);
    count += matching.length;
    showPage(list, matching);
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".is-shown");
    if (isActive && group.tagName === "DETAILS") group.open = true;
  }
  form.classList.toggle("is-active", isActive);
  form.querySelector("output").value = isActive ? `Rows that match: ${count}` : "";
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

document.querySelectorAll(".command").forEach((command) => command.append(button("Copy", copy)));
form.addEventListener("input", refresh);
form.addEventListener("reset", () => setTimeout(refresh));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeprint", () => document.querySelectorAll("article details").forEach((own) => (own.open = true)));
refresh();
form.hidden = false;
document.body.classList.add("is-ready");
