// Runs one function of src/reader.rs for src/platform/reader.rs, and posts `[succeeded, text]`.
// A failure without a text is a crash.
addEventListener("message", async ({ data: [name, ...values] }) => {
  try {
    const reader = await import(new URL("turnierwart-reader.js", import.meta.url).href);
    await reader.default();
    postMessage([true, reader[name](...values)]);
  } catch (error) {
    postMessage([false, typeof error === "string" ? error : null]);
  }
});
