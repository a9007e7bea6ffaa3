import { translations } from "../text";

export const words = translations(
  {
    window: "Fenêtre du programme",
    running: "Fenêtre ouverte",
    lastPicture: "Dernière image",
    close: "Fermer la fenêtre",
    grow: "Agrandir la fenêtre",
    shrink: "Réduire la fenêtre",
    aim: "Cliquer avec le clavier",
    aimHelp: "Les flèches déplacent le pointeur, Entrée clique. Avec Maj : petits pas, clic droit.",
    save: (name: string) => `Télécharger ${name}`,
    images: "Images",
    imagesHelp:
      "Ajoutez des fichiers PNG, GIF, JPEG ou PPM, puis dessinez-les par leur nom : `image(100, 100, 'chat.png')`. Ils restent dans ce navigateur.",
    addImages: "Ajouter des images",
    remove: (name: string) => `Retirer ${name}`,
    tooLarge: (names: string, megabytes: number) =>
      `Pas assez de place pour ${names} : la limite est de ${megabytes.toLocaleString("fr")} Mo pour toutes les images.`,
  },
  {
    window: "The program’s window",
    running: "Window open",
    lastPicture: "Last picture",
    close: "Close the window",
    grow: "Enlarge the window",
    shrink: "Shrink the window",
    aim: "Click with the keyboard",
    aimHelp: "The arrows move the pointer, and Enter clicks. With Shift: small steps, right click.",
    save: (name) => `Download ${name}`,
    images: "Images",
    imagesHelp:
      "Add PNG, GIF, JPEG or PPM files, then draw them by name: `image(100, 100, 'cat.png')`. They stay in this browser.",
    addImages: "Add images",
    remove: (name) => `Remove ${name}`,
    tooLarge: (names, megabytes) =>
      `There is no room for ${names}: the limit is ${megabytes} MB for all the images.`,
  },
);
