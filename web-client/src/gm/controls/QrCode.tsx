import { request } from "../../net/api";
import { useLoad } from "../../net/loading";
import type { Qr } from "../../net/types";
import { LoadState } from "./LoadState";

export function QrCode({ url, label }: { url: string; label: string }) {
  const qr = useLoad((signal) => request<Qr>("api/qr", { json: { text: url }, signal }), [url]);
  // A picture kept from an earlier address would send people to the wrong place.
  const image = !qr.loading && !qr.error && qr.data?.image;
  return <div class="gm-qr">{image ? <img src={image} alt={label} /> : <LoadState of={qr} />}</div>;
}
