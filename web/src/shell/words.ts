import { translations } from "../text";

export const words = translations(
  {
    home: "Accueil",
    sandbox: "Page libre",
    teacher: "Noter une classe",
    catalogue: "Catalogue",
    compose: "Composer une séance",
    playground: "Jeu libre",
    worksheet: "Fiche à imprimer",
    notFound: "Page introuvable",
    notFoundText: "Cette adresse ne mène à aucune page de ce site. Est-elle bien recopiée ?",
    goHome: "Retour à l’accueil",
    failure: "Cette page n’a pas pu s’afficher",
    failureText:
      "La connexion au site est peut-être coupée. Le travail déjà enregistré n’est pas perdu.",
    reload: "Recharger la page",
    details: "Détail technique",
  },
  {
    home: "Home",
    sandbox: "Free page",
    teacher: "Grade a class",
    catalogue: "Catalogue",
    compose: "Compose a lesson",
    playground: "Free play",
    worksheet: "Printable worksheet",
    notFound: "Page not found",
    notFoundText: "This address leads to no page of this site. Was it copied in full?",
    goHome: "Back to the home page",
    failure: "This page could not be shown",
    failureText: "The connection to the site may be down. Work already saved is not lost.",
    reload: "Reload the page",
    details: "Technical detail",
  },
);
