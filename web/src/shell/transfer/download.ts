/** Work leaving the page, and what has not left yet. */

import { saveFile } from "../../design";
import { fileStem } from "../../lessons/lesson";
import type { Sequence } from "../../lessons/sequence";
import {
  activityOf,
  answerKey,
  bytesOf,
  fileKey,
  fileNames,
  isCopied,
  isWork,
  type Listed,
  noteCopy,
  openProfile,
  readAnswer,
  readStored,
  storedAnswers,
} from "../../storage";
import type { Profile } from "../../storage/profiles";
import type { Language } from "../../text";
import type { ActivityLoader } from "../useActivityLoader";
import { answerFile, fileName, type Sheet } from "./answerFile";
import type { NamedBytes } from "./archive";

export async function downloadSequence(
  { title, lesson, parts }: Sequence,
  profile: Profile,
  language: Language,
): Promise<void> {
  await openProfile(profile.id);
  const sheets = parts.map(({ activity }) => activity);
  const stem = lesson ? fileStem(lesson, language) : (sheets[0]?.id ?? "");
  saveFile(...fileOf(stem, title, sheets, profile, language), "text/x-python");
  noteDownload(
    sheets.flatMap(({ questions }) => questions.map(answerKey)),
    profile.id,
  );
}

export async function downloadAll(
  profile: Profile,
  language: Language,
  loadActivity: ActivityLoader,
): Promise<void> {
  const [{ pack }, sheets] = await Promise.all([
    import("./archive"),
    sheetsWithWork(profile.id, loadActivity),
  ]);
  const answers = storedAnswers(profile.id);
  const files = fileNames(profile.id);
  const asked = new Set(sheets.flatMap(({ questions }) => questions.map(({ id }) => id)));
  // An answer outlives a question that the teacher has taken out of its activity.
  const strays = answers.filter(
    ({ id }) => !asked.has(id) && sheets.some((sheet) => sheet.id === activityOf({ id })),
  );
  const named = (name: string, text: string): NamedBytes => [name, bytesOf({ text })];
  const zip = pack({
    student: profile.name || null,
    answerFiles: sheets.map((sheet) =>
      named(...fileOf(sheet.id, sheet.title, [sheet], profile, language)),
    ),
    programs: [
      ...files.map(
        (name): NamedBytes => [name, bytesOf(readStored(fileKey(name), { text: "" }, profile.id))],
      ),
      ...strays.map((stray) => named(`${stray.id}.py`, readAnswer(stray, profile.id))),
    ],
  });
  saveFile(fileName("recre", profile.name, ".zip"), zip, "application/zip");
  noteDownload([...answers.map(answerKey), ...files.map(fileKey)], profile.id);
}

function fileOf(
  stem: string,
  title: string,
  sheets: Sheet[],
  { id, name }: Profile,
  language: Language,
): [string, string] {
  const text = answerFile(title, sheets, (question) => readAnswer(question, id), language, name);
  return [fileName(stem, name, ".py"), text];
}

/** The student holds these pieces of work, as they now stand, in a file. */
export function noteDownload(keys: string[], profile: string): void {
  for (const key of keys.filter((each) => !isCopied("download", each, profile))) {
    noteCopy("download", { key, value: readStored(key, null, profile) }, profile);
  }
}

/** An activity that the site no longer has, or cannot fetch, is made up from its answers. */
async function sheetsWithWork(profile: string, loadActivity: ActivityLoader): Promise<Sheet[]> {
  await openProfile(profile);
  const answers = storedAnswers(profile);
  const sheets = [...new Set(answers.map(activityOf))].map(async (id) => {
    const answered = answers.filter((answer) => activityOf(answer) === id);
    const loaded = await loadActivity(id).catch(() => null);
    const sheet: Sheet = loaded ?? { id, title: id, preamble: "", questions: answered };
    const asked = (answer: Listed) => sheet.questions.find((each) => each.id === answer.id);
    const hasWork = answered.some((each) => isWork(asked(each) ?? each, readAnswer(each, profile)));
    return hasWork ? [sheet] : [];
  });
  return (await Promise.all(sheets)).flat();
}

export function isUndownloaded(question: Listed, profile?: string): boolean {
  return (
    isWork(question, readAnswer(question, profile)) &&
    !isCopied("download", answerKey(question), profile)
  );
}

export function undownloadedFiles(profile?: string): string[] {
  return fileNames(profile).filter((name) => !isCopied("download", fileKey(name), profile));
}

/** The titles of the activities, then the names of the files, that no known download holds. */
export async function undownloaded(
  profile: string,
  loadActivity: ActivityLoader,
): Promise<string[]> {
  const sheets = await sheetsWithWork(profile, loadActivity);
  const unsafe = storedAnswers(profile).filter((answer) => isUndownloaded(answer, profile));
  const ids = new Set(unsafe.map(activityOf));
  const titles = sheets.filter(({ id }) => ids.has(id)).map(({ title }) => title);
  return [...titles, ...undownloadedFiles(profile)];
}
