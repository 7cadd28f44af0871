import type { components, paths } from "./schema.js";

/** Every type of the OpenAPI document, by name. */
export type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type ActionField = Schemas["ActionField"];
export type Campaign = Schemas["Campaign"];
export type Character = Schemas["Character"];
export type CharacterPreview = Schemas["CharacterPreview"];
export type Choice = Schemas["Choice"];
export type Combatant = Schemas["CombatantView"];
export type Event = Schemas["AnyEvent"];
export type Game = Schemas["GameDescription"];
export type LibraryEntry = Schemas["LibraryEntry"];
export type Me = Schemas["Me"];
export type MinimalReply = Schemas["MinimalReply"];
export type ProblemDocument = Schemas["ProblemDocument"];
export type Prompt = Schemas["PromptView"];
export type Reply = Schemas["Reply"];
export type Seat = Schemas["Seat"];
export type View = Schemas["View"];

/** A built-in game's command, or one of any other installed game. */
export type Command = Schemas["AnyCommand"] | { type: string; [field: string]: unknown };

export type CommandRequest = Omit<Schemas["Request"], "command" | "commands"> & {
  command?: Command;
  commands?: Command[];
};

/** A snapshot starts a stream, and has no events. Give `id` as `after` to resume from here. */
export type Frame = Schemas["Update"] & { kind: "snapshot" | "update"; id: string };

/** With `notices`: the campaign no longer has a current encounter. */
export type Cleared = { kind: "cleared"; id?: string; events: []; view?: undefined };

export type Parameters = Record<string, string | number | boolean | null | undefined>;

export interface ClientOptions {
  /** A seat's token, or the admin key. */
  token?: string;
  language?: string;
  /** With a GM's token: the id of the seat to act as, or `spectator`. */
  as?: string;
  /** For how many milliseconds reads, creations and commands are retried. By default, a minute. */
  patience?: number;
}

export interface ActionOptions {
  /** Add what can be sent next. */
  actions?: boolean;
  /** The same, and `active` gives a GM only the table's, and those of whoever is up or asked. */
  actions_for?: "all" | "active";
  /** Put the actions that are not `main` in `lesser`, with no fields. */
  brief?: boolean;
  /** Add descriptions, and `unavailable`. */
  explain?: boolean;
}

export interface CommandOptions<Minimal extends boolean = false> extends ActionOptions {
  /** By default, a random one. Give your own to make a retry safe across restarts too. */
  key?: string;
  /** Leave the view out of the reply, for a program that has it from `follow`. */
  minimal?: Minimal;
  as?: string;
  lang?: string;
  signal?: AbortSignal;
}

export interface JoinOptions extends PostOptions {
  /** For the token, such as the device's name. */
  label?: string;
}

export interface PostOptions {
  /** For a creation, a random one by default. */
  key?: string;
  signal?: AbortSignal;
}

export interface ChangeOptions {
  /** The `etag` of what was read. If that has changed since, the answer is 412. */
  etag?: string;
  /** The idempotency key. By default, a new one. */
  key?: string;
  signal?: AbortSignal;
}

export interface FollowOptions<Notices extends boolean = boolean> extends ActionOptions {
  /** The `id` of the last frame received. */
  after?: string | number;
  /** When behind, yield one update, with the events of the others in its `missed`. */
  catch_up?: boolean;
  /** With a GM's token: the id of the seat to see as, or `spectator`. */
  as?: string;
  lang?: string;
  /** Also yield a snapshot when the encounter is renamed, and `cleared` when there is none. */
  notices?: Notices;
  signal?: AbortSignal;
  onStatus?: (status: "live" | "lost") => void;
}

export interface SendOptions {
  parameters?: Parameters;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<Message> = Message extends { content: { "application/json": infer T } } ? T : never;
type Success<Responses> = Json<Responses[keyof Responses & (200 | 201)]>;

export type PathFor<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths];

export type Result<P extends keyof paths, M extends Method> = paths[P][M] extends {
  responses: infer Responses;
}
  ? Success<Responses>
  : never;

export type Body<P extends keyof paths, M extends Method> = paths[P][M] extends {
  requestBody?: infer Message;
}
  ? [Message] extends [undefined]
    ? never
    : [Json<Message>] extends [never]
      ? object
      : Json<Message>
  : never;

export type Item<P extends keyof paths> =
  Result<P, "get"> extends { items: (infer T)[] } ? T : never;
