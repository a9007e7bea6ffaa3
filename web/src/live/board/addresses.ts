import { useEffect, useState } from "preact/hooks";
import { read } from "./classroom";

/** Where other computers reach the class, the likeliest first. Undefined until they are known. */
export function useAddresses(): string[] | undefined {
  const [addresses, setAddresses] = useState<string[]>();
  useEffect(() => {
    read<{ links: { address: string }[] }>("invitation").then(
      ({ links }) => setAddresses(links.map(({ address }) => address)),
      () => {},
    );
  }, []);
  return addresses;
}
