// Draws a result. The server sends every candidate, so that a filter needs no request.
const sheet = find(".sheet");
const rows = find(".rows");
const counts = find(".counts");
const idOf = (entity) => `${entity.start}-${entity.end}-${entity.label}`;

// As `Document.at_least`: an inner entity goes with its outer one.
function atLeast(entities, score) {
  let keptUntil = 0;
  return entities.filter((entity) => {
    const isKept = entity.score >= score && (!entity.depth || entity.end <= keptUntil);
    if (isKept) keptUntil = Math.max(keptUntil, entity.end);
    return isKept;
  });
}

function drawEntities(result, entities) {
  const shown = new Set(entities.map(idOf));
  const hidden = (container) => [...container.querySelectorAll("[data-entity]")]
    .filter((part) => !shown.has(part.dataset.entity));
  const position = sheet.scrollTop;
  sheet.innerHTML = result.text;
  hidden(sheet).forEach((mark) => mark.replaceWith(...mark.childNodes));
  sheet.scrollTop = position;
  rows.innerHTML = entities.length ? result.table : "";
  hidden(rows).forEach((row) => row.remove());
  rows.querySelectorAll("[data-entity]").forEach((row) => { row.tabIndex = 0; });
  find(".key").innerHTML = result.legend;
}

function drawCounts(entities, chosen) {
  const totals = new Map(chosen ? [[chosen, 0]] : []);
  entities.forEach(({ label }) => totals.set(label, (totals.get(label) ?? 0) + 1));
  counts.replaceChildren(...[...totals].sort().map(([label, total]) => {
    const button = Object.assign(document.createElement("button"), { textContent: `${label} ${total}`, value: label });
    button.setAttribute("aria-pressed", label === chosen);
    return button;
  }));
}

function scrollSheetTo(box) {
  const frame = sheet.getBoundingClientRect();
  if (box.top < frame.top || box.bottom > frame.bottom) sheet.scrollTop += box.top - frame.top - frame.height / 2;
}

function followCaret(offset) {
  const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (offset <= node.length) {
      const range = document.createRange();
      range.setStart(node, Math.max(offset - 1, 0));
      range.setEnd(node, offset);
      return scrollSheetTo(range.getBoundingClientRect());
    }
    offset -= node.length;
  }
}

function goToEntity(event) {
  const row = event.target.closest("[data-entity]");
  if (!row || (event.key && event.key !== "Enter")) return;
  const marks = [...sheet.querySelectorAll("mark")];
  marks.forEach((mark) => mark.classList.toggle("pointed", mark.dataset.entity === row.dataset.entity));
  scrollSheetTo(sheet.querySelector(".pointed").getBoundingClientRect());
  sheet.scrollIntoView({ block: "nearest" });
}
rows.addEventListener("click", goToEntity);
rows.addEventListener("keydown", goToEntity);
