import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "./connection";
import type { View } from "./types";

export const TableContext = createContext<Connection | null>(null);

export function useTable(): Connection {
  const connection = useContext(TableContext);
  if (!connection) throw new Error("useTable needs a TableContext above it");
  return connection;
}

/** The newest view. A table's screen is drawn only once there is one. */
export function useView(): View {
  const view = useTable().view.value;
  if (!view) throw new Error("useView was called before the first view");
  return view;
}
