// A dictionary's words in WebAssembly, and the ways to make them.

import * as check from "./check.js";
import code from "./generated/engine.js";
import type { Callback, Instance } from "./instance.js";
import type {
  AboutNumbers,
  Description,
  Entries,
  Extras,
  OfDictionary,
  Reply,
  Request,
  Rules,
} from "./operations.js";
import { Pool } from "./pool.js";
import { Recipe } from "./recipe.js";
import { encode, type Fields } from "./request.js";
import type * as types from "./types.js";

export const EXTRAS = ["tables", "tableBudget", "labels", "timeoutMs"] as const;

/** About what indexing a word takes, at its peak. */
const BYTES_A_WORD = 100;
/** An instance is left to the collector once this much has been built in it by edits. */
const MOST_EDITED_BYTES = 128 << 20;
/** A recipe starts again from a saved index after this many edits, so that it stays short. */
const MOST_EDITS = 64;

/** A list that is ready to be indexed. */
export interface List extends AboutNumbers {
  /** Its words may be lines of UTF-8, and it then has their number as its `size`. */
  entries: Entries<string[] | Uint8Array>;
  size?: number;
  /** The names and values of the settings that it was read with. */
  settings?: string[];
  /** The one word length that was kept. */
  letters?: number | undefined;
  notes?: string[];
  noteDetails?: types.ListMessage[];
  /** Words that it does not list, but to which it gives the number 0 in another list. */
  hidden?: string[];
}

const pool = new Pool(code);

/** What an instance holds besides results. */
interface InstanceState {
  /** It belongs to the instance alone, so that it does not keep the instance alive. Older workerd has none. */
  finalizer: FinalizationRegistry<number> | undefined;
  editedBytes: number;
}

const states = new WeakMap<Instance, InstanceState>();

function stateOf(instance: Instance): InstanceState {
  let state = states.get(instance);
  if (!state) {
    const release = (handle: number): void => {
      try {
        free(instance, handle);
      } catch {
        // A full instance has trapped, which frees all of it. An error here would end the program.
      }
    };
    const finalizer =
      typeof FinalizationRegistry === "undefined" ? undefined : new FinalizationRegistry(release);
    state = { finalizer, editedBytes: 0 };
    states.set(instance, state);
  }
  return state;
}

export function free(instance: Instance, handle: number): void {
  if (!instance.hasTrapped) instance.call("free", encode({ handle }));
}

export class Held {
  readonly size: number;
  readonly steps: types.Steps;
  readonly wordLengths: readonly number[];
  readonly notes: string[];
  readonly noteDetails: types.ListMessage[] = [];
  readonly #recipe: Recipe;
  readonly #normalizes: boolean;
  #instance: Instance;
  #handle: number;
  #hidden: string[] = [];
  #aboutNumbers: AboutNumbers = {};

  private constructor(recipe: Recipe, instance: Instance, made: Description, normalizes: boolean) {
    this.#handle = made.handle;
    this.size = made.size;
    this.steps = made.steps;
    this.wordLengths = made.wordLengths;
    this.notes = made.notes;
    this.#recipe = recipe;
    this.#instance = instance;
    this.#normalizes = normalizes;
    stateOf(instance).finalizer?.register(this, this.#handle);
  }

  static #follow(recipe: Recipe, normalizes: boolean, timeoutMs?: number): Held {
    const instance = pool.withRoomFor(recipe.bytes);
    return new Held(recipe, instance, recipe.follow(instance, timeoutMs), normalizes);
  }

  /** The instance that has the words. If the last one trapped, they move to another first. */
  get instance(): Instance {
    if (this.#instance.hasTrapped) {
      try {
        this.#moveTo(pool.withRoomFor(this.#recipe.bytes));
      } catch {
        // The words fitted once, so they fit in an instance of their own.
        this.#moveTo(pool.withRoomFor(Infinity));
      }
    }
    return this.#instance;
  }

  #moveTo(instance: Instance): void {
    this.#handle = this.#recipe.follow(instance).handle;
    this.#instance = instance;
    stateOf(instance).finalizer?.register(this, this.#handle);
  }

