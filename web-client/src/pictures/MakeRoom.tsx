import { Eraser } from "lucide-preact";
import { Confirm } from "../gm/controls/Confirm";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { PastPictures } from "../net/protocol";
import { count, percent, toast, toastError } from "../ui";

/** For the GM of a table that is running out of room for pictures. Until then it draws nothing. */
export function MakeRoom() {
  const table = useTable();
  const { data, reload } = useLoad((signal) => table.request<PastPictures>("past-pictures", { signal }), []);
  if (!data?.pictures || data.full < 0.5) return null;
  function clear() {
    table.fetch("past-pictures", { method: "DELETE" }).then(() => {
      toast("The old pictures are cleared out.", "good");
      reload();
    }, toastError);
  }
  return (
    <Confirm
      icon={Eraser}
      question={`Clear out ${count(data.pictures, "old picture")}?`}
      consequence={`This table's room for pictures is ${percent(data.full)} full. Replays of past scenes lose their pictures for good, so export the table first to keep them. Whatever is on a sheet, in the library or in the latest scene stays.`}
      verb="Clear out"
      onConfirm={clear}
    >
      Make room for pictures
    </Confirm>
  );
}
