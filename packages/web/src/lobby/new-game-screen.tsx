import { proto } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import { NameField } from "../identity/name-field.js";
import { useTitle } from "../shell/use-title.js";
import { type Choice, ChoiceGroup } from "./choice-group.js";
import { hostGame } from "./ways-in.js";

const { GAME_MODE_LOCKSTEP, GAME_MODE_TURN_BASED } = proto.GameMode;

const MODES: Choice<proto.GameMode>[] = [
  { value: GAME_MODE_LOCKSTEP, name: "Lockstep", hint: "Everybody rolls each round, in any order." },
  { value: GAME_MODE_TURN_BASED, name: "Turn-based", hint: "One after another, the classic way. No prizes." },
];

const LISTINGS: Choice<boolean>[] = [
  { value: false, name: "Anybody", hint: "The game is listed among the open tables." },
  { value: true, name: "By invitation", hint: "Only people who have the link can find it." },
];

export function NewGameScreen() {
  const [mode, setMode] = useState<proto.GameMode>(GAME_MODE_LOCKSTEP);
  const [unlisted, setUnlisted] = useState(false);
  const action = useAction();
  useTitle("New game");

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(() => hostGame({ mode, unlisted }));
  }

  return (
    <div class="sheet">
      <h1>New game</h1>
      <form class="card stack" onSubmit={submit}>
        <NameField />
        <ChoiceGroup legend="How do you play?" choices={MODES} chosen={mode} onChoose={setMode} />
        <ChoiceGroup legend="Who can join?" choices={LISTINGS} chosen={unlisted} onChoose={setUnlisted} />
        <TroubleNote trouble={action.trouble} />
        <button type="submit" class="button red" aria-busy={action.isBusy}>
          Set up the table
        </button>
      </form>
    </div>
  );
}
