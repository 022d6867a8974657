import { type RequestOptions, request } from "../net/api";
import { stored } from "../net/stored";

/** The host's key, if this browser was given one. The server makes a new one at each start. */
export const hostKey = stored<string | null>("hostKey", null);

export function asHost(options: RequestOptions = {}): RequestOptions {
  const key = encodeURIComponent(hostKey.value ?? "");
  return { ...options, headers: { ...options.headers, "Ionwake-Host-Key": key } };
}

export function hostRequest<T>(path: string, options?: RequestOptions): Promise<T> {
  return request<T>(`api/host/${path}`, asHost(options));
}
