/** A lesson's file, which Python reads and writes. */

import { readBase64 } from "../design";
import { ask } from "../runtime";
import type { Lesson } from "./lesson";

export const LESSON_EXTENSION = ".toml";
/** Enough for Python to see that a file is past its limit. */
const MOST_BYTES_READ = 2e6;

export async function readLesson(file: File): Promise<Lesson> {
  const base64 = await readBase64(file.slice(0, MOST_BYTES_READ));
  return ask("lessons.read", { name: file.name, base64 });
}

export const lessonText = (lesson: Lesson): Promise<string> => ask("lessons.write", { lesson });
