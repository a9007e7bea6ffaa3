/** In an answer, the visible tests are the lines that follow `# Tests`, in any case. */
const HEADING = /^#[ \t]*tests?[ \t]*:?[ \t]*$/im;

/** The code, then the tests with their heading; together they are the text. */
export function splitAtTests(text: string): [code: string, tests: string] {
  const start = HEADING.exec(text)?.index ?? text.length;
  return [text.slice(0, start), text.slice(start)];
}

/** Comments the tests out or, if they all are, back in. */
export function toggleTests(text: string): string {
  const [code, tests] = splitAtTests(text);
  const [heading, ...lines] = tests.split("\n");
  const isOut = lines.every((line) => line.trim() === "" || line.startsWith("#"));
  const toggle = (line: string) => (isOut ? line.replace(/^# ?/, "") : `# ${line}`);
  return code + [heading, ...lines.map((line) => (line.trim() ? toggle(line) : line))].join("\n");
}
