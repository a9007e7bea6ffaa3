import { Button, Dialog } from "../../design";
import { Listing } from "../../editor/Listing";
import { readStored, useRecords } from "../../storage";
import { useWords } from "../../text";
import { choose, keepBoth, type Rival, textOfWork, type Work } from "./rivals";
import { words } from "./words";

interface Props {
  rival: Rival;
  profile: string;
  title: string;
  onClose(): void;
}

export function RivalDialog({ rival, profile, title, onClose }: Props) {
  const say = useWords(words);
  const current = useRecords(() => readStored<Work | null>(rival.key, null, profile));
  const both = typeof rival.value !== "string" && (
    <Button onClick={() => keepBoth(rival, profile)}>{say.keepBoth}</Button>
  );
  return (
    <Dialog title={say.whichVersion} actions={both} onClose={onClose}>
      <p class="muted">{title}</p>
      <div class="live-versions">
        <Version
          name={say.currentVersion}
          work={current}
          onKeep={() => choose(rival, "current", profile)}
        />
        <Version
          name={say.otherVersion}
          work={rival.value}
          onKeep={() => choose(rival, "rival", profile)}
        />
      </div>
      <p class="muted">{say.dropped}</p>
    </Dialog>
  );
}

function Version({ name, work, onKeep }: { name: string; work: Work | null; onKeep(): void }) {
  const say = useWords(words);
  const text = textOfWork(work);
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <div class="live-code">
        {text ? <Listing code={text} /> : text === null && work ? say.notText : say.blank}
      </div>
      <Button icon="check" onClick={onKeep}>
        {say.keep}
      </Button>
    </section>
  );
}
