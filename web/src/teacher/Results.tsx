import { useEffect, useMemo } from "preact/hooks";
import { decodeBase64 } from "../content/base64";
import { Button, Icon, MessageText, Notice, saveFile } from "../design";
import { useWords } from "../text";
import { type Desk, saveMarks } from "./desk";
import type { Grades } from "./grading";
import { ImportButton, MarksImport } from "./marking/MarksFile";
import { markingWords } from "./marking/words";
import { StudentRows } from "./StudentRows";
import { teacherWords } from "./words";

const REPORT = "report.html";
const WORKSHEET = "moodle.csv";
const SPREADSHEETS = ["notes.csv", WORKSHEET, "marks.csv"];

const bytes = (base64 = "") => decodeBase64(base64);

/** In a draft the grades are final, but the files that hold feedback still lack the repairs. */
export function Results({ grades, desk }: { grades: Grades; desk: Desk }) {
  const words = useWords(teacherWords);
  const marking = useWords(markingWords);
  const isDraft = desk.isDraft || desk.isStale;
  const { students, files, archive } = grades;
  const pages = useMemo(
    () => ({ ...grades.pages, [REPORT]: bytes(grades.files[REPORT]) }),
    [grades],
  );
  const addresses = useAddresses(pages);
  const notices = grades.notices.filter((text) => !students.some((s) => s.problem === text));
  const graded = students.filter(({ grade }) => grade !== null).length;
  return (
    <section class="card teacher-results">
      <h2>{words.graded(graded, students.length)}</h2>
      <div class="teacher-row">
        <Button
          variant="primary"
          icon="download"
          disabled={isDraft}
          onClick={() => saveFile(words.archive, bytes(archive), "application/zip")}
        >
          {words.downloadAll}
        </Button>
        {isDraft ? (
          <Button icon="eye" disabled>
            {words.openReport}
          </Button>
        ) : (
          <a class="button button-plain" href={addresses[REPORT]} target="_blank" rel="noopener">
            <Icon name="eye" />
            {words.openReport}
          </a>
        )}
        {SPREADSHEETS.filter((name) => name in files).map((name) => (
          <Button
            key={name}
            variant="quiet"
            icon="download"
            disabled={name === WORKSHEET ? isDraft : desk.isStale}
            onClick={() => saveFile(name, bytes(files[name]), "text/csv")}
          >
            {name}
          </Button>
        ))}
        <ImportButton />
      </div>
      <MarksImport file={desk.offeredMarks} />
      {desk.hasUnsavedMarks && (
        <div class="marking-unsaved">
          <Notice tone="danger">
            <MessageText text={marking.unsaved} />{" "}
            <Button small onClick={saveMarks}>
              {marking.retry}
            </Button>
          </Notice>
        </div>
      )}
      {notices.length > 0 && (
        <Notice tone="warning">
          {notices.map((text) => (
            <p key={text}>
              <MessageText text={text} />
            </p>
          ))}
        </Notice>
      )}
      <StudentRows students={students} marks={desk.marks} addresses={addresses} />
    </section>
  );
}

/** Addresses for pages that exist only in this browser. */
function useAddresses(pages: Record<string, BlobPart>): Record<string, string> {
  const addresses = useMemo(() => {
    const address = (page: BlobPart) =>
      URL.createObjectURL(new Blob([page], { type: "text/html" }));
    return Object.fromEntries(Object.entries(pages).map(([name, page]) => [name, address(page)]));
  }, [pages]);
  useEffect(() => () => Object.values(addresses).forEach(URL.revokeObjectURL), [addresses]);
  return addresses;
}
