import { Download } from "lucide-preact";
import { Button, toastError } from "../../ui";
import { saveFile } from "../../ui/saveFile";
import { useGm } from "../table";

export function ExportButton() {
  const { table, view } = useGm();
  async function download() {
    saveFile(await (await table.fetch("export")).blob(), `${view.name}.jsonl`);
  }
  return (
    <Button icon={Download} onClick={() => download().catch(toastError)}>
      Export the log
    </Button>
  );
}
