/** Taken before a worker's `lockdown` removes it. */
const decode = atob.bind(globalThis);

export function decodeBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = decode(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
