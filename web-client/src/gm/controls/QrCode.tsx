import { useQr } from "../../net/qr";
import { LoadState } from "./LoadState";

export function QrCode({ url, label }: { url: string; label: string }) {
  const { qr, image } = useQr(url);
  return <div class="gm-qr">{image ? <img src={image} alt={label} /> : <LoadState of={qr} />}</div>;
}
