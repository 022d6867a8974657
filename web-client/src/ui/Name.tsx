import { Fragment } from "preact";
import "./name.css";

/** A name as someone typed it, kept from reordering the text around it. `clip` cuts it to one line. */
export function Name({ children, clip }: { children: string; clip?: boolean }) {
  return (
    <bdi class={clip ? "name name-clip" : "name"} title={clip ? children : undefined}>
      {children}
    </bdi>
  );
}

export function Names({ names }: { names: readonly string[] }) {
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          <Name>{name}</Name>
        </Fragment>
      ))}
    </>
  );
}
