/** Draws one shape, on the same pixels as Tk. */

import type { Family, Figure, Placing, Writing } from "./protocol";

const FONTS: Record<Family, string> = {
  Helvetica: 'Helvetica, Arial, "Liberation Sans", sans-serif',
  Times: 'Times, "Times New Roman", "Liberation Serif", serif',
  Courier: 'Courier, "Courier New", "Liberation Mono", monospace',
};

const RADIANS = Math.PI / 180;

/** As in Tk, points are rounded and an outline is at least one pixel wide. */
export function snapToPixels(figure: Figure): void {
  figure[1] = figure[1].map(Math.round);
  figure[4] = Math.max(1, Math.round(figure[4]));
}

export function drawFigure(context: CanvasRenderingContext2D, figure: Figure): void {
  const [kind, points, fill, outline, pen] = figure;
  if (kind === "rectangle") {
    drawRectangle(context, figure);
    return;
  }
  context.beginPath();
  if (kind === "oval" || kind === "arc") traceEllipse(context, figure);
  else {
    for (let at = 0; at < points.length; at += 2) {
      context.lineTo((points[at] ?? 0) + nudge(pen), (points[at + 1] ?? 0) + nudge(pen));
    }
  }
  if (kind === "oval" || kind === "polygon") {
    context.closePath();
    if (fill) {
      context.fillStyle = fill;
      context.fill("evenodd");
    }
  }
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = pen;
    context.lineCap = kind === "stroke" ? "round" : "butt";
    context.stroke();
  }
}

export function drawImage(
  context: CanvasRenderingContext2D,
  bitmap: ImageBitmap,
  [x, y, width, height, angle]: Placing,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(-angle * RADIANS);
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  context.restore();
}

/** Each line is stretched to the width that `taille_texte` gives, whatever the font at hand. */
export function drawWriting(context: CanvasRenderingContext2D, writing: Writing): void {
  const [, lines, fill, family, size] = writing;
  if (!fill) return;
  context.font = `${size}px ${FONTS[family]}`;
  context.fillStyle = fill;
  for (const [text, left, baseline, width] of lines) {
    context.save();
    context.translate(left, baseline);
    context.scale(width / (context.measureText(text).width || 1), 1);
    context.fillText(text, 0, 0);
    context.restore();
  }
}

/** A line of odd width is sharp only if it runs through the middle of its pixels. */
const nudge = (pen: number) => (pen % 2) / 2;

function traceEllipse(context: CanvasRenderingContext2D, figure: Figure): void {
  const [, [left = 0, top = 0, right = 0, bottom = 0], , , pen, start = 0, extent = 360] = figure;
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  const [x, y] = [left + across + nudge(pen), top + down + nudge(pen)];
  context.ellipse(x, y, across, down, 0, -start * RADIANS, -(start + extent) * RADIANS, extent > 0);
}

function drawRectangle(context: CanvasRenderingContext2D, figure: Figure): void {
  const [, [left = 0, top = 0, right = 0, bottom = 0], fill, outline, pen] = figure;
  const [width, height] = [right - left, bottom - top];
  if (fill) {
    context.fillStyle = fill;
    context.fillRect(left, top, width, height);
  }
  if (outline) {
    const [x, y] = [left - Math.floor(pen / 2), top - Math.floor(pen / 2)];
    context.fillStyle = outline;
    context.fillRect(x, y, width + pen, pen);
    context.fillRect(x, y + height, width + pen, pen);
    context.fillRect(x, y, pen, height + pen);
    context.fillRect(x + width, y, pen, height + pen);
  }
}
