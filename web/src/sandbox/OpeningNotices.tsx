import { Button, MessageText, Notice } from "../design";
import { useWords } from "../text";
import type { Opening } from "./useOpening";
import { words } from "./words";

const MOST_PROBLEMS_SHOWN = 5;

interface Props {
  opening: Opening;
  onChoose(name: string): void;
}

export function OpeningNotices({ opening, onChoose }: Props) {
  const say = useWords(words);
  const { awaited, problems, news, dismiss } = opening;
  const close = <Button small variant="quiet" icon="close" label={say.dismiss} onClick={dismiss} />;
  const offered = news?.offered;

  function show(name: string) {
    onChoose(name);
    dismiss();
  }

  const actions = (
    <>
      {offered && (
        <Button small onClick={() => show(offered)}>
          {say.show}
        </Button>
      )}
      {close}
    </>
  );
  return (
    <>
      {awaited && (
        <Notice actions={<progress aria-label={say.loading} />}>{say.opening(awaited)}</Notice>
      )}
      {news && (
        <Notice tone="success" actions={actions}>
          {news.text}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="danger" actions={close}>
          {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
            <div key={problem}>
              <MessageText text={problem} />
            </div>
          ))}
          {problems.length > MOST_PROBLEMS_SHOWN && say.more(problems.length - MOST_PROBLEMS_SHOWN)}
        </Notice>
      )}
    </>
  );
}
