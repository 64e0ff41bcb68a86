import { MAX_SEATS, nameProblem } from "@ladders/rules";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PieceIcon } from "../board/piece-icon.js";
import { countOf } from "../wording.js";

// The colours of the seats' pieces.
const STAND_IN_NAMES = ["Red", "Blue", "Green", "Purple", "Black"];

export interface Players {
  /** As they were typed. */
  readonly people: readonly string[];
  readonly bots: number;
}

/** Whoever has typed no name goes by their piece's colour. */
export function namesOf({ people }: Players): string[] {
  return people.map((name, seat) => name.trim() || (STAND_IN_NAMES[seat] ?? ""));
}

/** A game's players as they were typed, so that a colour's name stays with its piece when the seats change. */
export function asTyped({ people, bots }: Players): Players {
  return { people: people.map((name, seat) => (name === STAND_IN_NAMES[seat] ? "" : name)), bots };
}

export function problemWithNames(players: Players): string | undefined {
  const problems = namesOf(players).map((name, seat) => {
    const problem = nameProblem(name);
    return problem && `The name of player ${seat + 1} ${problem}.`;
  });
  return problems.find(Boolean);
}

export function PlayerFields({ players, onChange }: { players: Players; onChange(players: Players): void }) {
  const { people, bots } = players;
  const names = namesOf(players);
  const isFull = people.length + bots >= MAX_SEATS;

  // Whoever is added can type their name at once.
  const fields = useRef<HTMLFieldSetElement>(null);
  const countBefore = useRef(people.length);
  useLayoutEffect(() => {
    if (people.length > countBefore.current)
      fields.current?.querySelectorAll("input")[people.length - 1]?.focus();
    countBefore.current = people.length;
  }, [people.length]);

  return (
    <fieldset ref={fields} class="players">
      <legend>Who is playing?</legend>
      {people.map((name, seat) => (
        <div key={seat} class="player field">
          <PieceIcon seatIndex={seat} name={names[seat] ?? ""} />
          <input
            aria-label={`Player ${seat + 1}`}
            placeholder={STAND_IN_NAMES[seat]}
            autocomplete="off"
            spellcheck={false}
            value={name}
            onInput={(event) => onChange({ bots, people: people.with(seat, event.currentTarget.value) })}
          />
          {people.length > 1 && (
            <RemoveButton
              whom={names[seat] ?? ""}
              onRemove={() => onChange({ bots, people: people.toSpliced(seat, 1) })}
            />
          )}
        </div>
      ))}
      {Array.from({ length: bots }, (_, bot) => (
        <div key={`bot ${bot}`} class="player">
          <PieceIcon seatIndex={people.length + bot} name="" />
          <span>A bot</span>
          <RemoveButton whom="a bot" onRemove={() => onChange({ people, bots: bots - 1 })} />
        </div>
      ))}
      {isFull ? (
        <p class="hint">A game has room for {countOf(MAX_SEATS, "player")}.</p>
      ) : (
        <div class="button-row">
          <button type="button" class="button" onClick={() => onChange({ bots, people: [...people, ""] })}>
            Add a person
          </button>
          <button type="button" class="button" onClick={() => onChange({ people, bots: bots + 1 })}>
            Add a bot
          </button>
        </div>
      )}
    </fieldset>
  );
}

function RemoveButton({ whom, onRemove }: { whom: string; onRemove(): void }) {
  return (
    <button type="button" class="remove" aria-label={`Remove ${whom}`} onClick={onRemove}>
      ×
    </button>
  );
}
