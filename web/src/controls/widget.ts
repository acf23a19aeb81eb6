import type { Control, Edit } from "../protocol";

/** The HTML of one control. It lasts as long as its id does, so focus and drags survive an update. */
export interface Widget {
  root: HTMLElement;
  update(control: Control): void;
}

/** What a widget may ask of its form. An edit both begins and ends unless it says otherwise. */
export interface Owner {
  edit(edit?: Edit): void;
  /** Fills the canvas with the picture of this key, once it is in sight. */
  wantPicture(key: string, canvas: HTMLCanvasElement): void;
}
