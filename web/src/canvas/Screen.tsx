import { useState } from "preact/hooks";
import { Button } from "../design";
import { useWords } from "../text";
import { ImagesButton } from "./ImagesButton";
import { Surface } from "./Surface";
import type { ProgramScreen } from "./useScreen";
import { words } from "./words";
import "./screen.css";

const GROWTH = 1.25;
const LARGEST_SIDE = 4000;

/** A program's window, shrunk if need be to fit its container and `--screen-height`. */
export function Screen({ screen }: { screen: ProgramScreen }) {
  const say = useWords(words);
  const [aiming, setAiming] = useState(false);
  const { picture, live, capture, input } = screen;
  if (!picture) return null;
  const { width, height } = picture.size;

  function resize(factor: number) {
    const [x, y] = [Math.round(width * factor), Math.round(height * factor)];
    if (Math.max(x, y) <= LARGEST_SIDE) input({ action: "Redimension", x, y });
  }

  return (
    <div class="screen" data-live={live} style={{ "--width": width, "--height": height }}>
      <div class="screen-bar">
        <span class="screen-title" role="status">
          {live ? say.running : say.lastPicture}
        </span>
        {capture && (
          <Button
            small
            variant="quiet"
            icon="download"
            label={say.save(capture.name)}
            onClick={screen.saveCapture}
          />
        )}
        <ImagesButton />
        {live && screen.resizable && (
          <>
            <Button
              small
              variant="quiet"
              icon="minus"
              label={say.shrink}
              onClick={() => resize(1 / GROWTH)}
            />
            <Button
              small
              variant="quiet"
              icon="plus"
              label={say.grow}
              onClick={() => resize(GROWTH)}
            />
          </>
        )}
        {live && (
          <>
            <Button
              small
              variant="quiet"
              icon="keyboard"
              label={say.aim}
              aria-pressed={aiming}
              onClick={() => setAiming(!aiming)}
            />
            <Button
              small
              variant="quiet"
              icon="close"
              label={say.close}
              onClick={() => input({ action: "Quitte" })}
            />
          </>
        )}
      </div>
      <Surface
        picture={picture}
        live={live}
        aiming={aiming}
        focusRequests={screen.focusRequests}
        onInput={input}
      />
      {aiming && live && <p class="screen-help">{say.aimHelp}</p>}
    </div>
  );
}
