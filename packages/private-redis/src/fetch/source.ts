import type { RunOptions } from "../run-program.js";

/** A package manager that can put Redis in a folder, with no root and no change to the system. */
export interface Source {
  readonly program: string;
  /** Fills `folder`. Whatever it puts in `scratch` is removed afterwards. */
  fetch(folder: string, scratch: string, options: RunOptions): Promise<Copy>;
}

export interface Copy {
  readonly server: string;
  /** Folders of shared libraries that the system lacks. */
  readonly libraries: readonly string[];
}
