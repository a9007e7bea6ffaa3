/**
 * An answer that is no program is stored as Python text, `name = literal`, so that it travels like
 * any other. The page writes the literal as JSON. Only Python reads one that was written otherwise.
 */

import { useRef } from "preact/hooks";
import type { Question } from "../content/types";
import { useAnswer } from "../storage";
import { type Asked, useAsked } from "./Asked";

const nameOf = ({ name, settings }: Question) =>
  (settings.defines as string[] | undefined)?.[0] ?? name;

/** An item a line, so that the line of a result tells which one is at fault. */
export function written(question: Question, value: unknown): string {
  const comments = question.starter.split("\n").filter((line) => line.startsWith("#"));
  return [...comments, `${nameOf(question)} = ${JSON.stringify(value, null, 4)}\n`].join("\n");
}

function asWritten(question: Question, text: string): unknown {
  if (text === question.starter) return {};
  const [, literal = ""] = `\n${text}`.split(`\n${nameOf(question)} = `);
  try {
    return JSON.parse(literal) ?? undefined;
  } catch {
    return undefined;
  }
}

export interface Stored<Value> extends Asked<Value> {
  text: string;
  /** Leaves a version to come back to. */
  store(text: string): void;
  /** Absent while there is nothing to undo. */
  undo?(): void;
}

/** `fit` gives the value that a literal stands for, or nothing if Python had better read it. */
export function useLiteral<Value>(
  question: Question,
  route: string,
  fit: (literal: unknown) => Value | undefined,
): Stored<Value> {
  const [text, setText] = useAnswer(question);
  const past = useRef<string[]>([]);
  const literal = asWritten(question, text);
  const own = literal === undefined ? undefined : fit(literal);
  const read = useAsked(route, own ? null : { name: nameOf(question), text });
  return {
    text,
    value: own ?? (read.value === undefined ? undefined : fit(read.value)),
    problem: own ? undefined : read.problem,
    store(next) {
      if (next !== text) past.current.push(text);
      setText(next);
    },
    undo: past.current.length > 0 ? () => setText(past.current.pop() ?? text) : undefined,
  };
}

export const areTexts = (values: unknown): values is string[] =>
  Array.isArray(values) && values.every((value) => typeof value === "string");
