/**
 * Puts an interpreter back as it was, in a few milliseconds.
 *
 * All of Python's state is in WebAssembly's memory, which is copied back whole. Outside it are
 * the files, and the table of JavaScript values that Python holds; both are put back too. It is
 * sound only between calls, and only if JavaScript holds no Python object made since.
 */

import type { Emscripten, FileNode, FileSystem } from "./emscripten";

export type Restore = () => void;

/** The copy goes in `vacant` if it fits, since new memory is slow to get. */
export function checkpoint(module: Emscripten, vacant?: Uint8Array): Restore {
  const { length } = module.HEAPU8;
  const memory =
    vacant && vacant.length >= length ? vacant.subarray(0, length) : new Uint8Array(length);
  memory.set(module.HEAPU8);
  const references = heldReferences(module);
  const restoreFiles = checkpointFiles(module.FS);
  return () => {
    module.HEAPU8.set(memory);
    references.forEach((value, index) => {
      module.__hiwire_set(index, value);
    });
    restoreFiles();
  };
}

function heldReferences(module: Emscripten): unknown[] {
  const references = [];
  try {
    for (;;) references.push(module.__hiwire_get(references.length));
  } catch {
    // The table has no other way to tell its length.
    return references;
  }
}

function checkpointFiles(files: FileSystem): Restore {
  const { currentPath } = files;
  copyBeforeWriting(files);
  const names = [...files.nameTable];
  const streams = [...files.streams];
  const streamFields = streams.map((stream) => ({ ...stream }));
  const nodes = [...walk(files.root, files)].map((node) => checkpointNode(node));
  return () => {
    for (const restore of nodes) restore();
    for (const [index, stream] of streams.entries())
      Object.assign(stream ?? {}, streamFields[index]);
    Object.assign(files, { currentPath, nameTable: [...names], streams: [...streams] });
  };
}

/** Files are written in place, so one that is opened for writing leaves its old bytes behind. */
function copyBeforeWriting(files: FileSystem): void {
  const { open } = files;
  const copies = new WeakSet<object>();
  files.open = (...details) => {
    const stream = open(...details);
    const { node } = stream;
    if (stream.isWrite && node.contents instanceof Uint8Array && !copies.has(node.contents)) {
      node.contents = node.contents.slice();
      copies.add(node.contents);
    }
    return stream;
  };
}

function* walk(node: FileNode, files: FileSystem): Generator<FileNode> {
  yield node;
  if (!files.isDir(node.mode)) return;
  for (const child of Object.values(node.contents ?? {})) yield* walk(child, files);
}

function checkpointNode(node: FileNode): Restore {
  const fields = { ...node };
  const { contents } = node;
  if (contents instanceof Uint8Array) return () => void Object.assign(node, fields);
  const children = contents && { ...contents };
  return () => void Object.assign(node, fields, { contents: children && { ...children } });
}
