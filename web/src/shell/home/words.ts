import { translations } from "../../text";

export const words = translations(
  {
    headline: "Jouer, programmer, démontrer.",
    lead: "Des casse-tête à résoudre à la main, puis en Python, puis par une preuve.",
    activities: "Activités",
    showAll: (count: number) => `Voir les ${count} activités`,
    explore: "Explorer",
    play: (title: string) => `${title} : jeu libre`,
    playground: "Votre position, des indices, la solution.",
    sandbox: "Écrivez et exécutez votre propre programme.",
    guides: "Guides",
    teachers: "Pour enseigner",
    teacher: "Déposez les fichiers des élèves, récupérez les notes et un bilan.",
    privacy: "Pas de compte, rien n’est envoyé : votre travail reste dans ce navigateur.",
    licences: "Licences",
  },
  {
    headline: "Play, program, prove.",
    lead: "Puzzles to solve by hand, then in Python, then with a proof.",
    activities: "Activities",
    showAll: (count: number) => `Show all ${count} activities`,
    explore: "Explore",
    play: (title) => `${title}: free play`,
    playground: "Your own position, hints, the solution.",
    sandbox: "Write and run a program of your own.",
    guides: "Guides",
    teachers: "For teachers",
    teacher: "Drop in the students’ files, get grades and a report.",
    privacy: "No account, nothing is sent: your work stays in this browser.",
    licences: "Licences",
  },
);
