import { proto } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { NameField } from "../player/name-field.js";
import { useAction } from "../server/calls.js";
import { hostGame } from "./start-playing.js";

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
    <div class="column">
      <h1>New game</h1>
      <form class="card stack" onSubmit={submit}>
        <NameField />
        <ChoiceGroup legend="How do you play?" choices={MODES} chosen={mode} onChoose={setMode} />
        <ChoiceGroup legend="Who can join?" choices={LISTINGS} chosen={unlisted} onChoose={setUnlisted} />
        <ErrorMessage error={action.error} />
        <button type="submit" class="button red" aria-busy={action.isBusy}>
          Set up the table
        </button>
      </form>
    </div>
  );
}

interface Choice<Value> {
  readonly value: Value;
  readonly name: string;
  readonly hint: string;
}

interface ChoiceGroupProps<Value> {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

function ChoiceGroup<Value>({ legend, choices, chosen, onChoose }: ChoiceGroupProps<Value>) {
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {choices.map(({ value, name, hint }) => (
        <label key={name} class="choice">
          <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
          <strong>{name}</strong>
          <span class="hint">{hint}</span>
        </label>
      ))}
    </fieldset>
  );
}
