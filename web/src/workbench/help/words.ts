import { translations } from "../../text";

export const words = translations(
  {
    hint: (number: number) => `Indice ${number}`,
    openHint: (number: number, count: number) => `Voir l’indice ${number} sur ${count}`,
    showSolution: "Voir la solution",
    showCorrection: "Voir la correction",
    giveUpTitle: "Voir la solution ?",
    giveUpBody:
      "On retient mieux ce que l’on a trouvé soi-même. Vous pourrez encore répondre ensuite.",
    keepTrying: "Chercher encore",
    solution: "Une solution",
    correction: "Correction",
    take: "Copier dans l’éditeur",
    append: "Ajouter à mon code",
    showRepair: "Voir quoi changer dans mon code",
    repairQuestion: "Voir quoi changer ?",
    repairCounts: "Cela compte comme voir la solution.",
    repairTitle: "Votre code, corrigé",
    repairBody:
      "Les lignes marquées − s’en vont, celles marquées + arrivent. Voyez-vous pourquoi ?",
    changes: { removed: "À retirer :", added: "À ajouter :" },
    mendMyself: "Corriger moi-même",
    applyRepair: "Appliquer",
    parsonsComing: (count: number) =>
      `Après encore ${count} ${count > 1 ? "vérifications" : "vérification"} sans succès, vous pourrez remettre dans l’ordre les lignes mélangées d’une solution.`,
    reminder: "Sous l’énoncé, les lignes d’une solution attendent d’être remises dans l’ordre.",
    parsons: "Remettre les lignes dans l’ordre",
    parsonsBody:
      "Voici les lignes d’une solution, mélangées mais bien indentées. Faites-les glisser, ou déplacez-les avec les flèches.",
    lines: "Lignes de la solution",
    checkOrder: "Vérifier cet ordre",
    rightOrder: "Cet ordre fonctionne. Copiez-le dans l’éditeur pour le voir tourner.",
    misfit: (line: number) =>
      `La ligne ${line} ne peut pas être à cette place. Regardez l’indentation : quelle ligne ouvre chaque bloc ?`,
  },
  {
    hint: (number) => `Hint ${number}`,
    openHint: (number, count) => `Show hint ${number} of ${count}`,
    showSolution: "Show the solution",
    showCorrection: "Show the model answer",
    giveUpTitle: "Show the solution?",
    giveUpBody: "What you find yourself stays with you longer. You can still answer afterwards.",
    keepTrying: "Keep trying",
    solution: "One solution",
    correction: "Model answer",
    take: "Copy into the editor",
    append: "Add to my code",
    showRepair: "Show what to change in my code",
    repairQuestion: "Show what to change?",
    repairCounts: "This counts as seeing the solution.",
    repairTitle: "Your code, mended",
    repairBody: "Lines marked − go, and lines marked + come in. Can you see why?",
    changes: { removed: "To remove:", added: "To add:" },
    mendMyself: "Mend it myself",
    applyRepair: "Apply",
    parsonsComing: (count) =>
      `After ${count} more unsuccessful ${count === 1 ? "check" : "checks"}, you can put the shuffled lines of a solution back in order.`,
    reminder: "Under the statement, the lines of a solution are waiting to be put back in order.",
    parsons: "Put the lines back in order",
    parsonsBody:
      "Here are the lines of a solution, shuffled but rightly indented. Drag them, or move them with the arrows.",
    lines: "Lines of the solution",
    checkOrder: "Check this order",
    rightOrder: "This order works. Copy it into the editor to see it run.",
    misfit: (line) =>
      `Line ${line} cannot be in this place. Look at the indentation: which line opens each block?`,
  },
);
