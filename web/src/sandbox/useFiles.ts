import { useState } from "preact/hooks";
import { addFile, fileNames, readFile, textOf, useRecords, useStored, writeFile } from "../storage";
import { currentProfile } from "../storage/profiles";
import { useWords } from "../text";
import { words } from "./words";

export interface ProgramFile {
  name: string;
  text: string;
}

export interface Files {
  names: string[];
  current: ProgramFile;
  choose(name: string): void;
  write(text: string): void;
  /** Never over another file: a name that is taken gets a number. */
  add(file: ProgramFile): void;
  rename(name: string): void;
  remove(): void;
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

/** The student's own programs. There is always one, and each tab has its own on show. */
export function useFiles(): Files {
  const say = useWords(words);
  const first = { name: say.firstName, text: starter(say.invitation) };
  const profile = currentProfile().id;
  const stored = useRecords(programNames);
  const [latest, setLatest] = useStored("sandbox/latest", "");
  const [chosen, setChosen] = useState(latest);
  const name = stored.includes(chosen) ? chosen : (stored[0] ?? first.name);
  const text = useRecords(() => textOf(readFile(name))) ?? first.text;

  function choose(other: string) {
    setChosen(other);
    setLatest(other);
  }

  return {
    names: stored.length > 0 ? stored : [name],
    current: { name, text },
    choose,
    write: (typed) => writeFile(name, { text: typed }, profile),
    add(file) {
      if (programNames().length === 0) addFile(first.name, { text: first.text }, profile);
      choose(addFile(programName(file.name), { text: file.text }, profile));
    },
    rename(wanted) {
      writeFile(name, null, profile);
      choose(addFile(programName(wanted), { text }, profile));
    },
    remove: () => writeFile(name, null, profile),
  };
}

const programNames = () =>
  fileNames().filter((name) => name.endsWith(".py") && textOf(readFile(name)) !== null);

const programName = (wanted: string) => `${wanted.trim().replace(/\.(py|ipynb|txt)$/i, "")}.py`;
