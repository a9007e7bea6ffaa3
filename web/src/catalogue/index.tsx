import { useQuery } from "../address";
import { useCatalogue } from "../content";
import { useWords } from "../text";
import { Catalogue } from "./Catalogue";
import { words } from "./words";

/** The search is kept in the address, so that Back returns to it and a teacher can share it. */
export default function CataloguePage() {
  const say = useWords(words);
  const entries = useCatalogue();
  const [wanted, onWanted] = useQuery();
  return (
    <div class="page page-narrow">
      <h1>{say.title}</h1>
      {entries.length > 0 && <Catalogue {...{ entries, wanted, onWanted }} />}
    </div>
  );
}
