import type { Connection } from "../net/connection";

const SILENCE_MS = 30_000;
/** The server scales one picture at a time. */
const ANSWER_MS = 120_000;
const LOST = "The picture did not reach the server. Check the network and try again.";

interface UploadOptions {
  signal: AbortSignal;
  /** Told the share that has been sent, from 0 to 1. */
  onProgress(share: number): void;
}

/** Resolves with the picture's id. `fetch` cannot say how far an upload has come. */
export function uploadPicture(table: Connection, file: Blob, { signal, onProgress }: UploadOptions) {
  const request = new XMLHttpRequest();
  let silence: ReturnType<typeof setTimeout>;
  function heard(patience = SILENCE_MS) {
    clearTimeout(silence);
    silence = setTimeout(() => request.abort(), patience);
  }
  return new Promise<string>((resolve, reject) => {
    request.open("POST", table.path("pictures"));
    request.setRequestHeader("Authorization", `Bearer ${encodeURIComponent(table.key)}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      heard(loaded < total ? SILENCE_MS : ANSWER_MS);
      onProgress(total ? loaded / total : 0);
    };
    request.onloadend = () => {
      clearTimeout(silence);
      if (request.response?.picture) resolve(request.response.picture);
      else reject(new Error(request.response?.message ?? unanswered(request.status)));
    };
    signal.addEventListener("abort", () => request.abort());
    heard();
    request.send(file);
  });
}

function unanswered(status: number): string {
  if (status === 413) return "A proxy in front of the server takes no file this large. Try a smaller one.";
  return status ? `Something between here and the server answered ${status}. Try again.` : LOST;
}
