import { reader } from "../player/player.js";
import { useQuery } from "../server/calls.js";

/** A picture's id is the hash of its content, so each is fetched once. */
const urls = new Map<string, Promise<string>>();

/** The address of one of a look's pictures, once it has come. */
export function usePicture(pictureId: string | undefined): string | undefined {
  return useQuery(pictureId ?? "", async () => (pictureId ? urlOf(pictureId) : undefined)).value;
}

function urlOf(pictureId: string): Promise<string> {
  const url = urls.get(pictureId) ?? fetchPicture(pictureId);
  urls.set(pictureId, url);
  return url;
}

async function fetchPicture(pictureId: string): Promise<string> {
  try {
    const { data, mediaType } = await reader.value.campaign.getPicture({ pictureId });
    return URL.createObjectURL(new Blob([data.slice()], { type: mediaType }));
  } catch (error) {
    urls.delete(pictureId);
    throw error;
  }
}
