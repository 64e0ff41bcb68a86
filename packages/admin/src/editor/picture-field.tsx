import { InputError } from "@ladders/board-input";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useAction } from "@ladders/web/server/calls.ts";
import { usePicture } from "@ladders/web/shop/use-picture.ts";
import { asMember } from "../calls.js";
import { FileButton } from "../components/fields.js";

/** The server's limit. A much larger file would be refused as a request, before it was known to be a picture. */
const MAX_PICTURE_KIB = 256;

interface Props {
  readonly label: string;
  /** Empty for none. */
  readonly pictureId: string;
  onPicture(pictureId: string): void;
}

/** The picture is stored at once. Customers see it when the campaign is saved. */
export function PictureField({ label, pictureId, onPicture }: Props) {
  const url = usePicture(pictureId || undefined);
  const { error, run } = useAction();

  const store = (file: File) =>
    asMember(async ({ campaign }) => {
      if (file.size > MAX_PICTURE_KIB * 1024) {
        throw new InputError(
          `This picture is over ${MAX_PICTURE_KIB} KiB. Make it smaller, and choose it again`,
        );
      }
      onPicture((await campaign.addPicture({ data: new Uint8Array(await file.arrayBuffer()) })).pictureId);
    });

  return (
    <div class="tools">
      {url && <img class="thumbnail" src={url} alt={`The ${label}`} />}
      <FileButton
        label={`Choose a ${label}`}
        accept="image/png,image/jpeg,image/webp,image/gif"
        onFile={(file) => run(() => store(file))}
      />
      {pictureId && (
        <button type="button" class="text-button" onClick={() => onPicture("")}>
          Remove the {label}
        </button>
      )}
      <ErrorMessage error={error} />
    </div>
  );
}
