import { translations } from "../../text";

export const words = translations(
  {
    guest: "Invité",
    current: (name: string) => `Profil : ${name}`,
    title: "Qui travaille ?",
    explanation:
      "Chaque profil garde son propre travail, dans ce navigateur. Il n’y a pas de mot de passe : sur un ordinateur partagé, téléchargez tout votre travail puis effacez votre profil en partant.",
    create: "Nouveau profil",
    claim: "Mettre ce travail à mon nom",
    rename: (name: string) => `Renommer « ${name} »`,
    erase: (name: string) => `Effacer « ${name} »`,
    eraseWarning:
      "Tout ce que contient ce profil sera effacé : réponses, progression et fichiers de la page libre. Les fichiers déjà téléchargés ne sont pas touchés.",
    notDownloaded: "Aucun téléchargement connu ne contient la dernière version de ce travail :",
    eraseForGood: "Effacer définitivement",
    name: "Prénom et nom",
    nameMissing: "Écrivez un nom.",
    nameTaken: "Un autre profil porte déjà ce nom.",
    save: "Enregistrer",
  },
  {
    guest: "Guest",
    current: (name) => `Profile: ${name}`,
    title: "Who is working?",
    explanation:
      "Each profile keeps its own work, in this browser. There is no password: on a shared computer, download all your work and then erase your profile when you leave.",
    create: "New profile",
    claim: "Put my name on this work",
    rename: (name) => `Rename “${name}”`,
    erase: (name) => `Erase “${name}”`,
    eraseWarning:
      "All that this profile holds will be erased: answers, progress and the free page’s files. Files already downloaded are not affected.",
    notDownloaded: "No known download holds the latest version of this work:",
    eraseForGood: "Erase for good",
    name: "Full name",
    nameMissing: "Type a name.",
    nameTaken: "Another profile already has this name.",
    save: "Save",
  },
);
