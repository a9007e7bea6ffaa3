/** Puts code from the help into the student's text, above their tests. */

import { splitAtTests } from "../visibleTests";

/** A line at the margin, with the indented lines and closing brackets that follow it. */
const STATEMENT = /^(?:@.*\n)*[^\s#].*(?:\n(?:(?:#.*|[ \t]*)\n)*(?:[ \t]+\S|[)\]}]).*)*\n*/gm;
const DEFINED = /^(?:def|class)\s+([\p{L}\p{N}_]+)/mu;
const ASSIGNED = /^([\p{L}\p{N}_]+)\s*=(?!=)/u;

/** Other code in the place of the answer's. An old version under the heading would override it. */
export function replaceCode(text: string, other: string): string {
  const [code] = splitAtTests(other);
  const [, tests] = splitAtTests(text);
  const answered = namesAnswered(code);
  const kept = tests.replace(STATEMENT, (statement) =>
    answered.includes(nameBy(DEFINED, statement) ?? nameBy(ASSIGNED, statement) ?? "")
      ? ""
      : statement,
  );
  return above(kept, code);
}

/** More code after the answer's, in the place of a `...` that ends it. */
export function appendCode(text: string, more: string): string {
  const [code, tests] = splitAtTests(text);
  const start = code.trimEnd().replace(/(^|\n)\.\.\.$/, "");
  return above(tests, start ? `${start}\n\n${more}` : more);
}

function above(tests: string, code: string): string {
  return tests ? `${code.trimEnd()}\n\n\n${tests}` : `${code.trimEnd()}\n`;
}

const nameBy = (pattern: RegExp, statement: string) => pattern.exec(statement)?.[1];

/** Its functions and classes or, if it has none, its variables. */
function namesAnswered(code: string): string[] {
  const statements = code.match(STATEMENT) ?? [];
  const names = (pattern: RegExp) => statements.flatMap((each) => nameBy(pattern, each) ?? []);
  return names(DEFINED).length > 0 ? names(DEFINED) : names(ASSIGNED);
}
