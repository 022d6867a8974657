import { withIntent } from "./intents";
import type { Problem } from "./types";

const RETRY_MS = 500;
const PATIENCE_MS = 15_000;

/** A request that failed. Its message is fit to show. `status` is 0 when the server was out of reach. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: Problem["code"],
    message: string,
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** GET by default, or POST when there is a body. */
  method?: "GET" | "POST" | "PUT" | "DELETE";
  key?: string;
  password?: string;
  json?: unknown;
  body?: Blob | string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Give up on the whole answer after this many milliseconds. */
  patience?: number;
  /** Names what is meant. Until one succeeds, requests to one path with the same name count as one. */
  once?: string;
}

/** Fetches a path relative to the app, such as "api/info". Throws an ApiError unless the answer is a 2xx. */
export async function fetchOk(path: string, options: RequestOptions = {}): Promise<Response> {
  if (options.once === undefined) return exchange(path, options);
  return withIntent(path, options.once, async (secret) => {
    const headers = { ...options.headers, "Ionwake-Intent": secret };
    // An upload takes as long as it takes.
    const send = () =>
      exchange(path, { patience: options.body ? Infinity : PATIENCE_MS, ...options, headers });
    try {
      return await send();
    } catch (failure) {
      if (!(failure instanceof ApiError && failure.code === "unavailable")) throw failure;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return send();
    }
  });
}

async function exchange(path: string, options: RequestOptions): Promise<Response> {
  const { key, password, json, signal, patience } = options;
  const body = json === undefined ? options.body : JSON.stringify(json);
  const headers = new Headers(options.headers);
  if (key) headers.set("Authorization", `Bearer ${encodeURIComponent(key)}`);
  if (password) headers.set("Ionwake-Password", encodeURIComponent(password));
  if (json !== undefined) headers.set("Content-Type", "application/json");
  const method = options.method ?? (body === undefined ? "GET" : "POST");

  const sent = fetch(path, { method, headers, body, signal });
  const response = await (patience ? whole(sent, patience) : sent).catch((error) => {
    if (signal?.aborted) throw error;
    throw new ApiError(0, "unavailable", "The server is out of reach. Check the network and try again.");
  });
  if (response.ok) return response;
  // A proxy in front of the server answers with its own HTML.
  const problem: Problem = await response.json().catch(() => ({
    code: "unavailable",
    message: `Something between here and the server answered ${response.status} ${response.statusText}.`,
  }));
  throw new ApiError(response.status, problem.code, problem.message);
}

/** An answer that is cut off midway is as lost as one that never came. */
function whole(sent: Promise<Response>, patience: number): Promise<Response> {
  return new Promise((resolve, reject) => {
    const timer = patience === Infinity ? undefined : setTimeout(reject, patience);
    sent
      .then((response) =>
        response
          .clone()
          .arrayBuffer()
          .then(() => response),
      )
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export async function request<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await fetchOk(path, options)).json();
}

/** What is already gone counts as deleted: the answer to an earlier try may have been lost. */
export async function deleteAt(path: string, options: RequestOptions): Promise<void> {
  try {
    await fetchOk(path, { method: "DELETE", patience: PATIENCE_MS, ...options });
  } catch (failure) {
    if (!(failure instanceof ApiError && failure.status === 404 && failure.code === "invalid")) throw failure;
  }
}
