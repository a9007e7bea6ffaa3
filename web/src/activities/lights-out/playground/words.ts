import { translations } from "../../../text";
import type { Goal } from "../game";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function powerOfTwo(exponent: number, language: string): string {
  if (exponent <= 20) return (2 ** exponent).toLocaleString(language);
  return `2${[...String(exponent)].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
}

export const words = translations(
  {
    name: "Un jeu de retournement",
    verdict: "Analyse de la position",
    rows: "Lignes",
    columns: "Colonnes",
    edges: "Bords",
    plain: "Ordinaires",
    torus: "Recollés (tore)",
    goal: "But",
    allOn: "Tout allumer",
    allOff: "Tout éteindre",
    shuffle: "Au hasard",
    clear: "Plateau neuf",
    edit: "Modifier la position",
    done: "Terminer",
    solve: "Résoudre",
    back: "Revenir à ma partie",
    takeOver: "Jouer à partir d’ici",
    howToEdit: "Vous modifiez la position\u00a0: un clic ne change que sa case.",
    anyOrder: "Il reste à jouer les cases cerclées, dans n’importe quel ordre.",
    thinking: "Analyse de la position…",
    reached: "Le but est atteint",
    solvable: (count: number) =>
      `Soluble en ${count.toLocaleString("fr")} ${count < 2 ? "coup" : "coups"}`,
    proven: "C’est le minimum\u00a0: aucune solution n’est plus courte.",
    unproven:
      "C’est la meilleure solution trouvée. Il y en a trop pour prouver ici qu’aucune n’est plus courte.",
    unique: "À cette taille, chaque position a une solution et une seule (noyau de dimension 0).",
    solutions: (nullity: number) =>
      `Il y a ${powerOfTwo(nullity, "fr")} solutions, sans compter l’ordre ni les cases jouées deux fois (noyau de dimension ${nullity}).`,
    impossible: "Aucune solution\u00a0: voici pourquoi",
    evenFlips: (cells: number) =>
      `Où que vous jouiez, vous retournez un nombre pair des ${cells} cases hachurées.`,
    tryIt: "Essayez\u00a0!",
    oddLeft: (count: number, goal: Goal) =>
      `Parmi elles, ${count} ${count < 2 ? "est" : "sont"} ` +
      `${goal === "on" ? "éteinte" : "allumée"}${count < 2 ? "" : "s"}\u00a0: un nombre impair.`,
    neverZero: "Ce nombre restera donc impair, alors qu’il faudrait 0 pour gagner.",
    solvableShare: (nullity: number) =>
      `À cette taille, une position sur ${powerOfTwo(nullity, "fr")} est soluble (noyau de dimension ${nullity}).`,
  },
  {
    name: "Lights Out",
    verdict: "Analysis of the position",
    rows: "Rows",
    columns: "Columns",
    edges: "Edges",
    plain: "Plain",
    torus: "Joined (torus)",
    goal: "Goal",
    allOn: "All on",
    allOff: "All off",
    shuffle: "Random",
    clear: "New board",
    edit: "Edit the position",
    done: "Done",
    solve: "Solve",
    back: "Back to my game",
    takeOver: "Play from here",
    howToEdit: "You are editing the position: a click changes its own cell only.",
    anyOrder: "The ringed cells are left to press, in any order.",
    thinking: "Analysing the position…",
    reached: "The goal is reached",
    solvable: (count) => `Solvable in ${count.toLocaleString("en")} move${count === 1 ? "" : "s"}`,
    proven: "That is the minimum: no solution is shorter.",
    unproven: "That is the best found. There are too many to prove here that none is shorter.",
    unique: "At this size, every position has exactly one solution (nullity 0).",
    solutions: (nullity) =>
      `There are ${powerOfTwo(nullity, "en")} solutions, not counting order or cells pressed twice (nullity ${nullity}).`,
    impossible: "No solution, and here is why",
    evenFlips: (cells) =>
      `Wherever you press, you flip an even number of the ${cells} hatched cells.`,
    tryIt: "Try it!",
    oddLeft: (count, goal) =>
      `Of those, ${count} ${count === 1 ? "is" : "are"} ${goal === "on" ? "off" : "on"}: an odd number.`,
    neverZero: "So that number stays odd, while winning needs it to be 0.",
    solvableShare: (nullity) =>
      `At this size, one position in ${powerOfTwo(nullity, "en")} can be solved (nullity ${nullity}).`,
  },
);
