import "./icon.css";

const circle = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24 × 24 grid. */
const paths = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  steps: "M3 5h6v7h6v7h6",
  stop: "M6 6h12v12H6z",
  first: "M6 5v14M18 6l-7 6 7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  arrow: "M4 12h16M14 6l6 6-6 6",
  check: "M4.5 12.5l5 5 10-11",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  info: `${circle}M12 11v5M12 8v.01`,
  help: `${circle}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.6M12 16.5v.01`,
  warning: "M12 3.5L2.5 20h19zM12 10v4M12 17v.01",
  clock: `${circle}M12 7v5l3 2`,
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  image: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9v.01",
  folder: "M3 5h6l2 3h10v11H3z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  link: "M9 15l6-6M11 6l1-1a4.95 4.95 0 0 1 7 7l-1 1M13 18l-1 1a4.95 4.95 0 0 1-7-7l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  user: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1.5-6 13.5-6 15 0",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  grades: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  columns: "M3 5h18v14H3zM12 5v14",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keyboard: "M2 6h20v12H2zM6 10v.01M10 10v.01M14 10v.01M18 10v.01M8 14h8",
  hand: "M8 14V5.5a1.5 1.5 0 0 1 3 0V11V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12V8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-11.8 3.7L4 13.2a1.5 1.5 0 0 1 2.3-1.9z",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  leave: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  grip: "M9 6v.01M15 6v.01M9 12v.01M15 12v.01M9 18v.01M15 18v.01",
};

export type IconName = keyof typeof paths;

/** Decorative: the words beside it, or the control's label, carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
