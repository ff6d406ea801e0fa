// The tab that finds names.
const input = find("#tag-input");
const status = find(".status");
const [slider, number] = findAll("#threshold input");
const model = () => find("[name=model]:checked").value;
// In milliseconds: the pause in typing before a request, and the wait before a second try.
const PAUSE = 120;
const RETRY = 3000;

// Null unless it belongs to the text as it now stands.
let result = null;
let request, timer, chosenLabel, table;
let hasOwnThreshold = false;

function textChanged() {
  request?.abort();
  clearTimeout(timer);
  setResult(null, "working");
  status.textContent = "Finding names …";
  timer = setTimeout(tag, PAUSE);
}

async function tag() {
  const { signal } = (request = new AbortController());
  try {
    const response = await post(`page/tag?${new URLSearchParams({ model: model() })}`, { inputs: input.value }, signal);
    const answer = await response.json();
    if (signal.aborted) return;
    if (!hasOwnThreshold) slider.value = number.value = answer.threshold;
    setResult(answer, "current");
    followCaret(input.selectionStart);
  } catch (error) {
    if (signal.aborted) return;
    setResult(null, "failed");
    [sheet, rows, counts].forEach((part) => part.replaceChildren());
    status.textContent = error.message;
    if (error.isPassing) timer = setTimeout(tag, RETRY);
  }
}

function setResult(answer, state) {
  result = answer;
  find(".columns").dataset.state = state;
  find(".downloads").hidden = true;
  rows.inert = counts.inert = !result;
  draw();
}

function shownEntities() {
  return atLeast(result.entities, Number(slider.value)).filter(({ label }) => !chosenLabel || label === chosenLabel);
}

function draw() {
  if (!result) return;
  const entities = shownEntities();
  drawEntities(result, entities);
  drawCounts(atLeast(result.entities, Number(slider.value)), chosenLabel);
  find(".downloads").hidden = !entities.length;
  const total = entities.length === 1 ? "1 entity" : `${entities.length.toLocaleString("en")} entities`;
  status.textContent = input.value.trim() ? total : "Type some German text, or pick an example.";
}

const replaceText = guardText(input, textChanged);
findAll("[data-example]").forEach((button) => button.addEventListener("click", () => replaceText(button.dataset.example)));
find("fieldset").addEventListener("change", textChanged);
["click", "keyup"].forEach((kind) => input.addEventListener(kind, () => result && followCaret(input.selectionStart)));

find("#threshold").addEventListener("input", ({ target }) => {
  // An empty box keeps the last value.
  if (target.value === "") return;
  (target === slider ? number : slider).value = target.value;
  hasOwnThreshold = true;
  draw();
});
number.addEventListener("blur", () => { number.value = slider.value; });

counts.addEventListener("click", ({ target: { value } }) => {
  if (!value) return;
  chosenLabel = value === chosenLabel ? undefined : value;
  draw();
  [...counts.children].find((button) => button.value === value)?.focus();
});

findAll(".downloads button").forEach((button) => button.addEventListener("click", () => reporting(async () => {
  const shown = { text: input.value, entities: shownEntities() };
  const { kind } = button.dataset;
  download(`entities.${kind}`, kind === "json" ? asJson(shown) : await (await post("page/csv", shown)).blob());
})));

offerFiles((file, content) => {
  find(".table").hidden = !content.columns;
  if (!content.columns) return replaceText(content.text);
  table = file;
  find("select").replaceChildren(...content.columns.map((name) => new Option(name, name, false, name === content.longest)));
});

find(".table button").addEventListener("click", ({ target }) => reporting(async () => {
  const query = { name: table.name, column: find("select").value, model: model(), threshold: slider.value };
  const caption = target.textContent;
  Object.assign(target, { disabled: true, textContent: "Finding names …" });
  try {
    const response = await post(`page/workbook?${new URLSearchParams(query)}`, table);
    showWarnings(JSON.parse(response.headers.get("Eigenname-Warnings") ?? "[]"));
    download("names.xlsx", await response.blob());
  } finally {
    Object.assign(target, { disabled: false, textContent: caption });
  }
}));

textChanged();
