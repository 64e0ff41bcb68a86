// A terms file names its pictures by their files, and the API by their ids.
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { RpcError } from "@ladders/service-kit";
import { fileProblem } from "../read-file.js";
import { UsageError } from "../usage-error.js";
import type { WrittenTerms } from "./terms-file.js";

const PICTURE_ID = /^[\da-f]{64}$/;

/** The terms with an id for each picture, and the files to send first. A path starts from the folder of `termsFile`. */
export async function readPictures(
  terms: WrittenTerms,
  termsFile: string,
): Promise<{ terms: WrittenTerms; pictures: Buffer[] }> {
  const { look } = terms;
  const pictures: Buffer[] = [];
  if (!look) return { terms, pictures };

  const { pictureIdOf } = await import("@ladders/prize-service");

  async function idOf(field: string, name: string): Promise<string> {
    if (name === "" || PICTURE_ID.test(name)) return name;

    try {
      const data = await readFile(resolve(dirname(termsFile), name));
      pictures.push(data);
      return pictureIdOf(data);
    } catch (error) {
      const problem = error instanceof RpcError ? error.message.replace(/^data/, "it") : fileProblem(error);
      throw new UsageError(`look.${field} can't use ${name}: ${problem}`);
    }
  }

  const logo = await idOf("logo", look.logo ?? "");
  const prizePictures: Record<string, string> = {};
  for (const [id, name] of Object.entries(look.prizePictures ?? {})) {
    prizePictures[id] = await idOf(`prize_pictures.${id}`, name);
  }
  return { terms: { ...terms, look: { ...look, logo, prizePictures } }, pictures };
}
