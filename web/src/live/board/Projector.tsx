import type { ComponentChildren } from "preact";
import { Dialog } from "../../design";
import "./projector.css";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Covers the whole window, so that the class sees nothing of the board. */
export function Projector(props: Props) {
  return (
    <div class="projector">
      <Dialog {...props} />
    </div>
  );
}
