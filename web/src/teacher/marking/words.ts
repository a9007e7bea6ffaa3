import { translations } from "../../text";

export const markingWords = translations(
  {
    column: "Votre correction",
    mark: "Corriger",
    close: "Fermer",
    panel: (name: string) => `Correction de ${name}`,
    machine: (mark: string) => `Note automatique : ${mark}`,
    computed: (mark: string) => `Total des questions : ${mark}`,
    given: (mark: string) => `Votre note : ${mark}`,
    points: "Votre note",
    insteadOfRubric: "Ou une note, à la place de la grille",
    fullPoints: "Donner tous les points",
    comment: "Commentaire pour l’élève",
    code: "Réponse",
    outdated: "La réponse a changé depuis votre correction.",
    confirm: "La garder telle quelle",
    isMarked: "corrigée",
    isOutdated: "réponse changée",
    previous: "Copie précédente",
    next: "Copie suivante",
    keys: "Entrée : case suivante. Ctrl+Entrée : même question, copie suivante. Avec Maj : en arrière.",
    unsaved: "Vos dernières notes ne sont pas enregistrées. Réessayez, ou téléchargez `marks.csv`.",
    retry: "Réessayer",
    import: "Reprendre un marks.csv",
    imported: (count: number) =>
      `Vos notes ont été reprises pour ${count} ${count < 2 ? "copie" : "copies"}.`,
    wouldReplace: (count: number) =>
      count < 2
        ? "Une de vos notes est différente dans ce fichier."
        : `${count} de vos notes sont différentes dans ce fichier.`,
    replace: "Prendre celles du fichier",
    kept: "Ce navigateur garde vos notes et vos commentaires.",
    erase: "Effacer mes notes",
    eraseWarning:
      "Vos notes et vos commentaires seront effacés de ce navigateur, pour toutes vos classes. Les fichiers déjà téléchargés les gardent.",
  },
  {
    column: "Your marking",
    mark: "Mark",
    close: "Close",
    panel: (name) => `Marking ${name}`,
    machine: (mark) => `Automatic mark: ${mark}`,
    computed: (mark) => `Total of the questions: ${mark}`,
    given: (mark) => `Your mark: ${mark}`,
    points: "Your mark",
    insteadOfRubric: "Or a mark, in place of the rubric",
    fullPoints: "Give all the points",
    comment: "Comment for the student",
    code: "Answer",
    outdated: "The answer has changed since you marked it.",
    confirm: "Keep my marking",
    isMarked: "marked",
    isOutdated: "answer changed",
    previous: "Previous student",
    next: "Next student",
    keys: "Enter: next box. Ctrl+Enter: same question, next student. With Shift: backwards.",
    unsaved: "Your latest marks are not saved. Try again, or download `marks.csv`.",
    retry: "Try again",
    import: "Import a marks.csv",
    imported: (count) => `Your marks were imported for ${count} student${count === 1 ? "" : "s"}.`,
    wouldReplace: (count) =>
      count === 1
        ? "One of your marks is different in this file."
        : `${count} of your marks are different in this file.`,
    replace: "Take the file’s",
    kept: "This browser keeps your marks and comments.",
    erase: "Erase my marks",
    eraseWarning:
      "Your marks and comments will be erased from this browser, for all your classes. Files that you have downloaded keep them.",
  },
);
