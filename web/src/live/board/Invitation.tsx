import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button, MessageText, Notice } from "../../design";
import { useWords } from "../../text";
import { classLinks } from "../links";
import { words as pageNames } from "../words";
import { useAddresses } from "./addresses";
import { type Classroom, isPresent } from "./classroom";
import { Projector } from "./Projector";
import { words } from "./words";

/** How to get in, for the projector. It names nobody. */
export function Invitation({ classroom, onClose }: { classroom: Classroom; onClose(): void }) {
  const say = useWords(words);
  const { code, room, students, now } = classroom;
  const addresses = useAddresses();
  const [turn, setTurn] = useState(0);
  const address = addresses?.[turn % addresses.length];
  const takesNames = room.open && !room.roster;
  const link = address && address + (takesNames ? classLinks.invitation(code) : classLinks.join);
  const present = students.filter((student) => isPresent(student, now)).length;
  return (
    <Projector title={useWords(pageNames).join} onClose={onClose}>
      <div class="invitation">
        <div>
          {address && (
            <>
              <p>{say.goTo}</p>
              <a class="invitation-address" href={link} target="_blank" rel="noopener">
                {address.replace(/\/$/, "")}
              </a>
            </>
          )}
          {addresses?.length === 0 && (
            <Notice tone="warning">
              <MessageText text={say.noAddress} />
            </Notice>
          )}
          <p>{takesNames ? say.thenCode : say.thenPersonalCode}</p>
          {takesNames && <strong class="invitation-code">{code}</strong>}
        </div>
        {link && <QrCode text={link} label={say.qr} />}
      </div>
      <div class="live-row live-heading invitation-foot">
        <span class="muted">{say.present(present, students.length)}</span>
        {addresses && addresses.length > 1 && (
          <Button variant="quiet" icon="swap" onClick={() => setTurn(turn + 1)}>
            {say.otherAddress}
          </Button>
        )}
      </div>
    </Projector>
  );
}

/** Black on white in any theme, as cameras expect. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
