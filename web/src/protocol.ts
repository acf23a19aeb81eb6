// The calls of src/shells/web/bridge.cpp, and the shapes that they take and give.

/** A place in the module's memory. It lasts until the next call. */
export interface Bytes {
  at: number;
  size: number;
}

/** Four bytes a pixel, top row first. */
export interface Picture extends Bytes {
  width: number;
  height: number;
}

export type Box = [left: number, top: number, right: number, bottom: number];

export type ControlKind =
  | "heading"
  | "note"
  | "figure"
  | "line"
  | "button"
  | "card"
  | "toggle"
  | "slider"
  | "number"
  | "text"
  | "color"
  | "segments"
  | "list"
  | "group";

/** One control of a form: see src/shells/web/form.hpp. */
export interface Control {
  kind: ControlKind;
  id: string;
  label: string;
  help?: string;
  style?: string;
  icon?: string;
  keys?: string;
  disabled?: boolean;
  on?: boolean;
  number?: number;
  text?: string;
  least?: number;
  most?: number;
  choices?: string[];
  picture?: string;
  children?: Control[];
}

/** A drag or a typed word is several edits, of which one begins and one ends. */
export interface Edit {
  number?: number;
  text?: string;
  begins?: boolean;
  ends?: boolean;
}

export interface Status {
  /** Only those that have changed. */
  forms: Record<string, Control[]>;
  workspace: string;
  title: string;
  colors: Record<string, string>;
  cursor: string;
  material: number;
  paletteVersion: number;
  panel: boolean;
  selectionIsLow: boolean;
  silent: boolean;
  dialog?: { title: string; style: string };
}

export interface Painted {
  pixels: Picture;
  shown: Box;
  changed: Box[];
}

export interface Outlines {
  shapes: { style: string; path: string }[];
  signs: { box: Box; text: string; picture?: Picture }[];
  paste?: { box: Box; picture?: Picture };
}

export type Mark = { box: Box } & (
  | { kind: "sprite"; picture: Picture }
  | { kind: "box" | "border"; color: string; radius: number; size: number }
  | { kind: "text"; color: string; size: number; text: string; bold: boolean; align: number }
);

export interface Spot {
  name: string;
  value: string;
  box: Box;
  button: boolean;
}

export interface PuzzleFrame {
  marks: Mark[];
  spots: Spot[];
  cursor: string;
  typing?: string;
}

export interface Trial {
  picture: Picture;
  name: string;
  degrees: string;
}

export interface Frame {
  awake: boolean;
  /** Whether MIDI is sent or a capture runs, so that a hidden page plays on. */
  performing: boolean;
  /** Milliseconds until something changes by itself. */
  sleepLimit?: number;
  painted?: Painted;
  overlay?: Outlines;
  puzzle?: PuzzleFrame;
  trial?: Trial;
  /** Of the clip that is being chosen, if it has changed. */
  glimpse?: Picture;
}

export interface Material {
  id: number;
  name: string;
  /** Whether its swatch has more than square grains. */
  fine: boolean;
  digit?: number;
  color: string;
  glow: number;
}

export interface Materials {
  groups: { heading: string; materials: Material[] }[];
  swatches: Picture;
  best?: number;
  /** If the search finds nothing. */
  note?: string;
}

/** With a material, the text is its name. */
export interface Phrase {
  text: string;
  material?: number;
}

export interface Card {
  name: string;
  description: string;
  sections: { heading: string; lines: Phrase[][] }[];
  note?: string;
}

/** The codecs that the browser can write in each kind of video. */
export type Encoders = Record<"mp4" | "webm", { video?: string; audio?: string }>;

export interface ClipTicket {
  number: number;
  name: string;
}

export interface ClipPlan {
  format: "gif" | "mp4" | "webm";
  width: number;
  height: number;
  rate: number;
  /** If it is to have sound. */
  sampleRate?: number;
}

/** It has one member, or none if its time went on ticks. */
export interface ClipPiece {
  plan?: ClipPlan;
  picture?: Picture;
  samples?: Bytes;
  last?: true;
}

/** What only the page can do. Each has one member. */
export interface Ask {
  open?: string;
  download?: string;
  copy?: string;
  send?: string;
  record?: { name: string; text: string };
  aside?: { name: string; text: string };
  stamp?: { name: string; bytes?: Bytes }; // with none, it is deleted
  listStamps?: true;
  midiPort?: number;
  findMidi?: true;
  findEncoders?: true;
  makeClip?: ClipTicket;
  useClip?: "share" | "download" | "drop";
  fullScreen?: true;
  search?: true;
  listWorks?: true;
  openWork?: string;
  /** An order of src/shells/web/jobs.hpp, which stays where it is until endJob. */
  job?: Bytes;
  choreEnded?: true;
  /** There are changes to store, and packing them took so many milliseconds. */
  worksPacked?: number;
}

