import { Button, MessageText, Notice } from "../../design";
import { useWords } from "../../text";
import { Signal } from "../signal";
import { useAddresses } from "./addresses";
import { words } from "./words";

export interface Slip {
  id: number;
  name: string;
  group: string;
  secret: string;
}

/** The server cannot give a code twice, so they stay here until the teacher puts them away. */
export const issued = new Signal<{ slips: Slip[] }>({ slips: [] });

export function addSlips(added: Slip[]): void {
  const kept = issued.state.slips.filter(({ id }) => !added.some((slip) => slip.id === id));
  issued.update({ slips: [...kept, ...added] });
}

addEventListener("beforeunload", (event) => {
  if (issued.state.slips.length > 1) event.preventDefault();
});

/** Personal codes, to print and cut out. */
export function Slips({ slips }: { slips: Slip[] }) {
  const say = useWords(words);
  const addresses = useAddresses();
  const actions = (
    <>
      <Button variant="primary" icon="print" onClick={() => print()}>
        {say.print}
      </Button>
      <Button onClick={() => issued.update({ slips: [] })}>{say.putAway}</Button>
    </>
  );
  return (
    <>
      <div class="screen-only">
        <Notice tone="warning" actions={actions}>
          {say.shownOnce} {addresses?.length === 0 && <MessageText text={say.noAddress} />}
        </Notice>
      </div>
      <ul class="board-slips">
        {slips.map(({ id, name, group, secret }) => (
          <li key={id}>
            <b>{name}</b>
            <small>{group}</small>
            <span class="live-secret">{secret}</span>
            <small>{addresses?.[0]}</small>
            <small>{say.slip}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
