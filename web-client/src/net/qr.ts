import { useEffect } from "preact/hooks";
import { request } from "./api";
import { useLoad } from "./loading";
import type { Qr } from "./types";

const RETRY_MS = 5000;

export function useQr(url: string) {
  const qr = useLoad((signal) => request<Qr>("api/qr", { json: { text: url }, signal }), [url]);
  // Nobody is at an overlay or a television to try again.
  useEffect(() => {
    if (!qr.error || qr.loading) return;
    const timer = setTimeout(qr.reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [qr.error, qr.loading]);
  // A picture kept from an earlier address would send people to the wrong place.
  return { qr, image: !qr.loading && !qr.error && qr.data?.image };
}
