import { type Language, translations } from "../text";
import type { Refusal } from "./api";

export const words = translations(
  {
    join: "Rejoindre la classe",
    board: "Classe en direct",
    feedback: "Mes corrections",
    cancel: "Annuler",
  },
  { join: "Join the class", board: "Live class", feedback: "My feedback", cancel: "Cancel" },
);

const reasons = translations<Record<string, string>>(
  {
    unreachable: "Le serveur de la classe ne répond pas.",
    unknown_secret: "Ce code n’est pas reconnu.",
    forbidden: "Ce code n’ouvre pas cette page.",
    wrong_code: "Ce n’est pas le code de la classe.",
    door_closed: "Les inscriptions sont fermées. Un code personnel fonctionne toujours.",
    roster_only: "Dans cette classe, chaque élève reçoit un code personnel.",
    name_taken: "Ce nom est déjà pris dans la classe.",
    bad_name: "Il faut un nom, de 100 caractères au plus.",
    too_large: "C’est trop volumineux pour le serveur de la classe.",
    quota: "La limite de place est atteinte sur le serveur de la classe.",
    too_fast: "Trop de demandes à la fois. Réessayez dans un instant.",
    too_many_guesses: "Trop d’essais. Patientez un peu avant de réessayer.",
    not_stored: "Le serveur de la classe n’a pas pu écrire sur son disque.",
    not_found: "Cela n’existe plus sur le serveur de la classe.",
    other: "Le serveur de la classe a refusé la demande.",
  },
  {
    unreachable: "The class’s server is not answering.",
    unknown_secret: "This code is not recognised.",
    forbidden: "This code does not open this page.",
    wrong_code: "This is not the class code.",
    door_closed: "The class is closed to newcomers. A personal code still works.",
    roster_only: "In this class, each student is given a personal code.",
    name_taken: "This name is already taken in the class.",
    bad_name: "A name is needed, of 100 characters at most.",
    too_large: "This is too large for the class’s server.",
    quota: "The limit on space has been reached on the class’s server.",
    too_fast: "Too many requests at once. Try again in a moment.",
    too_many_guesses: "Too many tries. Wait a little before the next one.",
    not_stored: "The class’s server could not write to its disk.",
    not_found: "This is no longer on the class’s server.",
    other: "The class’s server refused the request.",
  },
);

export function explain({ reason, body }: Refusal, language: Language): string {
  return body.message?.[language] ?? reasons[language][reason] ?? reasons[language].other ?? "";
}

export const dateOf = (time: number, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
