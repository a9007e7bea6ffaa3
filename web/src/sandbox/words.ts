import { translations } from "../text";
import { MOST_BYTES, MOST_FILES } from "./folder";

const sizeIn = (locale: string, units: string[]) => (bytes: number) => {
  const rank = bytes < 1e3 ? 0 : bytes < 1e6 ? 1 : 2;
  const amount = (bytes / 1000 ** rank).toLocaleString(locale, { maximumFractionDigits: 1 });
  return `${amount}\u00a0${units[rank]}`;
};
const octets = sizeIn("fr", ["o", "ko", "Mo"]);
const bytes = sizeIn("en", ["B", "kB", "MB"]);
const limites = `${octets(MOST_BYTES)} et ${MOST_FILES.toLocaleString("fr")} fichiers`;
const limits = `${bytes(MOST_BYTES)} and ${MOST_FILES.toLocaleString("en")} files`;

export const words = translations(
  {
    title: "Page libre",
    program: "Programme",
    programs: "Programmes",
    data: "Données",
    firstName: "mon_programme.py",
    create: "Nouveau",
    open: "Ouvrir",
    download: "Télécharger",
    examples: "Exemples",
    loading: "Chargement…",
    rename: "Renommer",
    name: "Nom du fichier",
    remove: "Supprimer",
    removeTitle: (name: string) => `Supprimer ${name} ?`,
    removeBody: "Ce fichier sera effacé de ce navigateur. Téléchargez-le pour le garder.",
    dismiss: "Fermer",
    invitation: "Cliquez dans la fenêtre",
    reference: "Aide de davistk",
    opening: (name: string) => `Ouverture de ${name}…`,
    added: (name: string) => `${name} est dans le dossier.`,
    addedMany: (count: number) => `${count} fichiers sont arrivés dans le dossier.`,
    show: "Afficher",
    more: (count: number) => `Et ${count} de plus.`,
    noRoom: (name: string) => `Pas de place pour \`${name}\` : la limite est de ${limites}.`,
    notKept: (name: string) =>
      `Ce que le programme a écrit dans \`${name}\` n'est pas conservé : la limite est de ${limites}.`,
    folder: "Dossier",
    folderHelp:
      "Un programme peut importer les autres (`import outils`), lire des fichiers et en écrire (`open('scores.txt')`). Pour ajouter des données, des images ou tout un projet en zip, utilisez Ouvrir.",
    usage: (count: number, size: string) =>
      `${count} ${count > 1 ? "fichiers" : "fichier"}, ${size}. La limite est de ${limites}.`,
    size: octets,
    downloadZip: "Télécharger en zip",
    zipName: "programmes.zip",
    noZip: "Le zip n'a pas pu être créé. Chaque fichier peut encore être téléchargé seul.",
    empty: "Tout supprimer",
    emptyTitle: "Supprimer tous les fichiers ?",
    emptyBody:
      "Tous les fichiers de la page libre seront effacés de ce navigateur. Téléchargez le zip pour les garder.",
    dataFile: (size: string) => `Fichier de données, ${size}`,
    contentOf: (name: string) => `Contenu de ${name}`,
    binary: "Ce fichier n'est pas du texte. Vos programmes peuvent le lire.",
    legacy: "Ce texte n'est pas en UTF-8 : il est affiché en lecture seule.",
    long: "Seul le début est affiché, en lecture seule.",
  },
  {
    title: "Free page",
    program: "Program",
    programs: "Programs",
    data: "Data",
    firstName: "my_program.py",
    create: "New",
    open: "Open",
    download: "Download",
    examples: "Examples",
    loading: "Loading…",
    rename: "Rename",
    name: "File name",
    remove: "Delete",
    removeTitle: (name) => `Delete ${name}?`,
    removeBody: "This file will be erased from this browser. Download it to keep it.",
    dismiss: "Close",
    invitation: "Click in the window",
    reference: "davistk help",
    opening: (name) => `Opening ${name}…`,
    added: (name) => `${name} is in the folder.`,
    addedMany: (count) => `${count} files have arrived in the folder.`,
    show: "Show",
    more: (count) => `And ${count} more.`,
    noRoom: (name) => `There is no room for \`${name}\`: the limit is ${limits}.`,
    notKept: (name) => `What the program wrote to \`${name}\` is not kept: the limit is ${limits}.`,
    folder: "Folder",
    folderHelp:
      "A program can import the others (`import tools`), and read and write files (`open('scores.txt')`). To add data, images or a whole project as a zip, use Open.",
    usage: (count, size) =>
      `${count} ${count > 1 ? "files" : "file"}, ${size}. The limit is ${limits}.`,
    size: bytes,
    downloadZip: "Download as a zip",
    zipName: "programs.zip",
    noZip: "The zip could not be made. Each file can still be downloaded by itself.",
    empty: "Delete all",
    emptyTitle: "Delete every file?",
    emptyBody:
      "All the free page’s files will be erased from this browser. Download the zip to keep them.",
    dataFile: (size) => `Data file, ${size}`,
    contentOf: (name) => `Content of ${name}`,
    binary: "This file is not text. Your programs can read it.",
    legacy: "This text is not in UTF-8, so it is shown read-only.",
    long: "Only the beginning is shown, read-only.",
  },
);
