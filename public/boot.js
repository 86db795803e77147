// What must work before the wasm does, or without it: the theme, and the way out.

function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const settings = parsed(stored()["soleil.settings"])?.data;
document.documentElement.dataset.theme = settings?.theme ?? "system";

/** A backup that Soleil restores, with the exact text of all that it has stored beside it. */
function rescue() {
  const storage = Object.fromEntries(Object.entries(stored()).filter(([key]) => key.startsWith("soleil.")));
  const records = Object.keys(storage).filter((key) => key.startsWith("soleil.palette.")).map((key) => parsed(storage[key]));
  const readable = records.filter((record) => record?.data?.document);
  const soleil = Math.max(1, ...readable.map((record) => record.soleil));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify({ soleil, data: readable.map((record) => record.data.document), storage })]));
  link.download = "soleil-backup.json";
  link.click();
}

function fail() {
  const language = settings?.language ?? navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "en" || tag === "fr");
  const dialog = document.querySelector(language === "fr" ? ".failure[lang=fr]" : ".failure[lang=en]");
  const [save, reload] = dialog.querySelectorAll("button");
  save.onclick = rescue;
  reload.onclick = () => location.reload();
  if (!dialog.open) dialog.showModal();
}

// The program's script may not arrive, its wasm may not load, and a panic traps.
addEventListener("error", (event) => event.target.src?.endsWith("/soleil.js") && fail(), true);
addEventListener("failed", fail);
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => (event.error ?? event.reason) instanceof WebAssembly.RuntimeError && fail());
}