/** The label is JSON: see src/app/session/works/work.hpp. */
export interface ListedWork {
  id: string;
  time: number;
  label: string;
  inUse?: boolean;
}

/** Its world goes as the parcel. */
export interface KeptWork extends ListedWork {
  overlayText: string;
  capture: string;
}

/** With no copy, only the label has changed. */
export interface WorkChange extends ListedWork {
  erased: boolean;
  copy?: { world: Bytes; picture: Bytes; capture: Bytes; overlayText: string };
}

/** The id of the work in play, and the query that would start its world anew. Either may be empty. */
export interface Whereabouts {
  work: string;
  query: string;
}

export interface Start {
  width: number;
  height: number;
  narrow: boolean;
  threads: number;
  link: Record<string, string>;
  settings: string;
  records: Record<string, string>;
  aside: Record<string, string>;
  workspace: string;
  work?: KeptWork;
}

export interface Furniture {
  icons: Record<string, string>;
  heatScale: string[];
  pressureScale: string[];
  flowHues: string[];
  flowStill: string;
}

export interface Abilities {
  address: string;
  touch: boolean;
  fullScreen: boolean;
  shareSheet: boolean;
  midi: boolean;
  midiPorts: string[];
  midiPort: number;
}

export interface Modifiers {
  control?: boolean;
  shift?: boolean;
}

export interface Pointing extends Modifiers {
  phase: "down" | "move" | "up" | "cancel" | "leave";
  x: number;
  y: number;
  button?: number;
  finger?: number;
}

type Nothing = Record<string, never>;

/** For each call, what it takes and what it gives. Those marked * also take the parcel that makeRoom has filled. */
export interface Calls {
  makeRoom: [{ size: number }, Bytes];
  start: [Start, Furniture]; // *
  describePage: [Abilities, undefined];
  useCanvas: [{ kind: "webgl" | "cpu" | "" }, undefined];
  frame: [{ width: number; height: number; density: number; roomWidth: number; roomHeight: number }, Frame];
  hiddenFrame: [Nothing, Frame];
  status: [{ forms: string[] }, Status];
  asks: [Nothing, Ask[]];
  edit: [Edit & { form: string; id: string }, undefined];
  key: [Modifiers & { key: string; code: string; down: boolean; repeat?: boolean }, boolean];
  pointer: [Pointing, undefined];
  wheel: [Modifiers & { up: number; right: number }, undefined];
  retype: [{ text: string }, undefined];
  record: [{ name: string; text: string }, undefined];
  suspend: [Nothing, undefined];
  closeDialog: [Nothing, undefined];
  notify: [{ headline: string; cause?: string }, undefined];
  palette: [{ search: string }, Materials];
  card: [{ material: number; short: boolean }, Card];
  select: [{ material: number }, undefined];
  thumbnail: [{ key: string }, Picture | undefined];
  open: [{ name: string }, undefined]; // *
  workJob: [Nothing, Bytes]; // *
  endJob: [{ answered: boolean }, undefined]; // *
  follow: [{ link: string }, undefined];
  download: [{ name: string }, Bytes];
  encoders: [Encoders, undefined];
  clipPiece: [{ number: number }, ClipPiece | undefined];
  endClip: [{ number: number; failure?: string; waits?: boolean; size?: number }, undefined];
  encodeGif: [{ width: number; height: number; rate: number }, Bytes]; // *
  keep: [Nothing, Whereabouts];
  editing: [Nothing, boolean];
  packing: [Nothing, boolean];
  workChange: [{ hurry: boolean }, WorkChange | undefined];
  forgetWorks: [Nothing, undefined];
  listWork: [ListedWork, undefined];
  resume: [KeptWork, undefined]; // *
  keepStamps: [{ names: string[] }, undefined];
  takeStamp: [{ name: string }, undefined]; // *
  workPicture: [Nothing, Bytes]; // *
  storing: [{ failure: string }, undefined];
  settings: [{ stored: string }, { text: string; copy?: string }];
  sound: [{ rate: number; frames: number }, Bytes | undefined];
  connectMidi: [{ connected: boolean }, undefined];
  midi: [{ now: number }, { time: number; bytes: number[] }[]];
  run: [{ ticks: number }, { tick: number; hash: string; stepSeconds: number; cells: [string, number][] }];
}

export type Call = <Name extends keyof Calls>(name: Name, given: Calls[Name][0]) => Calls[Name][1];
