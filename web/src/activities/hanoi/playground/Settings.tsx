import { Button } from "../../../design";
import { NumberField } from "../../../play";
import { useWords } from "../../../text";
import {
  FEWEST_PEGS,
  MOST_DISCS,
  MOST_PEGS,
  type Problem,
  RULES,
  type Rule,
  randomPosition,
  towerToTower,
} from "./problem";
import { words } from "./words";

interface Props {
  problem: Problem;
  onChange: (problem: Problem) => void;
  onEdit: (end: "start" | "goal") => void;
}

export function Settings({ problem, onChange, onEdit }: Props) {
  const say = useWords(words);
  const { goal, pegs, rule } = problem;
  const discs = goal.length;
  const chooseRule = (rule: Rule) =>
    onChange(pegs === FEWEST_PEGS ? { ...problem, rule } : towerToTower(discs, FEWEST_PEGS, rule));

  return (
    <>
      <NumberField
        label={say.discs}
        value={discs}
        least={1}
        most={MOST_DISCS}
        onChange={(discs) => onChange(towerToTower(discs, pegs, rule))}
      />
      <NumberField
        label={say.pegs}
        value={pegs}
        least={FEWEST_PEGS}
        most={MOST_PEGS}
        onChange={(pegs) => onChange(towerToTower(discs, pegs))}
      />
      <label class="wide">
        {say.rule}
        <select value={rule} onChange={(event) => chooseRule(event.currentTarget.value as Rule)}>
          {RULES.map((rule) => (
            <option key={rule} value={rule}>
              {say.ruleNames[rule]}
            </option>
          ))}
        </select>
      </label>
      <p class="wide muted">{say.ruleTexts[rule]}</p>
      <Button onClick={() => onEdit("start")}>{say.editStart}</Button>
      <Button onClick={() => onEdit("goal")}>{say.editGoal}</Button>
      <Button
        class="wide"
        icon="shuffle"
        onClick={() => onChange({ ...problem, start: randomPosition(discs, pegs) })}
      >
        {say.shuffle}
      </Button>
    </>
  );
}
