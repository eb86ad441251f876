// Draws the matrix of the audit page: groups, which open to builtins, which open to overloads.
// Everything from the data goes in as text, never as markup.

/* global document */

/** A search opens the groups that it finds builtins in, unless that would make a page too long to scan. */
const MAX_OPENED_BY_SEARCH = 300;

const byId = (id) => document.getElementById(id);
const { groups, notes } = JSON.parse(byId("matrix").textContent);
const [search, kind, status] = ["search", "kind", "status"].map(byId);
const columns = document.querySelectorAll("thead th").length;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function toned(node, tone) {
  node.dataset.tone = tone;
  return node;
}

const cellsOf = (texts) => texts.map((text) => element("td", { className: text === "0" ? "zero" : "" }, text));

function barOf(segments) {
  const parts = segments.map(({ label, size }) =>
    toned(element("i", { title: `${size} ${label}`, style: `flex-grow: ${size}` }), label),
  );
  return element("td", {}, element("span", { className: "bar" }, ...parts));
}

/** A row with a button that shows and hides the rows under it. Returns it with those that are showing. */
function branch({ className, name, summary, cells, childrenOf, isOpen }) {
  const button = element("button", { ariaExpanded: `${isOpen}`, disabled: !childrenOf }, name);
  const row = element(
    "tr",
    { className },
    element("th", { scope: "row" }, button, element("small", {}, summary)),
    ...cells,
  );
  button.onclick = () => {
    const opens = button.ariaExpanded === "false";
    button.ariaExpanded = `${opens}`;
    if (opens) row.after(...childrenOf());
    else while (depthOf(row.nextElementSibling) > depthOf(row)) row.nextElementSibling.remove();
  };
  return [row, ...(isOpen ? childrenOf() : [])];
}

const depthOf = (row) => ["group", "builtin", "overload"].indexOf(row?.className);

const tagCell = (level) => element("td", {}, toned(element("span", { className: "tag" }, level), level));

function overloadRow(overload) {
  const [signature, lowering, gate, level, standing, support] = overload.map((position) => notes[position]);
  const text = [element("code", {}, signature), element("small", {}, [lowering, gate].filter(Boolean).join(" · "))];
  const devices = cellsOf(support.split(",").filter(Boolean));
  const evidence = element("td", { className: "standing", colSpan: columns - 2 - devices.length }, standing);
  const head = element("th", { scope: "row" }, ...text);
  return element("tr", { className: "overload" }, head, tagCell(level), evidence, ...devices);
}

const builtinRows = (builtin) =>
  branch({
    className: "builtin",
    name: builtin.name,
    summary: notes[builtin.summary],
    cells: [tagCell(builtin.level), barOf(builtin.bar), ...cellsOf(builtin.cells)],
    childrenOf: () => builtin.overloads.map(overloadRow),
    isOpen: false,
  });

function groupRows(group, builtins, isOpen) {
  return branch({
    className: "group",
    name: group.name,
    summary: group.summary,
    cells: [tagCell(group.level), barOf(group.bar), ...cellsOf(group.cells)],
    childrenOf: builtins.length > 0 ? () => builtins.flatMap(builtinRows) : undefined,
    isOpen,
  });
}

/** The groups to show, each with its builtins: all of them if its own name matches, and otherwise those that do. */
function find(query) {
  const matches = (text) => text.toLowerCase().includes(query);
  const matchingNotes = notes.map(matches);
  const isLoweredSo = ([, lowering]) => matchingNotes[lowering];
  const isFound = (builtin) => matches(builtin.name) || builtin.overloads.some(isLoweredSo);
  return groups.flatMap((group) => {
    if (![group.kind, ""].includes(kind.value) || ![group.level, ""].includes(status.value)) return [];
    if (matches(group.name)) return { group, builtins: group.builtins, isNarrowed: false };
    const builtins = group.builtins.filter(isFound);
    return builtins.length > 0 || matches(group.summary) ? { group, builtins, isNarrowed: builtins.length > 0 } : [];
  });
}

function draw() {
  const found = find(search.value.trim().toLowerCase());
  const opens =
    found.flatMap(({ builtins, isNarrowed }) => (isNarrowed ? builtins : [])).length <= MAX_OPENED_BY_SEARCH;
  const rows = found.flatMap(({ group, builtins, isNarrowed }, index) => {
    const heading = element("tr", { className: "kind" }, element("th", { colSpan: columns }, group.title));
    const startsKind = group.kind !== found[index - 1]?.group.kind;
    return [...(startsKind ? [heading] : []), ...groupRows(group, builtins, opens && isNarrowed)];
  });
  byId("rows").replaceChildren(...rows);
  byId("shown").value = `${found.length} of ${groups.length} rows`;
}

status.append(...[...new Set(groups.map((group) => group.level))].map((name) => element("option", {}, name)));
for (const control of [search, kind, status]) control.addEventListener("input", draw);
draw();
