import type { Problem } from "../../net/types";
import { asHost } from "../key";

/** The share that has gone by, or null while the server is at work. */
export type OnProgress = (share: number | null) => void;

const CUT_OFF = "The link to the server broke before that was done. Try again: nothing is restored twice.";

export function fetchBackup(onProgress: OnProgress): Promise<Blob> {
  const request = opened("GET");
  request.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : null);
  return answerTo(request, null);
}

export function sendBackup(file: File, intent: string, onProgress: OnProgress): Promise<Blob> {
  const request = opened("POST");
  request.setRequestHeader("Ionwake-Intent", intent);
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded < total ? loaded / total : null);
  return answerTo(request, file);
}

/** Unlike `fetch`, this tells how far an upload is, and lets the browser keep a large answer on disk. */
function opened(method: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open(method, "api/host/backup");
  request.responseType = "blob";
  for (const [name, value] of Object.entries(asHost().headers ?? {})) request.setRequestHeader(name, value);
  return request;
}

async function answerTo(request: XMLHttpRequest, body: File | null): Promise<Blob> {
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  if (request.status === 0) throw new Error(body ? CUT_OFF : "The download broke off. Try again.");
  const answer: Blob = request.response;
  if (request.status === 200) return answer;
  const problem: Problem | null = await new Response(answer).json().catch(() => null);
  throw new Error(problem?.message ?? `Something between here and the server answered ${request.status}.`);
}
