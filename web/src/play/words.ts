import { type Language, translations } from "../text";

const MOST_DIGITS = 21;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Every digit, up to the legend's 2^64; past that, the order of magnitude. */
function written(count: bigint, language: Language): string {
  const digits = String(count);
  if (digits.length <= MOST_DIGITS)
    return count.toLocaleString(language).replaceAll("\u202f", "\u00a0");
  const lead = (Number(digits.slice(0, 4)) / 1000).toLocaleString(language);
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(+digit));
  return `≈\u00a0${lead}\u00a0×\u00a010${exponent}`;
}

const fr = (count: bigint) => written(count, "fr");
const en = (count: bigint) => written(count, "en");
const coups = (count: bigint) => `${fr(count)}\u00a0${count < 2n ? "coup" : "coups"}`;
const moves = (count: bigint) => `${en(count)}\u00a0${count === 1n ? "move" : "moves"}`;

export const words = translations(
  {
    number: fr,
    played: "Coups joués",
    minimum: "Minimum",
    bestKnown: "Meilleur connu",
    left: "Distance au but",
    undo: "Annuler",
    redo: "Rétablir",
    hint: "Indice",
    restart: "Recommencer",
    waiting: "Python démarre\u00a0: il vérifiera vos coups dans un instant.",
    thinking: "Recherche du meilleur coup…",
    unsolvable: "Depuis cette position, il est impossible de gagner.",
    won: (count: bigint) => `Gagné en ${coups(count)}\u00a0!`,
    wonMinimal: (count: bigint) =>
      `Gagné en ${coups(count)}\u00a0: on ne peut pas faire mieux\u00a0!`,
    wonLonger: (count: bigint, minimum: bigint) =>
      `Gagné en ${coups(count)}\u00a0! Saurez-vous le faire en ${fr(minimum)}\u00a0?`,
    wonImprovable: (count: bigint) => `Gagné en ${coups(count)}\u00a0! On peut faire mieux.`,
    first: "Aller au début",
    previous: "Coup précédent",
    play: "Lecture",
    pause: "Pause",
    next: "Coup suivant",
    last: "Aller à la fin",
    slider: "Avancement de la solution",
    step: "Coup",
    outOf: (total: bigint) => `sur ${fr(total)}`,
    speed: "Vitesse",
    title: (name: string) => `${name}\u00a0: jeu libre`,
    stage: "Le jeu",
    settings: "Réglages",
    share: "L’adresse de cette page contient le problème\u00a0: copiez-la pour la partager.",
    badLink: "Ce lien ne décrit pas une position valable. Voici la position habituelle.",
    range: (least: number, most: number) => `Choisissez de ${least} à ${most}.`,
  },
  {
    number: en,
    played: "Moves played",
    minimum: "Minimum",
    bestKnown: "Best known",
    left: "Distance to goal",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    restart: "Restart",
    waiting: "Python is starting: it will check your moves in a moment.",
    thinking: "Looking for the best move…",
    unsolvable: "From this position, the game cannot be won.",
    won: (count) => `Won in ${moves(count)}!`,
    wonMinimal: (count) => `Won in ${moves(count)}: it cannot be done in fewer!`,
    wonLonger: (count, minimum) => `Won in ${moves(count)}! Can you do it in ${en(minimum)}?`,
    wonImprovable: (count) => `Won in ${moves(count)}! It can be done in fewer.`,
    first: "Go to the start",
    previous: "Previous move",
    play: "Play",
    pause: "Pause",
    next: "Next move",
    last: "Go to the end",
    slider: "Progress of the solution",
    step: "Move",
    outOf: (total) => `of ${en(total)}`,
    speed: "Speed",
    title: (name) => `${name}: free play`,
    stage: "The game",
    settings: "Settings",
    share: "This page’s address holds the problem: copy it to share it.",
    badLink: "This link does not describe a valid position. Here is the usual one.",
    range: (least, most) => `Choose from ${least} to ${most}.`,
  },
);
