/** The image files that a student gives to their programs, kept in the free page's folder. */

import { readBase64 } from "../design";
import { base64Of, fileNames, readFile, writeFile } from "../storage";

export const EXTENSIONS = [".png", ".gif", ".jpg", ".jpeg", ".ppm", ".pgm"];

export const LIMIT_MEGABYTES = 10;

export function imageNames(): string[] {
  return fileNames().filter((name) => !name.endsWith(".py"));
}

/** In base 64. A program may look in a folder, but the page only knows names. */
export function storedImage(path: string): string | null {
  const content = readFile(path.split(/[\\/]/).at(-1)?.normalize() ?? "");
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
