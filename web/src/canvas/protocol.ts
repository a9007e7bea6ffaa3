/** What the page and `recre.browser.screen` exchange, in events of type "canvas". */

/** `#rrggbb`, or nothing for transparent. */
type Colour = string;

export type Family = "Helvetica" | "Times" | "Courier";

export type TextLine = [text: string, left: number, baseline: number, width: number];

export type Figure = [
  kind: "line" | "stroke" | "rectangle" | "oval" | "polygon" | "arc",
  /** x, y, x, y…: the vertices, or the box of a rectangle, an oval or an arc. */
  points: number[],
  fill: Colour,
  outline: Colour,
  pen: number,
  /** An arc's, in degrees anticlockwise from east. */
  start?: number,
  extent?: number,
];

export type Writing = [kind: "text", lines: TextLine[], fill: Colour, family: Family, size: number];

/** The middle of an image, its size, and its angle in degrees anticlockwise. */
export type Placing = [x: number, y: number, width: number, height: number, angle: number];

/** An image's file comes once, in base 64; then its slot stands for it. */
export type Placed = [kind: "image", placing: Placing, slot: number, file: string | null];

export interface Size {
  width: number;
  height: number;
}

export interface Paint extends Size {
  what: "paint";
  /** Goes up with each paint, from 1. */
  version: number;
  cleared: boolean;
  /** By id, which is also the stacking order. null erases. */
  items: [number, Figure | Writing | Placed | null][];
}

export interface Download {
  what: "download";
  name: string;
  data: string;
}

export type FromPython =
  | ({ what: "open"; resizable: boolean } & Size)
  | Paint
  | { what: "close" }
  | { what: "focus" }
  | { what: "capture" }
  | { what: "receipt" }
  | { what: "file"; name: string }
  | Download;

export type Input =
  | {
      action: "ClicGauche" | "ClicDroit" | "FinClic" | "Souris" | "Redimension";
      x: number;
      y: number;
    }
  | { action: "Enfonce" | "Relache"; key: string }
  | { action: "Quitte" };

export type ToPython =
  | ({ what: "input" } & Input)
  | { what: "receipt" }
  | { what: "capture"; data: string }
  | { what: "file"; name: string; data: string | null };
