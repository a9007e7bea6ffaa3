import { translations } from "../text";

export const words = translations(
  {
    title: "Catalogue",
    search: "Chercher un exercice",
    menus: { tag: "Thème", difficulty: "Difficulté", progress: "Avancement" },
    any: { tag: "Tous les thèmes", difficulty: "Toute difficulté", progress: "Faits ou à faire" },
    stage: { untouched: "À faire", started: "Commencé", passed: "Réussi" },
    count: (count: number) => `${count} ${count > 1 ? "exercices" : "exercice"}`,
    nothing: "Aucun exercice ne correspond. Essayez moins de mots, ou retirez un filtre.",
    noChapter: "Activités",
    done: (done: number, total: number) =>
      `${done} ${done > 1 ? "réussis" : "réussi"} sur ${total}`,
    more: (count: number) => `Voir la suite (encore ${count})`,
    questions: (count: number) => `${count} questions`,
    difficultyOf: (difficulty: string) => `Difficulté : ${difficulty}`,
  },
  {
    title: "Catalogue",
    search: "Search for an exercise",
    menus: { tag: "Topic", difficulty: "Difficulty", progress: "Progress" },
    any: { tag: "All topics", difficulty: "Any difficulty", progress: "Done or to do" },
    stage: { untouched: "To do", started: "Started", passed: "Passed" },
    count: (count) => `${count} ${count === 1 ? "exercise" : "exercises"}`,
    nothing: "No exercise matches. Try fewer words, or clear a filter.",
    noChapter: "Activities",
    done: (done, total) => `${done} of ${total} passed`,
    more: (count) => `Show more (${count} left)`,
    questions: (count) => `${count} questions`,
    difficultyOf: (difficulty) => `Difficulty: ${difficulty}`,
  },
);
