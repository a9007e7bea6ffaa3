import { decodeBase64 } from "../content/base64";
import { drawFigure, drawImage, drawWriting, snapToPixels } from "./drawing";
import type { Figure, Paint, Placed, Placing, Size, Writing } from "./protocol";

/** Decoding takes a moment, during which the image is not drawn. */
interface Pixels {
  bitmap?: ImageBitmap;
}

type Item = Figure | Writing | [kind: "image", placing: Placing, pixels: Pixels];

type Entry = [id: number, item: Item | null];
type Change = Omit<Paint, "items"> & { items: Entry[] };

/** In shapes. A game paints without end, so only the start of its history is kept. */
const MOST_REMEMBERED = 300_000;

/** Past this many pixels, a sharper canvas for a dense screen costs too much memory. */
const LARGE = 2_000_000;

/** The page's copy of a scene. However often it changes, it is drawn once a frame. */
export class Picture {
  private items = new Map<number, Item>();
  private top = 0;
  private inOrder = true;
  private readonly slots: Pixels[] = [];
  private canvas: HTMLCanvasElement | null = null;
  private readonly history: Change[] = [];
  private remembered = 0;
  private frame = 0;
  private decoded: Promise<unknown> = Promise.resolve();

  constructor(public size: Size) {}

  readonly showOn = (canvas: HTMLCanvasElement | null): void => {
    this.canvas = canvas;
    this.draw();
  };

  apply(paint: Paint): void {
    const items = paint.items.map(([id, item]): Entry => [id, item && this.prepare(item)]);
    this.remembered += items.length + 1;
    if (this.remembered <= MOST_REMEMBERED) this.history.push({ ...paint, items });
    this.change({ ...paint, items });
    this.drawSoon();
  }

  /** A still copy of what it showed at that version; null if its window was not open yet. */
  asOf(version: number): Picture | null {
    const changes = this.history.filter((change) => change.version <= version);
    if (changes.length === 0) return null;
    const past = new Picture(this.size);
    const start = changes.findLastIndex(({ cleared }) => cleared);
    for (const change of changes.slice(Math.max(0, start))) past.change(change);
    return past;
  }

  private change({ width, height, cleared, items }: Change): void {
    this.size = { width, height };
    if (cleared) this.items.clear();
    for (const [id, item] of items) {
      if (item) {
        this.inOrder &&= id > this.top || this.items.has(id);
        this.top = Math.max(this.top, id);
        this.items.set(id, item);
      } else this.items.delete(id);
    }
  }

  /** As a PNG in base 64, once its images are there. */
  async capture(): Promise<string> {
    await this.decoded;
    const canvas = document.createElement("canvas");
    this.drawOn(canvas, 1);
    return canvas.toDataURL().split("base64,")[1] ?? "";
  }

  private prepare(item: Figure | Writing | Placed): Item {
    if (item[0] === "image") return this.place(item);
    if (item[0] !== "text") snapToPixels(item);
    return item;
  }

  private place([kind, placing, slot, file]: Placed): Item {
    if (file) {
      const pixels: Pixels = {};
      this.slots[slot] = pixels;
      const show = (bitmap: ImageBitmap) => {
        pixels.bitmap = bitmap;
        this.drawSoon();
      };
      // Python has checked the file, so a failure means that memory is short: draw the rest.
      const decoding = createImageBitmap(new Blob([decodeBase64(file)])).then(show, () => {});
      this.decoded = this.decoded.then(() => decoding);
    }
    return [kind, placing, this.slots[slot] ?? {}];
  }

  private drawSoon(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { width, height } = this.size;
    const scale = width * height > LARGE ? 1 : Math.min(2, Math.ceil(devicePixelRatio));
    if (this.canvas) this.drawOn(this.canvas, scale);
  }

  private drawOn(canvas: HTMLCanvasElement, scale: number): void {
    const context = this.blankContext(canvas, scale);
    if (!context) return;
    if (!this.inOrder) this.items = new Map([...this.items].sort(([a], [b]) => a - b));
    this.inOrder = true;
    const texts: string[] = [];
    for (const item of this.items.values()) {
      if (item[0] === "text") {
        drawWriting(context, item);
        texts.push(...item[1].map(([text]) => text));
      } else if (item[0] !== "image") drawFigure(context, item);
      else if (item[2].bitmap) drawImage(context, item[2].bitmap, item[1]);
    }
    // What a canvas contains is what a screen reader reads of it.
    const words = texts.join("\n");
    if (context.canvas.textContent !== words) context.canvas.textContent = words;
  }

  private blankContext(canvas: HTMLCanvasElement, scale: number) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return;
    const { width, height } = this.size;
    if (context.canvas.width !== width * scale) context.canvas.width = width * scale;
    if (context.canvas.height !== height * scale) context.canvas.height = height * scale;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingEnabled = false;
    context.lineJoin = "round";
    context.fillStyle = "#ffffff";
    context.fillRect(0, 0, width, height);
    return context;
  }
}
