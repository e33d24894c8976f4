// Line drawings on a 24 by 24 grid. They only ever go with words.
const PATHS = {
  add: "M12 5v14M5 12h14",
  aid: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
  away: "M13 4H6v16h7M11 12h10M17.5 8.5 21 12l-3.5 3.5",
  back: "M14.5 5 7.5 12l7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5V20",
  chart: "M4 20h16M7 16v-4M12 16V5M17 16V9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  die: "M12 2.5 20.5 7v10L12 21.5 3.5 17V7zM12 7l5 8.5H7zM12 2.5V7M20.5 17 17 15.5M3.5 17 7 15.5",
  download: "M12 4v11M7.5 11 12 15.5l4.5-4.5M5 20h14",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  erase: "M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5",
  fire: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.8.3 1.5 1 2.2 1.8 2.3-.5-3 0-6.5 2-9z",
  grave: "M6.5 20V9.5a5.5 5.5 0 0 1 11 0V20M3.5 20h17M12 8.5V15M9.5 11h5",
  hidden: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6zM12 9.5a2.5 2.5 0 1 0 .01 0M4.5 19.5l15-15",
  hit: "M20 4h-4l-8.5 9.5 3 3L20 8zM5.5 11.5l7 7M9 15l-5 5",
  hourglass:
    "M6 3.5h12M6 20.5h12M7.5 3.5c0 5 4.5 6 4.5 8.5s-4.5 3.5-4.5 8.5M16.5 3.5c0 5-4.5 6-4.5 8.5s4.5 3.5 4.5 8.5",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.5v.2",
  keys: "M3 6.5h18v11H3zM7 10h.2M10.3 10h.2M13.6 10h.2M17 10h.2M8 14h8",
  kit: "M4 8.5h16V19H4zM9 8.5v-3h6v3M12 11.5V16M9.7 13.7h4.6",
  log: "M7 4h12v13a3 3 0 0 1-3 3H6.5A2.5 2.5 0 0 1 4 17.5V16h3zM7 16h6.5v1.5A2.5 2.5 0 0 0 16 20M10.5 8h5M10.5 11.5h5",
  map: "m3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  people:
    "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c.5-6.5 11.5-6.5 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.8M18 14.8c1.7.8 2.8 2.3 3 4.7",
  potion: "M9.5 3.5h5M10.5 3.5v5a6.2 6.2 0 1 0 3 0v-5M6.2 14h11.6",
  print: "M7 8.5V4h10v4.5M7 16.5H4v-8h16v8h-3M7 13.5h10V20H7z",
  redo: "m15.5 5 4.5 4.5-4.5 4.5M20 9.5H9.5a5 5 0 0 0 0 10H13",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5M20 14v6h-6v-2.5",
  skull:
    "M8 20.5v-3c-2.5-1.3-4-3.5-4-6.5a8 7.5 0 0 1 16 0c0 3-1.5 5.2-4 6.5v3zM9 10.5a1.2 1.2 0 1 0 .01 0M15 10.5a1.2 1.2 0 1 0 .01 0M12 17.5v3",
  sun: "M12 8a4 4 0 1 0 .01 0M12 2.5V5M12 19v2.5M2.5 12H5M19 12h2.5M5.3 5.3 7 7M17 17l1.7 1.7M5.3 18.7 7 17M17 7l1.7-1.7",
  tent: "M2.5 20h19M4 20l9.5-16M20 20 10.5 4M9 20l3-6 3 6",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  upload: "M12 15.5v-11M7.5 8.5 12 4l4.5 4.5M5 20h14",
  warning: "M12 3.5 21.5 20h-19zM12 10v4.5M12 17v.2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A button that shows only its icon. */
export function IconButton(props: { icon: IconName; label: string; onClick: () => void }) {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** The key that presses a button. Screen readers have it from `aria-keyshortcuts`. */
export function Shortcut({ children }: { children: string }) {
  return (
    <span class="shortcut" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}
