/** A proof's stored form. With nothing but steps in order, it is the plain list of their labels. */

import type { Question } from "../content/types";
import { areTexts, written } from "./literal";
import type { Level, Work } from "./types";

export const NO_WORK: Work = { ordre: [], trous: {}, calcul: [], redaction: [] };

export function asWork(question: Question, literal: unknown): Work | undefined {
  if (typeof literal !== "object") return undefined;
  const work = { ...NO_WORK, ...(Array.isArray(literal) ? { ordre: literal } : literal) };
  const { ordre, trous, calcul, redaction } = work;
  const isPlain = [ordre, Object.values(trous ?? 0), calcul, redaction].every(areTexts);
  if (!isPlain || !trous || !ordre.every((label) => label.length === 1)) return undefined;
  const labels = new Set(ordre.map((label) => label.toUpperCase()));
  return {
    ordre: [...labels].filter((label) => label in question.steps),
    trous,
    calcul,
    redaction,
  };
}

export function workText(question: Question, work: Work, niveau: Level): string {
  const parts = Object.entries(work).filter(([, part]) => Object.values(part).some(Boolean));
  if (parts.length === 0) return question.starter;
  const isOnlyOrder = niveau === "order" && parts.length === 1 && work.ordre.length > 0;
  return written(question, isOnlyOrder ? work.ordre : { niveau, ...Object.fromEntries(parts) });
}

/** The step that stands on a line of the stored text. */
export function stepAtLine(text: string, work: Work, line: number): string | undefined {
  return work.ordre.find((label) => text.split("\n")[line - 1]?.includes(`"${label}"`));
}
