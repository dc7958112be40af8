// The types that the page's own scripts share.

/** Those named on… are listeners. False or missing ones are left out. */
type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: never) => unknown)
>;

/** What goes into an element. Whatever is falsy is left out. */
type Content = Node | string | Attributes | false | 0 | null | undefined | Content[];

type TagOf<S> = S extends `${infer Tag}.${string}`
  ? TagOf<Tag>
  : S extends `${infer Tag}#${string}`
    ? Tag
    : S;

type ElementOf<Selector> =
  TagOf<Selector> extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[TagOf<Selector>]
    : HTMLElement;

interface Words {
  [key: string]: string | string[] | Words;
}

/** How a frame arrives. "dealt" starts a round, "still" has no motion or sound, and "saved" comes from storage. */
type Arrival = Py.Arrival | "saved";

/** What a kind of activity adds to the table. */
interface ActivityView<Facts = unknown> {
  /** At each of its frames, and after a change of settings. */
  show(facts: Facts, frame: Py.Frame, isLive: boolean): void;
  /** When another kind takes its place. */
  hide(): void;
}

/** A method, so that each may take its own kind of argument. */
type Action = { act(argument?: unknown): unknown }["act"];

/** What a folder's index.js gives to main.js. */
interface Feature {
  words: Record<string, Words>[];
  /** By the names under which Python offers them. */
  actions?: Record<string, Action>;
  /** By kind. */
  activities?: Record<string, ActivityView>;
  /** What the sheet that ends a match may have, by kind. */
  sheetParts?: Record<string, { draw(part: Py.SheetPart): Content }["draw"]>;
  /** Called once, before the match is opened. */
  start?: () => void;
}
