import { translations } from "../../text";

export const words = translations(
  {
    key: "Clé de l’enseignant",
    whereKey:
      "Elle s’affiche dans le terminal, à la création de la classe. Cet onglet la garde jusqu’à sa fermeture.",
    unlock: "Ouvrir le tableau",
    lock: "Verrouiller le tableau",
    guide: "Guide de la classe en direct",
    tabs: { board: "Tableau", lesson: "Séance", students: "Élèves", marking: "Copies" },
    outdated: "Ce qui est affiché n’est plus à jour.",
    present: (count: number, total: number) => `${count} en ligne sur ${total}`,
    settings: { open: "Inscriptions ouvertes", solutions: "Solutions ouvertes" },
    invite: "Projeter l’accès",
    goTo: "Ouvrez cette adresse",
    thenCode: "puis entrez le code de la classe",
    thenPersonalCode: "puis entrez votre code personnel.",
    qr: "QR code de l’adresse",
    otherAddress: "Autre adresse de ce poste",
    noAddress:
      "Aucune adresse ne mène à ce serveur depuis un autre poste. Vérifiez le réseau, et lancez-le avec `--lan`.",
    nobody:
      "Personne n’est encore là. Projetez l’accès, ou importez une liste dans l’onglet Élèves.",
    shown: "Questions affichées",
    student: "Élève",
    name: "Nom",
    group: "Groupe",
    allGroups: "Tous les groupes",
    states: { passed: "Réussi", started: "En cours", failing: "Échec", stuck: "Bloque" },
    minutes: (count: number) =>
      count < 1
        ? "< 1 min"
        : count < 120
          ? `${count} min`
          : count < 2880
            ? `${Math.floor(count / 60)} h`
            : `${Math.floor(count / 1440)} j`,
    online: "en ligne",
    absent: "hors ligne",
    hand: "Main levée",
    lower: (name: string) => `Baisser la main de ${name}`,
    calls: "À aller voir",
    noCalls: "Aucune main levée, et personne ne bloque parmi les élèves en ligne.",
    mistakes: "Erreurs du moment",
    noMistakes: "Aucune erreur en cours sur ces questions.",
    version: "Version",
    currentText: "Texte actuel",
    project: "Projeter sans le nom",
    replaying: "Vérification dans ce navigateur…",
    replay: "Rejouer",
    changedSince: "Le texte a changé depuis ce résultat.",
    stepThrough: "Pas à pas",
    offer: "Proposer à la classe",
    withdraw: "Retirer la séance",
    onOffer: "Une séance est proposée aux élèves, en haut de leur page d’accueil.",
    noneOnOffer:
      "Aucune séance n’est proposée. Cochez des exercices, ou ouvrez un fichier de séance.",
    importRoster: "Importer une liste",
    rosterHelp:
      "Importez un fichier CSV de Moodle, de Pronote ou d’un tableur pour remettre un code à chaque élève. Seuls le nom, l’identifiant et le groupe sont conservés.",
    imported: (added: number, known: number) =>
      `Élèves ajoutés : ${added}. Déjà dans la classe : ${known}.`,
    issue: (count: number) => (count < 2 ? "Créer le code manquant" : `Créer les ${count} codes`),
    noCode: "sans code",
    shownOnce: "Ces codes ne seront plus affichés : imprimez-les ou notez-les maintenant.",
    print: "Imprimer",
    putAway: "C’est fait",
    slip: "Récré · code personnel, à garder pour vous",
    add: "Ajouter un élève",
    save: "Enregistrer",
    rename: (name: string) => `Renommer ${name}`,
    reissue: (name: string) => `Nouveau code pour ${name}`,
    reissueNow: "Créer le code",
    reissueWarning: "L’ancien code ne fonctionnera plus. Le travail est conservé.",
    remove: (name: string) => `Supprimer ${name}`,
    removeWarning: "Son travail, ses copies ramassées et ses notes seront effacés du serveur.",
    eraseNow: "Effacer définitivement",
    theClass: "La classe",
    classCode: "Code de la classe :",
    newClassCode: "Changer le code",
    exportClass: "Exporter la classe",
    archive: (collection?: number) => (collection ? `copies-${collection}.zip` : "classe.zip"),
    eraseClass: "Effacer la classe",
    eraseWarning:
      "Les élèves, leur travail, leurs pages libres, les copies et les notes seront effacés du serveur. Exportez d’abord ce que vous voulez garder. Ce qui est resté dans le navigateur d’un élève n’est pas effacé.",
    typeCode: (code: string) => `Pour confirmer, tapez ${code}`,
    collectTitle: "Ramasser les copies",
    collectHelp:
      "Le travail reçu par le serveur est figé dans une copie datée. Les élèves peuvent continuer : elle ne changera pas.",
    title: "Titre",
    collect: "Ramasser",
    collections: "Toutes les copies",
    collection: "Copies ramassées",
    currentWork: "Le travail en cours",
    grade: "Corriger",
    downloadCopies: "Télécharger ces copies",
    eraseCollection: "Effacer ces copies",
    eraseCollectionWarning: (date: string) =>
      `Les copies du ${date} seront effacées. Le travail en cours des élèves est conservé.`,
    handBack: "Rendre aux élèves",
    takeBack: "Reprendre",
    handed: (count: number) =>
      count < 2
        ? "Un élève peut lire sa correction."
        : `${count} élèves peuvent lire leur correction.`,
    takenBack: "Aucun élève ne voit cette correction.",
  },
  {
    key: "Teacher’s key",
    whereKey:
      "The terminal shows it when the class is created. This tab keeps it until it is closed.",
    unlock: "Open the board",
    lock: "Lock the board",
    guide: "Guide to the live class",
    tabs: { board: "Board", lesson: "Lesson", students: "Students", marking: "Marking" },
    outdated: "What is shown is out of date.",
    present: (count, total) => `${count} of ${total} online`,
    settings: { open: "Open to newcomers", solutions: "Solutions open" },
    invite: "Project the way in",
    goTo: "Go to this address",
    thenCode: "then enter the class code",
    thenPersonalCode: "then enter your personal code.",
    qr: "QR code of the address",
    otherAddress: "This computer’s other address",
    noAddress:
      "No address leads to this server from another computer. Check the network, and start it with `--lan`.",
    nobody: "Nobody is here yet. Project the way in, or import a roster in the Students tab.",
    shown: "Questions shown",
    student: "Student",
    name: "Name",
    group: "Group",
    allGroups: "All groups",
    states: { passed: "Passed", started: "Started", failing: "Failed", stuck: "Stuck" },
    minutes: (count) =>
      count < 1
        ? "< 1 min"
        : count < 120
          ? `${count} min`
          : count < 2880
            ? `${Math.floor(count / 60)} h`
            : `${Math.floor(count / 1440)} d`,
    online: "online",
    absent: "offline",
    hand: "Hand raised",
    lower: (name) => `Lower the hand of ${name}`,
    calls: "Go and see",
    noCalls: "No hand is raised, and nobody who is online is stuck.",
    mistakes: "Current mistakes",
    noMistakes: "No current mistake on these questions.",
    version: "Version",
    currentText: "Current text",
    project: "Project without the name",
    replaying: "Checking in this browser…",
    replay: "Replay",
    changedSince: "The text has changed since this result.",
    stepThrough: "Step through",
    offer: "Offer to the class",
    withdraw: "Withdraw the lesson",
    onOffer: "A lesson is on offer, at the top of the students’ home page.",
    noneOnOffer: "No lesson is on offer. Tick some exercises, or open a lesson file.",
    importRoster: "Import a roster",
    rosterHelp:
      "Import a CSV file from Moodle, Pronote or a spreadsheet to hand each student a code. Only the name, the id and the group are kept.",
    imported: (added, known) => `Students added: ${added}. Already in the class: ${known}.`,
    issue: (count) => (count === 1 ? "Create the missing code" : `Create the ${count} codes`),
    noCode: "no code",
    shownOnce: "These codes will not be shown again: print them or write them down now.",
    print: "Print",
    putAway: "Done",
    slip: "Récré · personal code, keep it to yourself",
    add: "Add a student",
    save: "Save",
    rename: (name) => `Rename ${name}`,
    reissue: (name) => `New code for ${name}`,
    reissueNow: "Create the code",
    reissueWarning: "The old code will stop working. The work is kept.",
    remove: (name) => `Remove ${name}`,
    removeWarning:
      "Their work, their collected copies and their marks will be erased from the server.",
    eraseNow: "Erase for good",
    theClass: "The class",
    classCode: "Class code:",
    newClassCode: "Change the code",
    exportClass: "Export the class",
    archive: (collection) => (collection ? `collection-${collection}.zip` : "class.zip"),
    eraseClass: "Erase the class",
    eraseWarning:
      "The students, their work, their free pages, the collections and the marks will be erased from the server. Export what you want to keep first. What is left in a student’s browser is not erased.",
    typeCode: (code) => `To confirm, type ${code}`,
    collectTitle: "Collect the work",
    collectHelp:
      "The work that the server has received is frozen in a dated copy. Students can go on: that copy will not change.",
    title: "Title",
    collect: "Collect",
    collections: "All collections",
    collection: "Collected work",
    currentWork: "The work as it stands",
    grade: "Mark",
    downloadCopies: "Download this collection",
    eraseCollection: "Erase this collection",
    eraseCollectionWarning: (date) =>
      `The collection of ${date} will be erased. The students’ current work is kept.`,
    handBack: "Hand back",
    takeBack: "Take back",
    handed: (count) =>
      count === 1
        ? "One student can read their feedback."
        : `${count} students can read their feedback.`,
    takenBack: "No student sees this feedback.",
  },
);
