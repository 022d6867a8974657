import type { Problem } from "./types";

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
  signal?: AbortSignal;
}

/** Fetches a path relative to the app, such as "api/info". Throws an ApiError unless the answer is a 2xx. */
export async function fetchOk(path: string, options: RequestOptions = {}): Promise<Response> {
  const { key, password, json, signal } = options;
  const body = json === undefined ? options.body : JSON.stringify(json);
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${encodeURIComponent(key)}`);
  if (password) headers.set("Ionwake-Password", encodeURIComponent(password));
  if (json !== undefined) headers.set("Content-Type", "application/json");
  const method = options.method ?? (body === undefined ? "GET" : "POST");

  const response = await fetch(path, { method, headers, body, signal }).catch((error) => {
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

export async function request<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await fetchOk(path, options)).json();
}
