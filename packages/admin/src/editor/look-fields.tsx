import { Card } from "../components/layout.js";
import { type Editing, LABELS } from "./draft.js";
import { DraftField } from "./draft-fields.js";
import { PictureField } from "./picture-field.js";

export function LookFields({ editing }: { editing: Editing }) {
  const { draft, change } = editing;

  return (
    <Card
      title="Look"
      intro="A picture is a PNG, JPEG, WebP or GIF of up to 256 KiB. Text stays readable on any colours."
    >
      <PictureField label="logo" pictureId={draft.logo} onPicture={(logo) => change({ logo })} />
      <div class="pairs">
        <ColorField editing={editing} part="accentColor" unset="#f8c544" />
        <ColorField editing={editing} part="backgroundColor" unset="#f3e7d0" />
      </div>
      <DraftField editing={editing} part="shopUrl" inputMode="url" placeholder="https://" />
    </Card>
  );
}

interface ColorProps {
  readonly editing: Editing;
  readonly part: "accentColor" | "backgroundColor";
  /** What the picker shows until a colour is chosen. */
  readonly unset: string;
}

function ColorField({ editing: { draft, change }, part, unset }: ColorProps) {
  return (
    <div class="tools">
      <label class="check">
        <input
          type="color"
          value={draft[part] || unset}
          onInput={(event) => change({ [part]: event.currentTarget.value })}
        />
        {LABELS[part]}
      </label>
      {draft[part] && (
        <button
          type="button"
          class="text-button"
          aria-label={`Reset ${LABELS[part]}`}
          onClick={() => change({ [part]: "" })}
        >
          Reset
        </button>
      )}
    </div>
  );
}