  static build(list: List, options: types.BuildOptions, numbersFrom?: Held): Held {
    const normalizes = check.flag(options.normalize, "normalize");
    const lent = numbersFrom && numbersFrom.#numbers();
    const { aboutNumbers, areNumbersInDoubt } = list;
    const allowCoarse = check.flag(options.allowCoarse, "allowCoarse");
    const request = {
      normalizes,
      steps: check.text(options.steps ?? "change", "steps"),
      letters: list.letters,
      settings: [...(list.settings ?? []), "allow_coarse", String(allowCoarse)],
      aboutNumbers,
      areNumbersInDoubt,
      lentWords: lent?.words,
      lentNumbers: lent?.numbers,
      ...list.entries,
      ...extrasOf(options),
    };
    const isOpenEnded = options.tables !== undefined || options.labels !== undefined;
    const bytes = isOpenEnded ? Infinity : (list.size ?? list.entries.words.length) * BYTES_A_WORD;
    const recipe = Recipe.of("build", request, bytes);
    const held = Held.#follow(recipe, normalizes, check.timeout(options.timeoutMs));
    held.notes.unshift(...(list.notes ?? []));
    held.noteDetails.push(...(list.noteDetails ?? []));
    held.#hidden = list.hidden ?? [];
    held.#aboutNumbers = { aboutNumbers, areNumbersInDoubt };
    return held;
  }

  static open(bytes: Uint8Array, normalizes: boolean, about: AboutNumbers = {}): Held {
    return Held.#follow(
      Recipe.of("open", { saved: bytes, normalizes, ...about }, 3 * bytes.length),
      normalizes,
    );
  }

  call<Name extends keyof OfDictionary>(
    name: Name,
    request: Request<Name>,
    timeoutMs?: number,
    callback?: Callback,
  ): Reply<Name> {
    const { instance } = this;
    const { avoidSet } = request as Partial<Rules>;
    const fields = (avoidSet ? { ...request, avoidSet: avoidSet.handle } : request) as Fields;
    return instance.call(name, encode({ dictionary: this.#handle }, fields), timeoutMs, callback);
  }

  edited(edits: types.Edits): Held {
    const request = {
      ...entriesOf(edits.add ?? [], "add"),
      remove: check.words(edits.remove ?? [], "remove"),
      ...extrasOf(edits),
    };
    // Edits share memory with what they edit, but in a long loop no finaliser would free them.
    const isFull =
      stateOf(this.instance).editedBytes > MOST_EDITED_BYTES ||
      this.#recipe.edits.length >= MOST_EDITS;
    const base = isFull
      ? Held.open(this.call("save", {}), this.#normalizes, this.#aboutNumbers)
      : this;
    const before = base.instance.bytes;
    const built = base.call("edited", request, check.timeout(edits.timeoutMs));
    stateOf(base.instance).editedBytes += base.instance.bytes - before;
    const held = new Held(base.#recipe.withEdit(request), base.instance, built, this.#normalizes);
    held.#hidden = this.#hidden;
    held.#aboutNumbers = this.#aboutNumbers;
    return held;
  }

  #numbers(): Entries {
    this.call("check_doubt", {});
    const [words, numbers] = this.call("entries", { withNumbers: true });
    const zeros = this.#hidden.map(() => 0);
    return { words: [...words, ...this.#hidden], numbers: [...numbers, ...zeros] };
  }
}

function extrasOf({ labels = [], tables = [], tableBudget }: types.Extras): Extras {
  const lengths = (value: unknown, name: string): number[] =>
    check.list(value, name).map((letters) => check.size(letters, `each of ${name}`));
  return {
    labels: lengths(labels, "labels"),
    tables: lengths(tables, "tables"),
    tableBudget: check.optional(check.size, tableBudget, "tableBudget"),
  };
}

export function entriesOf(value: unknown, name: string): Entries {
  const pairs = pairsOf(value);
  const numbers = pairs?.map(([, number]) => check.number(number, `each number of ${name}`)) ?? [];
  const words = check.words(pairs?.map(([word]) => word) ?? value, name);
  return { words, numbers };
}

/** The entries of a Map or a plain object. */
function pairsOf(value: unknown): [unknown, unknown][] | undefined {
  if (value instanceof Map) return [...(value as Map<unknown, unknown>)];
  if (ArrayBuffer.isView(value) || typeof value !== "object" || value === null) return undefined;
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  return isPlain && !(Symbol.iterator in value) ? Object.entries(value) : undefined;
}
