import { translations } from "../../text";

export const words = translations(
  {
    output: "Sortie du programme",
    command: "Instruction Python",
    commandHint: "Une instruction, puis Entrée",
    answer: "Réponse au programme",
    answerHint: "Le programme attend votre réponse",
    busy: "Le programme tourne…",
    cut: "Le début de la sortie n’est plus affiché.",
    finished: "Programme terminé.",
    stale:
      "Le code a changé : la console garde les anciennes fonctions jusqu’à la prochaine exécution.",
    recording: "Le pas à pas s’ouvrira à la fin du programme, ou si vous l’arrêtez.",
    noStep: "Il n’y a aucune ligne à suivre pas à pas.",
    expected: "Attendu",
    obtained: "Obtenu",
    nothing: "rien",
  },
  {
    output: "Program output",
    command: "Python statement",
    commandHint: "A statement, then Enter",
    answer: "Answer to the program",
    answerHint: "The program is waiting for your answer",
    busy: "The program is running…",
    cut: "The start of the output is no longer shown.",
    finished: "Program finished.",
    stale: "The code has changed: the console keeps the old functions until the next run.",
    recording: "The steps will open when the program ends, or if you stop it.",
    noStep: "There is no line to step through.",
    expected: "Expected",
    obtained: "Got",
    nothing: "nothing",
  },
);
