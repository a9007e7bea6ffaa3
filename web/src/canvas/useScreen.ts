import { useState } from "preact/hooks";
import { decodeBase64 } from "../content/base64";
import { saveFile } from "../design";
import type { Run, RunEvent } from "../runtime";
import { storedImage } from "./images";
import { Picture } from "./picture";
import type { Download, FromPython, Input, ToPython } from "./protocol";

const MOST_WINDOWS_REMEMBERED = 20;

/** A program's window, from one run to the next. */
export class ProgramScreen {
  /** The last picture stays when its window is closed, or its program ends. */
  picture: Picture | null = null;
  resizable = false;
  /** The latest of `capture_ecran`. */
  capture: Download | null = null;
  /** Goes up when the program listens to its window again, after a line typed in the console. */
  focusRequests = 0;
  private pictures: Picture[] = [];
  private open = false;
  private run: Run<unknown> | null = null;

  constructor(private readonly onChange: () => void) {}

  /** Whether a program is there to take clicks and keys. */
  get live(): boolean {
    return this.open && this.run !== null;
  }

  /** A still copy of the drawing, as it was when Python's `mark()` gave that version. */
  pictureAt(version: number): Picture | null {
    return this.pictures.reduceRight<Picture | null>(
      (found, it) => found ?? it.asOf(version),
      null,
    );
  }

  /** Sends the user's input to this run, for as long as it lasts. */
  follow(run: Run<unknown>): void {
    const end = () => {
      if (this.run === run) this.run = null;
      this.onChange();
    };
    this.run = run;
    run.result.then(end, end);
    this.onChange();
  }

  /** Takes each of the run's events of type "canvas". */
  receive(event: RunEvent): void {
    if (this.changesFrame(event as RunEvent & FromPython)) this.onChange();
  }

  reset(): void {
    this.picture = this.capture = this.run = null;
    this.pictures = [];
    this.open = false;
    this.onChange();
  }

  readonly input = (input: Input): void => {
    if (this.live) this.send({ what: "input", ...input });
  };

  readonly saveCapture = (): void => {
    if (this.capture) saveFile(this.capture.name, decodeBase64(this.capture.data), "image/png");
  };

  /** Handles an event. Most only change the picture, which draws itself. */
  private changesFrame(event: FromPython): boolean {
    switch (event.what) {
      case "open":
        this.picture = new Picture({ width: event.width, height: event.height });
        if (this.pictures.length < MOST_WINDOWS_REMEMBERED) this.pictures.push(this.picture);
        this.resizable = event.resizable;
        this.open = true;
        return true;
      case "paint": {
        const before = this.picture?.size;
        this.picture?.apply(event);
        return before?.width !== event.width || before.height !== event.height;
      }
      case "close":
        this.open = false;
        return true;
      case "focus":
        this.focusRequests += 1;
        return true;
      case "capture":
        this.picture?.capture().then((data) => this.send({ what: "capture", data }));
        return false;
      case "download":
        this.capture = event;
        return true;
      case "receipt":
        this.send({ what: "receipt" });
        return false;
      case "file":
        this.send({ what: "file", name: event.name, data: storedImage(event.name) });
        return false;
    }
  }

  private send(event: ToPython): void {
    this.run?.send({ type: "canvas", ...event });
  }
}

/** The same object for the component's life. The component renders again when it changes. */
export function useScreen(): ProgramScreen {
  const [, setVersion] = useState(0);
  return useState(() => new ProgramScreen(() => setVersion((version) => version + 1)))[0];
}
