import { useState } from "preact/hooks";
import { useGm } from "../../../gm/table";
import { useLoad } from "../../../net/loading";
import type { BuiltCourse, CourseRequest, StartPursuit } from "../../../net/types";
import { count } from "../../../ui";

type Party = Pick<CourseRequest, "size" | "level">;

/** The server's builder, for the set-up's crew unless she names another size or level. */
export function useBuilder({ crew, obstacles }: Pick<StartPursuit, "crew" | "obstacles">) {
  const { table, view } = useGm();
  const [party, setParty] = useState<Party>({});
  const ask = (more: CourseRequest, signal?: AbortSignal) =>
    table.request<BuiltCourse>("builder/pursuit", { json: { crew, ...party, ...more }, signal });
  const refit = obstacles.map(({ id, checks }) => ({ id, name: id, points: 1, checks }));
  const question = JSON.stringify([crew, party, refit, view.characters]);
  const { data, error, reload } = useLoad(
    async (signal) => ({ question, built: await ask({ refit }, signal) }),
    [question],
  );
  return {
    party,
    setParty,
    ask,
    /** The last answer, whose `obstacles` may be those of an earlier course. */
    built: data?.built,
    /** The course as it is now, with the party's usual numbers. */
    fitted: data?.question === question && refit.length > 0 ? data.built.obstacles : undefined,
    error,
    reload,
  };
}

export type Builder = ReturnType<typeof useBuilder>;

export function partyText({ size, level }: BuiltCourse): string {
  return `${count(size, "character")} of level ${level}`;
}
