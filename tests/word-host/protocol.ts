import { Collection } from "./collection.ts";
import type { Profile } from "./profiles.ts";
import { WordError } from "./word-error.ts";

interface Call {
  Id: number;
  Name: string;
  ArgumentInfo?: { Arguments?: unknown[]; ReferencedObjectPathIds?: number[] };
}

interface Action extends Call {
  ActionType: number;
  ObjectPathId: number;
  QueryInfo?: { Select?: string[]; Skip?: number; Top?: number };
}

/** One `context.sync()`, as Microsoft's client library sends it. */
export interface Batch {
  /** Which `Word.run` it belongs to. */
  run: number;
  Actions: Action[];
  ObjectPaths: Record<string, Call & { ObjectPathType: number; ParentObjectPathId: number }>;
}

type Target = Record<string, unknown>;

const PATH = { root: 1, newObject: 2, method: 3, property: 4, reference: 6 };
const ACTION = { instantiate: 1, query: 2, method: 3, setProperty: 4 };
const BOOKKEEPING = ["_KeepReference", "_RemoveReference", "_RemoveAllReferences"];

export const doesRealWork = (batch: Batch) =>
  batch.Actions.some(
    (action) => action.ActionType !== ACTION.instantiate && !BOOKKEEPING.includes(action.Name),
  ) || Object.values(batch.ObjectPaths).some((path) => path.ObjectPathType === PATH.method);

function member(target: Target, name: string) {
  if (!(name in target))
    throw new Error(`The test host does not know ${target.constructor.name}.${name}`);
  return target[name];
}

/** Runs a batch's actions in order. As in Word, an error ends the batch and undoes nothing. */
export function execute(batch: Batch, root: object, references: object[], profile: Profile) {
  const resolved = new Map<number, Target>();
  const identify = (target: object) => ({ _ReferenceId: String(references.push(target) - 1) });
  const argumentsOf = ({ ArgumentInfo: info }: Call) =>
    (info?.Arguments ?? []).map((value, index) =>
      info?.ReferencedObjectPathIds?.[index] ? resolve(value as number) : value,
    );
  const invoke = (target: Target, call: Call) =>
    (member(target, call.Name) as (...values: unknown[]) => unknown).apply(
      target,
      argumentsOf(call),
    );

  function evaluate(path: Batch["ObjectPaths"][string]) {
    switch (path.ObjectPathType) {
      case PATH.root:
        return root;
      case PATH.newObject:
        return {};
      case PATH.method:
        return invoke(resolve(path.ParentObjectPathId), path);
      case PATH.property:
        return member(resolve(path.ParentObjectPathId), path.Name);
      case PATH.reference:
        return references[Number(path.Name)];
      default:
        throw new Error(`The test host does not know object paths of type ${path.ObjectPathType}`);
    }
  }

  function resolve(id: number): Target {
    if (!resolved.has(id)) resolved.set(id, evaluate(batch.ObjectPaths[id]!) as Target);
    return resolved.get(id)!;
  }

  function query(
    target: object,
    { Select = [], Skip = 0, Top = Infinity }: NonNullable<Action["QueryInfo"]>,
  ): object {
    if (target instanceof Collection) {
      const from = profile.ignoresPaging.includes("Skip") ? 0 : Skip;
      return {
        _Items: target.items
          .slice(from, profile.ignoresPaging.includes("Top") ? undefined : from + Top)
          .map((item) => ({ ...identify(item), ...query(item, { Select }) })),
      };
    }
    const names = Select.filter((name) => name !== "*").map(
      (name) => name[0]!.toUpperCase() + name.slice(1),
    );
    return Object.fromEntries(names.map((name) => [name, member(target as Target, name)]));
  }

  function perform(action: Action) {
    if (BOOKKEEPING.includes(action.Name)) return undefined;
    const target = resolve(action.ObjectPathId);
    const { ObjectPathType: kind } = batch.ObjectPaths[action.ObjectPathId]!;
    switch (action.ActionType) {
      case ACTION.instantiate:
        return kind === PATH.method ? identify(target) : undefined;
      case ACTION.query:
        return query(target, action.QueryInfo!);
      case ACTION.method:
        return invoke(target, action);
      case ACTION.setProperty:
        if (kind !== PATH.newObject) member(target, action.Name);
        target[action.Name] = argumentsOf(action)[0];
        return undefined;
      default:
        throw new Error(`The test host does not know actions of type ${action.ActionType}`);
    }
  }

  const Results: object[] = [];
  let failure: object | undefined;
  try {
    for (const action of batch.Actions) {
      const Value = perform(action);
      if (Value !== undefined) Results.push({ ActionId: action.Id, Value });
    }
  } catch (error) {
    if (!(error instanceof WordError)) throw error;
    failure = { Code: error.code, Message: error.code };
  }
  return { ErrorCode: "", Headers: {}, Body: { Results, Error: failure } };
}
