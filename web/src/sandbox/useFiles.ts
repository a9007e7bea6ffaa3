import { useState } from "preact/hooks";
import {
  addFile,
  type FileContent,
  fileNames,
  readFile,
  useRecords,
  useStored,
  writeFile,
} from "../storage";
import { currentProfile } from "../storage/profiles";
import { useWords } from "../text";
import { type Folder, isProgram, shownText, tidyName, wholeFolder } from "./folder";
import { words } from "./words";

export interface ProgramFile {
  name: string;
  text: string;
}

export interface Files {
  profile: string;
  names: string[];
  /** Its text is null if it cannot be edited. */
  current: { name: string; content: FileContent; text: string | null };
  /** With the first program, even if that was never changed, and so never stored. */
  all(): Folder;
  choose(name: string): void;
  /** Keeps the present file on show while others arrive, even the first, which is not stored. */
  hold(): void;
  write(text: string): void;
  /** Never over another file: a name that is taken gets a number. */
  add(file: ProgramFile): void;
  rename(name: string): void;
  remove(): void;
  removeAll(): void;
}

const starter = (invitation: string) => `from davistk import *

cree_fenetre(400, 400)
texte(200, 30, "${invitation}", ancrage="center", taille=16)

ev = attend_ev()
while type_ev(ev) != "Quitte":
    if type_ev(ev) == "ClicGauche":
        cercle(abscisse(ev), ordonnee(ev), 20, remplissage="gold")
    ev = attend_ev()

ferme_fenetre()
`;

/** The student's own files. There is always a program, and each tab has its own file on show. */
export function useFiles(): Files {
  const say = useWords(words);
  const first = { text: starter(say.invitation) };
  const profile = currentProfile().id;
  const stored = useRecords(fileNames);
  const [held, setHeld] = useState<string | null>(null);
  const showsFirst = !stored.some(isProgram) || (held === say.firstName && !stored.includes(held));
  const names = showsFirst ? [say.firstName, ...stored] : stored;
  const [latest, setLatest] = useStored("sandbox/latest", "");
  const [chosen, setChosen] = useState(latest);
  const name = names.includes(chosen) ? chosen : (names.find(isProgram) as string);
  const content = useRecords(() => readFile(name)) ?? first;

  function choose(other: string) {
    setHeld(null);
    setChosen(other);
    setLatest(other);
  }

  return {
    profile,
    names,
    current: { name, content, text: shownText(content) },
    all: () => ({ ...(showsFirst ? { [say.firstName]: first } : {}), ...wholeFolder() }),
    choose,
    hold() {
      setHeld(name);
      setChosen(name);
    },
    write: (typed) => writeFile(name, { text: typed }, profile),
    add(file) {
      if (!fileNames().some(isProgram)) addFile(say.firstName, first, profile);
      choose(addFile(file.name, { text: file.text }, profile));
    },
    rename(wanted) {
      writeFile(name, null, profile);
      choose(addFile(tidyName(wanted, name), content, profile));
    },
    remove() {
      setHeld(null);
      writeFile(name, null, profile);
    },
    removeAll() {
      for (const each of stored) writeFile(each, null, profile);
    },
  };
}
