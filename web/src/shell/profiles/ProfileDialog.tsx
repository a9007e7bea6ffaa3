import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "../../design";
import { useRecords } from "../../storage";
import {
  createProfile,
  listProfiles,
  type Profile,
  renameProfile,
  switchProfile,
} from "../../storage/profiles";
import { useWords } from "../../text";
import { DownloadAllButton } from "../transfer/DownloadButton";
import { EraseDialog } from "./EraseDialog";
import { NameDialog } from "./NameDialog";
import { words } from "./words";

type Task = { kind: "create" } | { kind: "rename" | "erase"; profile: Profile };

export function ProfileDialog({ current, onClose }: { current: Profile; onClose: () => void }) {
  const say = useWords(words);
  const profiles = useRecords(listProfiles);
  const [task, setTask] = useState<Task | null>(null);
  const back = () => setTask(null);
  const nameOf = (profile: Profile) => profile.name || say.guest;

  const choose = ({ id }: Profile) => {
    switchProfile(id);
    onClose();
  };
  const create = (name: string) => {
    createProfile(name);
    onClose();
  };

  if (task?.kind === "create") {
    return <NameDialog title={say.create} others={profiles} onName={create} onClose={back} />;
  }
  if (task?.kind === "rename") {
    const { id, name } = task.profile;
    return (
      <NameDialog
        title={say.rename(nameOf(task.profile))}
        initial={name}
        others={profiles.filter((profile) => profile.id !== id)}
        onName={(newName) => renameProfile(id, newName)}
        onClose={back}
      />
    );
  }
  if (task?.kind === "erase") {
    // It may get a name on the way, if its work is downloaded first.
    const profile = profiles.find(({ id }) => id === task.profile.id) ?? task.profile;
    return <EraseDialog profile={profile} onClose={back} />;
  }

  const actions = (
    <>
      {!current.name && (
        <Button icon="edit" onClick={() => setTask({ kind: "rename", profile: current })}>
          {say.claim}
        </Button>
      )}
      <Button variant="primary" icon="plus" onClick={() => setTask({ kind: "create" })}>
        {say.create}
      </Button>
    </>
  );
  return (
    <Dialog title={say.title} actions={actions} onClose={onClose}>
      <p class="muted">{say.explanation}</p>
      <ul class="profile-list">
        {profiles.map((profile) => (
          <li key={profile.id}>
            <button
              type="button"
              class="profile-choice"
              aria-current={profile.id === current.id}
              onClick={() => choose(profile)}
            >
              <Icon name={profile.id === current.id ? "check" : "user"} />
              {nameOf(profile)}
            </button>
            <Button
              variant="quiet"
              icon="edit"
              label={say.rename(nameOf(profile))}
              onClick={() => setTask({ kind: "rename", profile })}
            />
            <Button
              variant="quiet"
              icon="trash"
              label={say.erase(nameOf(profile))}
              onClick={() => setTask({ kind: "erase", profile })}
            />
          </li>
        ))}
      </ul>
      <div class="file-all">
        <DownloadAllButton small profile={current} />
      </div>
    </Dialog>
  );
}
