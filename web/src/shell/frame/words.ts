import { translations } from "../../text";

export const words = translations(
  {
    skip: "Aller au contenu",
    brand: "Récré, accueil",
    otherLanguage: "EN: switch to English",
    pythonLoading: "Python démarre…",
    pythonDownload: "Téléchargement de Python",
    percent: (value: number) => `${value}\u00a0%`,
    pythonReady: "Python est prêt.",
    pythonFailed:
      "Python n’a pas pu démarrer. Vous pouvez lire, écrire et télécharger votre travail, mais pas encore l’exécuter.",
    pythonSlow:
      "Python met longtemps à démarrer. Si le réseau est lent, patientez encore. S’il a été coupé, réessayez.",
    retry: "Réessayer",
    rawCopy: "Télécharger les données brutes",
    dismiss: "Compris",
    storage: {
      unavailable:
        "Ce navigateur interdit d’enregistrer votre travail. Téléchargez-le avant de fermer la page.",
      full: "Vos dernières modifications ne sont pas enregistrées : le navigateur n’a plus de place. Téléchargez votre travail, ou effacez un ancien profil.",
      newer:
        "Une partie du travail vient d’une version plus récente de Récré. Elle reste intacte, mais cette page ne peut ni la lire ni la modifier. Essayez de recharger la page.",
      damaged: "Une partie du travail enregistré est illisible. Elle est conservée telle quelle.",
    },
  },
  {
    skip: "Skip to the content",
    brand: "Récré, home",
    otherLanguage: "FR : passer en français",
    pythonLoading: "Python is starting…",
    pythonDownload: "Downloading Python",
    percent: (value: number) => `${value}%`,
    pythonReady: "Python is ready.",
    pythonFailed:
      "Python could not start. You can read, write and download your work, but not run it yet.",
    pythonSlow:
      "Python is taking long to start. If the network is slow, keep waiting. If it was cut, try again.",
    retry: "Try again",
    rawCopy: "Download the raw data",
    dismiss: "Understood",
    storage: {
      unavailable:
        "This browser does not allow your work to be saved. Download it before you close the page.",
      full: "Your latest changes are not saved: the browser has no room left. Download your work, or erase an old profile.",
      newer:
        "Some of this work comes from a newer version of Récré. It stays intact, but this page can neither read nor change it. Try reloading the page.",
      damaged: "Some of the saved work cannot be read. It is kept as it is.",
    },
  },
);
