// Gradio runs a tab's scripts as one function, in which `element` is that tab.
const find = (selector) => element.querySelector(selector);
const findAll = (selector) => [...element.querySelectorAll(selector)];
const problem = find(".problem");

async function post(path, body, signal) {
  let response;
  try {
    response = await fetch(path, { method: "POST", signal, body: body instanceof Blob ? body : asJson(body) });
  } catch {
    throw Object.assign(new Error("The server does not answer. Your text is still here."), { isPassing: true });
  }
  if (!response.ok) {
    const reply = await response.json().catch(() => ({}));
    const reason = reply.error ?? `The server has a problem (${response.status}).`;
    throw Object.assign(new Error(reason), { isPassing: response.status >= 429 });
  }
  return response;
}

function asJson(content) {
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Runs `action`, and shows beside the text why it failed.
async function reporting(action) {
  problem.textContent = "";
  try {
    await action();
  } catch (error) {
    problem.textContent = error.message;
  }
}

// The server reports which parts of a file it did not read.
function showWarnings(warnings = []) {
  problem.textContent = warnings.join(" ");
}

// Where a browser forbids storage or has none left, the page works without it.
const memory = {
  get(name) {
    try { return sessionStorage.getItem(`eigenname-${name}`); } catch { return null; }
  },
  set(name, value) {
    try { sessionStorage.setItem(`eigenname-${name}`, value); } catch { /* not kept */ }
  },
};

// Typed text outlives a reload, and comes back after an example or a file has replaced it.
// Gives the function that replaces it.
function guardText(input, onChange) {
  const undo = find(".undo");
  const earlier = [];
  let isTyped = memory.get(input.id) !== null;
  input.value = memory.get(input.id) ?? input.value;

  function set(text, typed) {
    input.value = text;
    input.setSelectionRange(0, 0);
    isTyped = typed;
    undo.hidden = !earlier.length;
    if (typed) memory.set(input.id, text);
    onChange();
  }
  input.addEventListener("input", () => {
    isTyped = true;
    memory.set(input.id, input.value);
    onChange();
  });
  undo.addEventListener("click", () => {
    const text = earlier.pop();
    if (isTyped) earlier.unshift(input.value);
    set(text, true);
  });
  return (text) => {
    if (isTyped && input.value) earlier.push(input.value);
    set(text, false);
  };
}

// `onOpen` gets the file, and its text or its columns.
function offerFiles(onOpen) {
  const picker = find("input[type=file]");
  find(".open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => reporting(async () => {
    const [file] = picker.files;
    picker.value = "";
    if (file.size > picker.dataset.largest) {
      throw new Error(`${file.name} is larger than ${picker.dataset.largest / 1e6} MB.`);
    }
    const response = await post(`page/open?${new URLSearchParams({ name: file.name })}`, file);
    const content = await response.json();
    showWarnings(content.warnings);
    onOpen(file, content);
  }));
}
