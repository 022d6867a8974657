import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Found } from "../net/types";
import { Dialog, IconButton, Loading, Retry, TextField } from "../ui";
import { useAsked } from "./asked";
import "./finder.css";

const TYPING_MS = 150;

interface FinderProps {
  title: string;
  route: string;
  /** Further parameters of the search, and the fields that set them. */
  narrowed?: Record<string, string>;
  fields?: ComponentChildren;
  onClose(): void;
  children(found: Found): ComponentChildren;
}

/** Hundreds of cards, by their words or a page at a time. */
export function Finder({ title, route, narrowed, fields, onClose, children }: FinderProps) {
  const [typed, setTyped] = useState("");
  const [find, setFind] = useState("");
  const search = `${new URLSearchParams({ find, ...narrowed })}`;
  const [turned, turnTo] = useState({ search, page: 1 });
  const wanted = turned.search === search ? turned.page : 1;
  const { data, error, reload } = useAsked<Found>(`${route}?${search}&page=${wanted}`);
  const { page = 1, pages = 1, moves = [], plans = [] } = data ?? {};
  const top = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => setFind(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => void top.current?.closest(".dialog-body")?.scrollTo(0, 0), [page]);

  const step = (by: number) => turnTo({ search, page: page + by });
  const footer = pages > 1 && (
    <div class="row spread grow">
      <IconButton icon={ChevronLeft} label="Previous page" disabled={page <= 1} onClick={() => step(-1)} />
      <span class="figure" role="status">
        Page {page} of {pages}
      </span>
      <IconButton icon={ChevronRight} label="Next page" disabled={page >= pages} onClick={() => step(1)} />
    </div>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <div class="finder stack" ref={top}>
        <TextField label="Find by name or text" maxLength={120} value={typed} onChange={setTyped} />
        {fields}
        {error && <Retry onRetry={reload}>{error}</Retry>}
        {data ? children(data) : !error && <Loading />}
        {data && moves.length + plans.length === 0 && <p class="muted">No card matches.</p>}
      </div>
    </Dialog>
  );
}
