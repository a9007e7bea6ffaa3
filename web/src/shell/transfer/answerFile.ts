/**
 * The answers to an activity, or to a lesson's several, as one `.py` file. A student about to leave cannot wait for Python, so the
 * page writes it. A test holds it equal to `recre.exercises.workfile.lesson_download`.
 */

import type { Listed } from "../../storage";
import type { Language } from "../../text";
import { splitAtTests } from "../../workbench/visibleTests";

/** As much of an activity as its file needs. */
export interface Sheet {
  id: string;
  title: string;
  preamble: string;
  questions: Listed[];
}

const MUTED = "#| ";
const LIKE_OURS = /^#\|( |$)|^#\s={5}\s[^\s/]+\/\S+\s={5}\s*$/;

const COMMENTS = {
  fr: {
    student: "Élève : ",
    muted:
      "Les lignes qui commencent par #| sont des tests mis en veille\u00a0: retirez ce préfixe pour en lancer un.",
  },
  en: {
    student: "Student: ",
    muted:
      "Lines that start with #| are tests that are switched off: take that prefix away to run one.",
  },
};

export function answerFile(
  title: string,
  sheets: Sheet[],
  answerTo: (question: Listed) => string,
  language: Language,
  student: string,
): string {
  const [first] = sheets;
  const last = sheets.at(-1)?.questions.at(-1);
  const sections = sheets.flatMap((sheet) => [
    ...(sheet !== first && sheet.preamble.trim()
      ? [`# ===== ${sheet.id}/(preamble) =====\n${sheet.preamble}`]
      : []),
    ...sheet.questions.map((question) => {
      const text = muted(withoutLastLineBreaks(answerTo(question)), question === last);
      return `# ===== ${question.id} =====\n${text}`;
    }),
  ]);
  const comments = [
    `Récré · ${title} (format 2)`,
    student && COMMENTS[language].student + student,
    sections.some((section) => section.includes(`\n${MUTED}`)) && COMMENTS[language].muted,
  ];
  const head =
    comments.map((comment) => (comment ? `# ${comment}\n` : "")).join("") + (first?.preamble ?? "");
  return [head, ...sections].map((section) => `${withoutLastLineBreaks(section)}\n`).join("\n\n");
}

/** A line that could be taken for one of ours gets the prefix too. */
function muted(text: string, keepsTests: boolean): string {
  const [code] = splitAtTests(text);
  const firstTest = keepsTests ? Number.POSITIVE_INFINITY : code.split("\n").length;
  return text
    .split("\n")
    .map((line, index) => (index >= firstTest || LIKE_OURS.test(line) ? MUTED + line : line))
    .join("\n");
}

function withoutLastLineBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

/** With the student's name, so that a class's files can share one folder. */
export function fileName(stem: string, student: string, extension: string): string {
  const words = student.match(/[\p{L}\p{N}-]+/gu) ?? [];
  return [stem, ...words].join("_") + extension;
}
