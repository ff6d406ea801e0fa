// The tab that redacts and restores. The key lives here, and goes along with each request.
const [original, redacted, answer, restored] = findAll("textarea");
const status = find(".status");
const PLACEHOLDER = /\[[^[\]]+\]/g;

let key = JSON.parse(memory.get("key") ?? "{}");
let request;

function setKey(newKey) {
  key = newKey;
  memory.set("key", JSON.stringify(key));
  restore();
}

function restore() {
  restored.value = answer.value.replace(PLACEHOLDER, (placeholder) => key[placeholder] ?? placeholder);
}

function dropResult() {
  request?.abort();
  redacted.value = status.textContent = "";
}

find(".run").addEventListener("click", () => reporting(async () => {
  dropResult();
  const { signal } = (request = new AbortController());
  status.textContent = "Redacting …";
  try {
    const reply = await (await post("redact", { inputs: original.value, key }, signal)).json();
    if (signal.aborted) return;
    setKey(reply.key);
    redacted.value = reply.text;
    status.textContent = `${(reply.text.match(PLACEHOLDER) ?? []).length} details were replaced.`;
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = "";
    throw error;
  }
}));

const replaceText = guardText(original, dropResult);
offerFiles((file, content) => {
  if (content.columns) throw new Error("For a table, use the command `eigenname redact`.");
  replaceText(content.text);
});
answer.value = memory.get(answer.id) ?? "";
answer.addEventListener("input", () => {
  memory.set(answer.id, answer.value);
  restore();
});
find(".save-key").addEventListener("click", () => download("key.json", asJson(key)));
find(".forget-key").addEventListener("click", () => {
  dropResult();
  setKey({});
});
restore();
