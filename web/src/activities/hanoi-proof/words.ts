import { translations } from "../../text";

const coups = (count: number) => `${count} ${count < 2 ? "coup" : "coups"}`;
const moves = (count: number) => `${count} ${count === 1 ? "move" : "moves"}`;

export const words = translations(
  {
    discs: "Disques",
    afterMove: (rank: number) => (rank ? `Coup ${rank}` : "Départ"),

    yourConjecture: "Votre conjecture",
    table: "Nombre minimal de coups",
    fewestFor: (n: number) => `Minimum pour ${n} ${n < 2 ? "disque" : "disques"}`,
    formulas: { recurrence: "Relation de récurrence", closed_form: "Formule explicite" },
    howToWrite: {
      recurrence: "Écrivez comme sur papier : `m(n)`, `m_n` ou `u(n)`, avec ou sans signe `×`.",
      closed_form: "Une puissance s’écrit `n^2` ou `n**2`.",
    },
    readAs: "Se lit :",

    animate: "Animer",
    pause: "Pause",
    nDiscs: "n disques",
    stages: (n: number | "n", from: string, spare: string, to: string) => {
      const small = n === 1 ? "Le petit disque va" : `Les $${n}$ petits disques vont`;
      return [
        `${small} de $${from}$ à $${spare}$.`,
        `Le grand disque va de $${from}$ à $${to}$.`,
        `${small} de $${spare}$ à $${to}$.`,
      ];
    },
    blocks: [
      "Le grand disque et les n petits sont sur i.",
      "Le grand disque est sur i, les n petits sur k.",
      "Le grand disque est sur j, les n petits sur k.",
      "Le grand disque et les n petits sont sur j.",
    ],

    solution: "Solution",
    solutions: {
      detour: "avec un détour",
      shortest: "la plus courte",
      neighbours_only: "de proche en proche",
      own: "la vôtre",
    },
    backToWritten: "Montrer ma solution écrite",
    ownPhases: "Vos trois phases, avec i = a, j = c et k = b.",
    orWrite: "Ou écrivez vos coups, un par ligne, comme « a c » :",
    finishFirst: "Amenez toute la tour sur c : votre solution sera découpée ici.",
    firstMove: (rank: number) => `Premier déplacement du grand disque : coup ${rank}`,
    lastMove: (rank: number) => `Dernier déplacement du grand disque : coup ${rank}`,
    strip: (total: number, ranks: string) =>
      `${coups(total)} en tout. Ceux du grand disque : ${ranks}.`,
    parts: { before: "Coups avant", between: "Du premier au dernier", after: "Coups après" },

    traceOwn: "Tracer mon chemin",
    graph: (count: number) =>
      `Les ${count} positions forment un triangle de Sierpiński, avec une tour à chaque sommet. Le plus court chemin suit le côté droit.`,
    shortestPath: (count: number) => `Le plus court : ${coups(count)}`,
    ownPath: (count: number) => `Le vôtre : ${coups(count)}`,
    notation: "Une position donne le piquet de chaque disque, du plus grand au plus petit.",

    pace: "Coups par seconde",
    paces: ["un", "mille", "un milliard"],

    examples: {
      fixed_pegs:
        "Avec cette hypothèse, on ne sait envoyer les petits disques que sur c. Le grand ne peut alors plus y aller.",
      neighbours_only:
        "Cette stratégie ne joue qu’entre piquets voisins. Elle résout le jeu, elle aussi : le même raisonnement ferait de 26 le minimum.",
      detour: "Cette solution respecte les règles, et le grand disque y bouge deux fois.",
      sameStart: "Ces deux suites ont les mêmes quatre premiers termes.",
      sameRule: "Dans ces deux suites, chaque terme est le double du précédent, plus 1.",
    },
  },
  {
    discs: "Discs",
    afterMove: (rank) => (rank ? `Move ${rank}` : "Start"),

    yourConjecture: "Your conjecture",
    table: "Fewest moves",
    fewestFor: (n) => `Minimum for ${n} ${n === 1 ? "disc" : "discs"}`,
    formulas: { recurrence: "Recurrence", closed_form: "Closed form" },
    howToWrite: {
      recurrence: "Write as on paper: `m(n)`, `m_n` or `u(n)`, with or without a `×` sign.",
      closed_form: "A power is written `n^2` or `n**2`.",
    },
    readAs: "Reads as:",

    animate: "Animate",
    pause: "Pause",
    nDiscs: "n discs",
    stages: (n, from, spare, to) => {
      const small = n === 1 ? "The small disc goes" : `The $${n}$ small discs go`;
      return [
        `${small} from $${from}$ to $${spare}$.`,
        `The largest disc goes from $${from}$ to $${to}$.`,
        `${small} from $${spare}$ to $${to}$.`,
      ];
    },
    blocks: [
      "The largest disc and the n small ones are on i.",
      "The largest disc is on i, the n small ones on k.",
      "The largest disc is on j, the n small ones on k.",
      "The largest disc and the n small ones are on j.",
    ],

    solution: "Solution",
    solutions: {
      detour: "with a detour",
      shortest: "the shortest",
      neighbours_only: "peg by peg",
      own: "your own",
    },
    backToWritten: "Show my written solution",
    ownPhases: "Your three phases, with i = a, j = c and k = b.",
    orWrite: "Or write your moves, one a line, like “a c”:",
    finishFirst: "Bring the whole tower to c: your solution will be cut up here.",
    firstMove: (rank) => `First move of the largest disc: move ${rank}`,
    lastMove: (rank) => `Last move of the largest disc: move ${rank}`,
    strip: (total, ranks) => `${moves(total)} in all. Those of the largest disc: ${ranks}.`,
    parts: { before: "Moves before", between: "From first to last", after: "Moves after" },

    traceOwn: "Trace my own path",
    graph: (count) =>
      `The ${count} positions form a Sierpiński triangle, with a tower at each corner. The shortest path follows the right side.`,
    shortestPath: (count) => `The shortest: ${moves(count)}`,
    ownPath: (count) => `Yours: ${moves(count)}`,
    notation: "A position gives each disc’s peg, from the largest to the smallest.",

    pace: "Moves a second",
    paces: ["one", "a thousand", "a billion"],

    examples: {
      fixed_pegs:
        "With this hypothesis, the small discs can only be sent to c. The largest then cannot go there.",
      neighbours_only:
        "This strategy only plays between neighbouring pegs. It solves the game too: the same reasoning would make 26 the minimum.",
      detour: "This solution keeps to the rules, and its largest disc moves twice.",
      sameStart: "These two sequences have the same first four terms.",
      sameRule: "In both of these sequences, each term is twice the one before, plus 1.",
    },
  },
);
