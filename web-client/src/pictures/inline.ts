import { ApiError } from "../net/api";
import type { Connection } from "../net/connection";

// A quote inside a JSON string is escaped, so nothing that a person types can match.
const FIELD = /(?:picture|backdrop)":"([0-9a-f]{32})"/g;

function dataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Each picture that `views` name, by its id, as an address that holds its bytes. One that is gone is left out. */
export async function inlinePictures(table: Connection, views: unknown): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  const ids = new Set([...JSON.stringify(views).matchAll(FIELD)].map(([, id = ""]) => id));
  async function inline(id: string) {
    try {
      pictures[id] = await dataUrl(await (await table.fetch(`pictures/${id}`)).blob());
    } catch (failure) {
      if (!(failure instanceof ApiError && failure.status === 404)) throw failure;
    }
  }
  await Promise.all([...ids].map(inline));
  return pictures;
}
