/** The parts of Pyodide's Emscripten module that are used here and that its typings leave out. */

import type { PyodideAPI } from "pyodide";

export interface Emscripten {
  HEAPU8: Uint8Array;
  FS: FileSystem;
  /** Where `select.poll` suspends Python through JSPI, if this returns a promise. */
  SOCKFS: { pollAsync?(): Promise<number> | null };
  /** The table of the JavaScript values that Python holds. */
  __hiwire_get(index: number): unknown;
  __hiwire_set(index: number, value: unknown): number;
  /** Where the C library keeps the time zone, and what fills those places. */
  _timezone: number;
  _daylight: number;
  _tzname: number;
  __tzset_js(timezone: number, daylight: number, standardName: number, summerName: number): void;
}

export interface FileNode {
  mode: number;
  node_ops: { mknod(parent: FileNode, name: string, mode: number, device: number): FileNode };
  /** A folder's children by name, or a file's bytes. */
  contents?: Record<string, FileNode> | Uint8Array | null;
}

export interface FileSystem {
  root: FileNode;
  streams: (object | null)[];
  nameTable: unknown[];
  currentPath: string;
  ErrnoError: new (code: number) => object;
  createNode(...details: unknown[]): FileNode;
  write(
    stream: object,
    buffer: unknown,
    offset: number,
    length: number,
    ...rest: unknown[]
  ): number;
  isDir(mode: number): boolean;
  open(...details: unknown[]): { node: FileNode; isWrite: boolean };
}

export const emscriptenOf = (pyodide: PyodideAPI): Emscripten =>
  (pyodide as unknown as { _module: Emscripten })._module;
