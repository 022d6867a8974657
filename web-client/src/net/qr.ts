import { request } from "./api";
import { useLoad } from "./loading";
import type { Qr } from "./types";

export function useQr(url: string) {
  const qr = useLoad((signal) => request<Qr>("api/qr", { json: { text: url }, signal }), [url]);
  // A picture kept from an earlier address would send people to the wrong place.
  return { qr, image: !qr.loading && !qr.error && qr.data?.image };
}
