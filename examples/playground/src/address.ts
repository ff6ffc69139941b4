// The address holds the view and the query, as in #solve?from=cold&to=warm.

export const VIEWS = ["solve", "watch", "play", "judge"] as const;
export type View = (typeof VIEWS)[number];

export interface Query {
  from: string;
  to: string;
  steps: "change" | "edit";
  avoid: string;
  /** From 1. There can be more pages than a number holds. */
  page: bigint;
}

export function readAddress(): { view: View; query: Query } {
  const [name, ...rest] = location.hash.slice(1).split("?");
  const values = new URLSearchParams(rest.join("?"));
  const page = values.get("page") ?? "";
  return {
    view: VIEWS.find((view) => view === name) ?? "solve",
    query: {
      from: values.get("from") ?? "cold",
      to: values.get("to") ?? "warm",
      steps: values.get("steps") === "edit" ? "edit" : "change",
      avoid: values.get("avoid") ?? "",
      page: /^[1-9]\d*$/.test(page) ? BigInt(page) : 1n,
    },
  };
}

export function addressOf(view: View, { from, to, steps, avoid, page }: Query): string {
  const values = new URLSearchParams({ from, to });
  if (steps === "edit") values.set("steps", steps);
  if (avoid) values.set("avoid", avoid);
  if (page > 1n) values.set("page", String(page));
  return `#${view}?${values.toString()}`;
}

/** Changes the query without adding to the history, and tells the page. */
export function changeQuery(changes: Partial<Query>): void {
  const { view, query } = readAddress();
  history.replaceState(null, "", addressOf(view, { ...query, page: 1n, ...changes }));
  dispatchEvent(new Event("hashchange"));
}
