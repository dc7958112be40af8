// Every script can name Python's types, as in `Py.Frame`.

import type { Commands } from "./protocol.js";

export * from "./protocol.js";
export as namespace Py;

export type Command = keyof Commands;
export type Args<Name extends Command> = Commands[Name]["args"];
export type Answer<Name extends Command> = Commands[Name]["result"];
/** The commands that put something on the table. */
export type Showing = {
  [Name in Command]: Answer<Name> extends { arrival: string } ? Name : never;
}[Command];
