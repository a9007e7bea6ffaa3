import type { ComponentChildren, Ref } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  class: string;
  scroller?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** A titled part of the stepper, which scrolls by itself. */
export function Pane({ title, class: name, scroller, children }: Props) {
  const id = useId();
  return (
    <div class={`stepping-pane card ${name}`}>
      <h3 id={id}>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section ref={scroller} aria-labelledby={id} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}
