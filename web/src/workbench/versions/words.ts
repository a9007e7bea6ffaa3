import { translations } from "../../text";

export const words = translations(
  {
    backToPassing: "Revenir à ma dernière réponse réussie",
    title: "Versions précédentes",
    explanation: "Si vous en reprenez une, votre texte actuel rejoint cette liste.",
    none: "Aucune pour l’instant. Une version est gardée à chaque vérification, et avant que votre texte soit remplacé.",
    events: {
      passed: "Réussie",
      failed: "Vérifiée, sans succès",
      replaced: "Avant un remplacement",
      edited: "Brouillon",
    },
    restore: "Reprendre",
  },
  {
    backToPassing: "Go back to my last passing answer",
    title: "Earlier versions",
    explanation: "If you restore one, your current text joins this list.",
    none: "None yet. A version is kept at each check, and before your text is replaced.",
    events: {
      passed: "Passed",
      failed: "Checked, and did not pass",
      replaced: "Before it was replaced",
      edited: "Draft",
    },
    restore: "Restore",
  },
);
