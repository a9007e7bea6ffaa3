/** The image files that a student gives to their programs, kept in the free page's folder. */

import { readBase64 } from "../design";
import { base64Of, fileNames, readFile, writeFile } from "../storage";

export const EXTENSIONS = [".png", ".gif", ".jpg", ".jpeg", ".ppm", ".pgm"];

export const LIMIT_MEGABYTES = 10;

export function imageNames(): string[] {
  return fileNames().filter((name) => EXTENSIONS.some((end) => name.toLowerCase().endsWith(end)));
}

/** In base 64. One that is not at that path is looked for at the top of the folder. */
export function storedImage(path: string): string | null {
  const name = path.replaceAll("\\", "/").normalize();
  const content = readFile(name) ?? readFile(name.replace(/.*\//, ""));
  return content && base64Of(content);
}

/** Resolves to whether it was within the limit, and so stored. */
export async function storeImage(file: File): Promise<boolean> {
  const name = file.name.normalize();
  const bytes = imageNames()
    .filter((other) => other !== name)
    .reduce((sum, other) => sum + ((storedImage(other)?.length ?? 0) * 3) / 4, file.size);
  if (bytes > LIMIT_MEGABYTES * 1e6) return false;
  writeFile(name, { base64: await readBase64(file) });
  return true;
}
