// Draws the matrix of the audit page: groups, which open to builtins, which open to overloads.
// Where it compares clspec with compilers and drivers, each has a column, whose cells open to their reproducers.
// Everything from the data goes in as text, never as markup.

/* global document */

/** A search opens the groups that it finds builtins in, unless that would make a page too long to scan. */
const MAX_OPENED_BY_SEARCH = 300;

const byId = (id) => document.getElementById(id);
const { groups, implementations, notes } = JSON.parse(byId("matrix").textContent);
const [search, kind, status, faulty, dialog] = ["search", "kind", "status", "faulty", "cell"].map(byId);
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

const tag = (label, tone = label) => toned(element("span", { className: "tag" }, label), tone);
const tagCell = (level) => element("td", {}, tag(level));

function findingOf(finding, isOpen) {
  const [kind, subject, detail, reproducer, message] = finding.map((position) => notes[position]);
  const summary = element("summary", {}, tag(kind, "fault"), " ", element("code", {}, subject), ` ${detail}`);
  const texts = [reproducer, message].filter(Boolean).map((text) => element("pre", {}, text));
  return element("details", { open: isOpen }, summary, ...texts);
}

function openCell(name, { title, command }, { label, tone, figures, findings }) {
  dialog.lastChild.replaceChildren(
    element("h2", { id: "cell-title" }, element("code", {}, name), " ", tag(label, tone)),
    element("p", { className: "hint" }, [title, ...figures.split("\n")].filter(Boolean).join(" · ")),
    ...findings.map((finding, index) => findingOf(finding, index === 0)),
    element("p", { className: "hint" }, "To run these tests again:"),
    element("pre", {}, `${command} ${name}`),
  );
  dialog.showModal();
}

function comparedCell(name, implementation, cell) {
  if (!cell) return element("td", { className: "zero" }, "-");
  const properties = {
    className: "cell",
    ariaLabel: `${name} in ${implementation.name}: ${cell.label}`,
    onclick: () => openCell(name, implementation, cell),
  };
  return element(
    "td",
    {},
    element("button", properties, tag(cell.label, cell.tone), element("small", {}, cell.figures)),
  );
}

function figuresOf({ name, level, bar, cells, compared }) {
  const first = compared?.map((cell, index) => comparedCell(name, implementations[index], cell));
  return [...(first ?? [tagCell(level), barOf(bar)]), ...cellsOf(cells)];
}

const isWanted = ({ compared }) => !faulty.checked || compared.some((cell) => cell?.tone === "fault");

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
    cells: figuresOf(builtin),
    childrenOf: () => builtin.overloads.map(overloadRow),
    isOpen: false,
  });

function groupRows(group, builtins, isOpen) {
  return branch({
    className: "group",
    name: group.name,
    summary: group.summary,
    cells: figuresOf(group),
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
    if (!isWanted(group)) return [];
    const wanted = group.builtins.filter(isWanted);
    if (matches(group.name)) return { group, builtins: wanted, isNarrowed: false };
    const builtins = wanted.filter(isFound);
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
for (const control of [search, kind, status, faulty]) control.addEventListener("input", draw);
draw();
