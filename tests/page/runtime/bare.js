const ending = (promise) => promise.catch((error) => `${error.name}: ${error.message}`);

/** Starts a program, and types the given lines when it asks for input. */
function begin(source, lines = []) {
  const seen = { output: "" };
  const run = runtime.start("probe.run", { source }, (event) => {
    if (event.type === "output") seen.output += event.text;
    if (event.type === "input") run.send({ type: "line", text: lines.shift() });
  });
  return (window.latest = Object.assign(seen, { run, ending: ending(run.result) }));
}

const answer = (source, lines) => begin(source, lines).ending;
