import { useState } from "preact/hooks";
import { Button, saveFile } from "../../design";
import { type Language, useLanguage, useWords } from "../../text";
import { request } from "../api";
import { Field } from "../Field";
import { useAction } from "../useAction";
import { access } from "./access";
import { type Classroom, change } from "./classroom";
import { FormDialog } from "./FormDialog";
import { clearDesk } from "./marking";
import { words } from "./words";

/** One collection, or else the whole class. */
export async function exportFiles(language: Language, collection?: number): Promise<void> {
  const path = `export?language=${language}${collection ? `&collection=${collection}` : ""}`;
  const response = await request(access.state.secret, "GET", path);
  saveFile(words[language].archive(collection), await response.blob(), "application/zip");
}

export function ClassData({ classroom: { code } }: { classroom: Classroom }) {
  const say = useWords(words);
  const language = useLanguage();
  const [isErasing, setErasing] = useState(false);
  const { run, problem } = useAction();

  async function erase(typed: string) {
    await change("DELETE", `class?code=${encodeURIComponent(typed)}`);
    clearDesk();
  }

  return (
    <section class="card live-form">
      <h2>{say.theClass}</h2>
      <p>
        {say.classCode} <b class="live-secret">{code}</b>
      </p>
      <Button icon="reset" onClick={() => run(() => change("POST", "class/code", {}))}>
        {say.newClassCode}
      </Button>
      <Button icon="download" onClick={() => run(() => exportFiles(language))}>
        {say.exportClass}
      </Button>
      <Button variant="danger" icon="trash" onClick={() => setErasing(true)}>
        {say.eraseClass}
      </Button>
      {problem}
      {isErasing && (
        <FormDialog
          title={say.eraseClass}
          action={say.eraseNow}
          isFinal
          onSubmit={(field) => erase(field("code"))}
          onClose={() => setErasing(false)}
        >
          <p>{say.eraseWarning}</p>
          <Field label={say.typeCode(code)} name="code" kind="code" />
        </FormDialog>
      )}
    </section>
  );
}
