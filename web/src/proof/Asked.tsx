import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MessageText } from "../design";
import { ask, useRuntimeStatus } from "../runtime";
import { useWords } from "../text";
import { words } from "./words";
import "./figure.css";

export interface Asked<Value> {
  value?: Value;
  /** Why there is no value. */
  problem?: string;
}

/**
 * Python's answer to a route. The last one stays until the next comes, so nothing flickers.
 * With no `params`, nothing is asked.
 */
export function useAsked<Value>(route: string, params: object | null): Asked<Value> {
  const [asked, setAsked] = useState<Asked<Value>>({});
  const isReady = useRuntimeStatus() === "ready";
  useEffect(() => {
    if (!params) return setAsked({});
    if (!isReady) return;
    let wanted = true;
    ask<Value>(route, params).then(
      (value) => wanted && setAsked({ value }),
      (error: Error) => wanted && setAsked({ problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [isReady, route, JSON.stringify(params)]);
  return asked;
}

interface Props<Value> {
  asked: Asked<Value>;
  children(value: Value): ComponentChildren;
}

export function Awaited<Value>({ asked: { value, problem }, children }: Props<Value>) {
  const say = useWords(words);
  if (value !== undefined) return <>{children(value)}</>;
  return (
    <p class="proof-waiting muted" role="status" aria-busy={!problem}>
      <MessageText text={problem ?? say.waiting} />
    </p>
  );
}
