import { translations } from "../../text";

const counted = (count: number, noun: string, isPlural: boolean) =>
  `${count} ${noun}${isPlural ? "s" : ""}`;

export const words = translations(
  {
    download: "Télécharger",
    downloadLabel: "Télécharger mon travail (.py)",
    downloadBehind: "Télécharger mon travail (.py) : des modifications attendent",
    downloadAll: "Tout télécharger (.zip)",
    whoseName: "À quel nom ?",
    whyName: "Votre nom sera écrit dans le fichier, pour que votre professeur sache à qui il est.",
    withoutName: "Continuer sans nom",
    failedTitle: "Le fichier n’a pas pu être créé",
    failed:
      "Votre travail est intact. Si le site ne répond plus, gardez cette page ouverte : « Télécharger » fonctionne encore en haut de l’activité. Sinon, rechargez la page et réessayez.",
    reminder:
      "Pensez à télécharger votre travail récent : un navigateur peut l’effacer. Safari le fait après sept jours sans visite.",
    later: "Plus tard",
    open: "Ouvrir",
    openFile: "Ouvrir un fichier",
    openLabel: "Ouvrir un fichier (.py, .ipynb, .zip)",
    print: "Imprimer les énoncés",
    title: (name: string) => `Ouvrir ${name}`,
    reading: "Lecture du fichier…",
    signed: (student: string) => `Ce fichier porte le nom « ${student} ».`,
    whatToTake: "Que voulez-vous reprendre ?",
    conflict: "Vous avez déjà une autre réponse ici : cochez pour la remplacer.",
    programs: (count: number) =>
      `Page libre : ${counted(count, "fichier", count > 1)}, sans remplacer les vôtres`,
    take: (answers: number, files: number) =>
      `Reprendre ${counted(answers, "réponse", answers > 1)}${files ? ` et ${counted(files, "fichier", files > 1)}` : ""}`,
    cancel: "Annuler",
    noAnswers: "Ce fichier ne contient aucune réponse aux questions de ce site.",
    tooLarge: (limit: number) => `Ce fichier dépasse ${limit} Mo. Est-ce bien votre programme ?`,
    unreadable: "Ce fichier n’a pas pu être lu. Attendez que Python soit prêt, puis réessayez.",
    archiveFaults: {
      foreign:
        "Cette archive ne vient pas de « Tout télécharger », ou elle est abîmée. Décompressez-la, puis ouvrez un de ses fichiers `.py`.",
      newer:
        "Cette archive vient d’une version plus récente de Récré. Ce site ne sait pas la lire.",
      overflowing: "Une fois décompressée, cette archive dépasse 100 Mo ou 5 000 fichiers.",
    },
  },
  {
    download: "Download",
    downloadLabel: "Download my work (.py)",
    downloadBehind: "Download my work (.py): changes are waiting",
    downloadAll: "Download everything (.zip)",
    whoseName: "Under what name?",
    whyName: "Your name will be written in the file, so that your teacher knows whose it is.",
    withoutName: "Go on with no name",
    failedTitle: "The file could not be made",
    failed:
      "Your work is intact. If the site no longer answers, keep this page open: “Download” still works at the top of the activity. Otherwise, reload the page and try again.",
    reminder:
      "Remember to download your recent work: a browser may erase it. Safari does after seven days without a visit.",
    later: "Later",
    open: "Open",
    openFile: "Open a file",
    openLabel: "Open a file (.py, .ipynb, .zip)",
    print: "Print the statements",
    title: (name) => `Open ${name}`,
    reading: "Reading the file…",
    signed: (student) => `This file bears the name “${student}”.`,
    whatToTake: "What do you want to take?",
    conflict: "You already have a different answer here: tick to replace it.",
    programs: (count) =>
      `Free page: ${counted(count, "file", count !== 1)}, replacing none of yours`,
    take: (answers, files) =>
      `Take ${counted(answers, "answer", answers !== 1)}${files ? ` and ${counted(files, "file", files !== 1)}` : ""}`,
    cancel: "Cancel",
    noAnswers: "This file holds no answer to this site’s questions.",
    tooLarge: (limit) => `This file is larger than ${limit} MB. Is it really your program?`,
    unreadable: "This file could not be read. Wait until Python is ready, then try again.",
    archiveFaults: {
      foreign:
        "This archive is not from “Download everything”, or it is damaged. Unpack it, then open one of its `.py` files.",
      newer: "This archive comes from a newer version of Récré. This site cannot read it.",
      overflowing: "Once unpacked, this archive holds more than 100 MB or 5,000 files.",
    },
  },
);
