// What an editor asks of the spec: about a name, and about a place in a spec file.

import type { Gate } from "../../common/gate.ts";
import projectSchema from "../../spec/schema/project.json" with { type: "json" };
import specSchema from "../../spec/schema/spec.json" with { type: "json" };
import { isNamedIn, plainName } from "../model/builtins.ts";
import { callablesOfEveryLanguage, groupBy, qualifiedName, type Callable } from "../model/catalog.ts";
import { lowerable } from "../model/features.ts";
import type { Model } from "../model/model.ts";
import { describeBuiltin, type BuiltinReference } from "../reference/builtin.ts";
import { topicsAbout } from "../reference/explain.ts";
import { kindIn, topic, type Fact, type Topic } from "../reference/topic.ts";
import type { Position } from "../source.ts";
import { cursorAt, schemasAt, type Cursor, type Schema } from "./cursor.ts";
import { Vocabulary, type Suggestion } from "./vocabulary.ts";

/** One of the things that a name is. */
export interface Explanation {
  readonly name: string;
  readonly kind: string;
  readonly summary?: string;
  /** Of its YAML entry. */
  readonly position?: Position;
  readonly facts: readonly Fact[];
  readonly builtin?: BuiltinReference;
}

/** A word of a file, and what there is to say or to offer for it. */
export interface AtWord<Item> {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly items: readonly Item[];
}

type Place = Omit<Position, "file">;

/** Which schema a text is held to. */
export type YamlFormat = "spec" | "project";

const SCHEMAS = { spec: specSchema, project: projectSchema } as Record<YamlFormat, Schema>;

export class SpecIndex {
  /** `locate` turns a file's name in the model into a path. */
  constructor(
    private readonly model: Model,
    private readonly locate: (file: string) => string,
  ) {}

  /** `name` may be a key such as `hip::warpSize`. Given `allows`, a builtin has only its open overloads, if any is. */
  explain(name: string, allows?: (gate: Gate) => boolean): Explanation[] {
    const { model } = this;
    const wanted = new Set([plainName(name)]);
    const named = callablesOfEveryLanguage({
      ...model,
      builtins: model.builtins.filter((one) => isNamedIn(one, wanted)),
    });
    const all = named.filter((one) => qualifiedName(one) === name);
    const open = all.filter(({ overload }) => allows?.(overload.gate) && allows(lowerable(overload)));
    const builtins = [...groupBy(open.length > 0 ? open : all, ({ builtin }) => builtin).values()];
    // To list the builtins that use a type or an instruction would resolve them all.
    const topics = topicsAbout({ ...model, builtins: [] }, name).filter(
      ({ kind }) => name !== plainName(name) || !/ of |dialect/.test(kind),
    );
    return [...builtins.map((callables) => this.ofBuiltin(callables)), ...topics.map((one) => this.ofTopic(one))];
  }

  /** A key has its description, and a value what its word names. */
  explainAt(text: string, place: Place, format: YamlFormat = "spec"): AtWord<Explanation> | undefined {
    const cursor = cursorAt(text, place);
    if (!cursor?.word) return undefined;
    const { word, keys, isKey } = cursor;
    const schemas = schemasAt(SCHEMAS[format], keys);
    const summary = isKey ? new Map(keysIn(schemas)).get(word)?.description : undefined;
    if (summary) return atWord(place, cursor, [{ name: word, kind: "key", summary, facts: [] }]);
    const isName = format === "spec" && !PROSE.includes(String(keys.at(-1))) && !/^\d/.test(word);
    const items = isName ? [...this.explain(word), ...this.ownTopics(word).map((one) => this.ofTopic(one))] : [];
    return items.length > 0 ? atWord(place, cursor, items) : undefined;
  }

  suggestionsAt(text: string, place: Place, format: YamlFormat = "spec"): AtWord<Suggestion> | undefined {
    const cursor = cursorAt(text, place);
    if (!cursor) return undefined;
    const schemas = schemasAt(SCHEMAS[format], cursor.keys);
    // A mapping's first key is a plain value until it has its colon.
    const keys = keysIn(cursor.lead === "" ? schemas : [])
      .filter(([, { deprecated }]) => !deprecated)
      .map(([name, { description }]): Suggestion => ({ name, kind: "key", detail: description }));
    if (cursor.isKey) return atWord(place, cursor, keys);
    const values = schemas.flatMap((one) => one.enum ?? (one.type === "boolean" ? [true, false] : []));
    const names =
      values.length > 0 || format !== "spec"
        ? values.map((value): Suggestion => ({ name: String(value), kind: "value" }))
        : new Vocabulary(this.model).at(cursor, schemas);
    return atWord(place, cursor, [...new Map([...keys, ...names].map((one) => [one.name, one])).values()]);
  }

  /** What only spec files can name. */
  private ownTopics(name: string): Topic[] {
    const { grammar, sets, maps } = this.model.scope;
    const enumerants = grammar.kinds.names().flatMap((kind) => {
      const found = grammar.findEnumerant(kind, name);
      if (!found || found === grammar.capabilities.find(name)) return [];
      const { value, parameters, capabilities } = found.entry;
      return topic(found, `enumerant of ${kind}`, undefined, {
        value,
        parameters,
        capability: capabilities?.join(" or "),
      });
    });
    const [set, map, kind] = [sets.find(name), maps.find(name), grammar.kinds.find(name)];
    return [
      ...enumerants,
      ...(set ? [topic(set, "set", undefined, { holds: [set.entry].flat().map(String) })] : []),
      ...(map ? [topic(map, "map", undefined, { gives: map.entry.kind })] : []),
      ...(kind ? [topic(kind, "operand kind", undefined, { category: kind.entry.category })] : []),
    ];
  }

  private ofBuiltin(callables: readonly Callable[]): Explanation {
    const [{ builtin, overload }] = callables;
    const reference = describeBuiltin(this.model, callables);
    const kind = kindIn(builtin.place.file, "builtin");
    const position = this.positionOf(reference.source);
    return { name: overload.name, kind, summary: reference.summary, position, facts: [], builtin: reference };
  }

  private ofTopic({ source, ...rest }: Topic): Explanation {
    return { ...rest, position: this.positionOf(source) };
  }

  private positionOf(source: string): Position {
    const colon = source.lastIndexOf(":");
    return { file: this.locate(source.slice(0, colon)), line: Number(source.slice(colon + 1)), column: 1 };
  }
}

/** The keys whose values are sentences. */
const PROSE = ["summary", "unsupported", "no_examples", "refused"];

const keysIn = (schemas: readonly Schema[]): [string, Schema][] =>
  schemas.flatMap(({ properties = {} }) => Object.entries(properties));

const atWord = <Item>({ line }: Place, { column, word }: Cursor, items: Item[]): AtWord<Item> => ({
  line,
  column,
  length: word.length,
  items,
});
