import { useMemo } from "preact/hooks";
import type { Entry } from "../content/types";
import { useLanguage, useWords } from "../text";
import { choicesAmong, type Wanted } from "./finding";
import { words } from "./words";

interface Props {
  entries: Entry[];
  wanted: Wanted;
  onWanted(wanted: Wanted): void;
  withProgress: boolean;
}

/** A bank with no tags, or no difficulties, has no such menu. */
export function Filters({ entries, wanted, onWanted, withProgress }: Props) {
  const say = useWords(words);
  const language = useLanguage();
  const [tags, difficulties] = useMemo(() => {
    const choices = (of: (entry: Entry) => string | string[]) =>
      choicesAmong(entries.flatMap(of), language).map((value): [string, string] => [value, value]);
    return [choices(({ tags }) => tags), choices(({ difficulty }) => difficulty)];
  }, [entries, language]);

  function want(field: keyof Wanted, value: string) {
    const { [field]: _, ...others } = wanted;
    onWanted(value ? { ...others, [field]: value } : others);
  }
  const menu = (field: "tag" | "difficulty" | "progress", options: [string, string][]) =>
    options.length > 0 && (
      <select
        aria-label={say.menus[field]}
        value={wanted[field] ?? ""}
        onChange={(event) => want(field, event.currentTarget.value)}
      >
        <option value="">{say.any[field]}</option>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  return (
    <search class="catalogue-filters">
      <input
        type="search"
        aria-label={say.search}
        placeholder={say.search}
        value={wanted.search ?? ""}
        onInput={(event) => want("search", event.currentTarget.value)}
      />
      {menu("tag", tags)}
      {menu("difficulty", difficulties)}
      {withProgress && menu("progress", Object.entries(say.stage))}
    </search>
  );
}
