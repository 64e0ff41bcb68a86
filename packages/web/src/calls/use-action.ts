import { useRef, useState } from "preact/hooks";
import { explain, type Trouble } from "./explain.js";

export interface Action {
  readonly isBusy: boolean;
  /** Why the last run failed. */
  readonly trouble: Trouble | undefined;
  /** Does nothing while another run is under way, so a double click makes one game. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Something that a player sets off. */
export function useAction(): Action {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false, trouble: undefined });

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, trouble: undefined });

    const trouble = await work().then(() => undefined, explain);
    isRunning.current = false;
    setState({ isBusy: false, trouble });
  }

  return { ...state, run };
}
