import { MAX_SEATS } from "@ladders/rules";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PieceIcon } from "../board/piece-icon.js";
import { t } from "../language/translate.js";
import { nameFault } from "../player/name-fault.js";

const PIECE_COLOURS = ["red", "blue", "green", "purple", "black"] as const;

function colourOf(seat: number): string {
  return t(`colour.${PIECE_COLOURS[seat] ?? "black"}`);
}

export interface Players {
  /** As they were typed. */
  readonly people: readonly string[];
  readonly bots: number;
}

/** Whoever has typed no name goes by their piece's colour. */
export function namesOf({ people }: Players): string[] {
  return people.map((name, seat) => name.trim() || colourOf(seat));
}

/** A game's players as they were typed, so that a colour's name stays with its piece when the seats change. */
export function asTyped({ people, bots }: Players): Players {
  return { people: people.map((name, seat) => (name === colourOf(seat) ? "" : name)), bots };
}

export function problemWithNames(players: Players): string | undefined {
  const problems = namesOf(players).map((name, seat) => {
    const fault = nameFault(name);
    return fault && t("name.playersIsBad", { ...fault, seat: seat + 1 });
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
      <legend>{t("device.who")}</legend>
      {people.map((name, seat) => (
        <div key={seat} class="player field">
          <PieceIcon seatIndex={seat} names={names} />
          <input
            aria-label={t("device.player", { seat: seat + 1 })}
            placeholder={colourOf(seat)}
            autocomplete="off"
            spellcheck={false}
            value={name}
            onInput={(event) => onChange({ bots, people: people.with(seat, event.currentTarget.value) })}
          />
          {people.length > 1 && (
            <RemoveButton
              label={t("device.remove", { name: names[seat] })}
              onRemove={() => onChange({ bots, people: people.toSpliced(seat, 1) })}
            />
          )}
        </div>
      ))}
      {Array.from({ length: bots }, (_, bot) => (
        <div key={`bot ${bot}`} class="player">
          <PieceIcon seatIndex={people.length + bot} names={names} />
          <span>{t("device.bot")}</span>
          <RemoveButton label={t("device.removeBot")} onRemove={() => onChange({ people, bots: bots - 1 })} />
        </div>
      ))}
      {isFull ? (
        <p class="hint">{t("device.room", { seats: MAX_SEATS })}</p>
      ) : (
        <div class="button-row">
          <button type="button" class="button" onClick={() => onChange({ bots, people: [...people, ""] })}>
            {t("device.addPerson")}
          </button>
          <button type="button" class="button" onClick={() => onChange({ people, bots: bots + 1 })}>
            {t("waiting.addBot")}
          </button>
        </div>
      )}
    </fieldset>
  );
}

function RemoveButton({ label, onRemove }: { label: string; onRemove(): void }) {
  return (
    <button type="button" class="remove" aria-label={label} onClick={onRemove}>
      ×
    </button>
  );
}
