import { ImagePlus, Trash2, X } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../net/context";
import { serverInfo } from "../net/loading";
import { useHoldReload } from "../net/unfinished";
import { IconButton, messageOf, toast } from "../ui";
import { useArrivals } from "./arrivals";
import { Picture } from "./Picture";
import { uploadPicture } from "./upload";
import "../ui/field.css";
import "./pictureField.css";

// Given these and not `image/*`, an iPhone turns its HEIC photos into JPEG.
const ACCEPT = "image/png,image/jpeg,image/webp,image/gif";
const MB = 1024 * 1024;

interface PictureFieldProps {
  label: string;
  hint?: string;
  value: string | null | undefined;
  onChange(value: string | null): void;
}

/** Uploads a picture that is dropped, pasted or picked. Its form cannot be sent until that is over. */
export function PictureField({ label, hint, value, onChange }: PictureFieldProps) {
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const { sent, error, start, stop } = useUpload(onChange);
  const over = useArrivals(field, start);
  const busy = sent !== null;
  useHoldReload(busy);
  useLayoutEffect(
    () => input.current?.setCustomValidity(busy ? "Wait for the picture to arrive." : ""),
    [busy],
  );

  function clear() {
    stop();
    if (!busy) onChange(null);
    input.current?.focus();
  }

  const note = error ?? hint;
  const activity = sent === 1 ? "Almost there…" : "Uploading…";
  const action = value ? "Change the picture" : "Add a picture";
  return (
    <div class="field picture-field" ref={field}>
      <label for={id} class="eyebrow">
        {label}
      </label>
      <div class="picture-well" data-over={over} data-filled={Boolean(value)} data-invalid={Boolean(error)}>
        <div class="picture-choice">
          <span class="picture-thumb">
            <Picture id={value} alt="" fallback={<ImagePlus size={20} aria-hidden="true" />} />
          </span>
          <span class="picture-words">
            <span class="figure" role="status">
              {busy ? activity : action}
            </span>
            {busy ? (
              <progress value={sent} aria-label={`${label}: uploaded so far`} />
            ) : (
              <span class="field-hint picture-ways">Drop, paste or choose one</span>
            )}
          </span>
          <input
            id={id}
            ref={input}
            type="file"
            accept={ACCEPT}
            title=""
            aria-describedby={note ? `${id}-note` : undefined}
            onChange={({ currentTarget: chooser }) => {
              const file = chooser.files?.[0];
              chooser.value = "";
              if (file) void start(file);
            }}
          />
        </div>
        {(busy || value) && (
          <IconButton
            icon={busy ? X : Trash2}
            label={busy ? "Stop the upload" : "Remove the picture"}
            onClick={clear}
          />
        )}
      </div>
      {note && (
        <p id={`${id}-note`} class={error ? "field-error" : "field-hint"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

/** One upload at a time: a new one takes the place of the last. `sent` is its share so far. */
function useUpload(onUploaded: (id: string) => void) {
  const table = useTable();
  const limit = serverInfo()?.picture_bytes ?? Infinity;
  const [sent, setSent] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const running = useRef<AbortController | null>(null);
  // The rest of the form may be edited meanwhile, and an older callback would undo that.
  const report = useRef(onUploaded);
  report.current = onUploaded;
  useLayoutEffect(
    () => () => {
      if (running.current) toast("The picture was still uploading, so it was left out.", "warn");
      running.current?.abort();
    },
    [],
  );

  function stop() {
    running.current?.abort();
    running.current = null;
    setSent(null);
    setError(null);
  }

  async function start(file?: File) {
    stop();
    if (!file) return setError("That is not a file. Save the picture first, or copy it and paste it here.");
    if (file.size > limit) return setError(`This file is larger than the limit of ${limit / MB} MB.`);
    running.current = new AbortController();
    const { signal } = running.current;
    setSent(0);
    try {
      const id = await uploadPicture(table, file, { signal, onProgress: setSent });
      stop();
      report.current(id);
    } catch (failure) {
      if (signal.aborted) return;
      stop();
      setError(messageOf(failure));
    }
  }
  return { sent, error, start, stop };
}
