import {
  type CelList,
  CelScalar,
  type CelValue,
  celFunc,
  celList,
  isCelList,
  isCelMap,
  listType,
  parse,
} from "@bufbuild/cel";

export type Expression = NonNullable<ReturnType<typeof parse>["expr"]>;

/**
 * An agent chooses the lists that a rule loops over, and every agent of the partition waits for
 * the loop. Steps are counted rather than timed, so that a replay stops at the same one.
 */
export const MOST_STEPS = 200_000;
const CHARACTERS_A_STEP = 20;
/** No rule can spell these names. */
const [CHARGE, APPEND] = ["@charge", "@append"];
/** The calls whose work grows with their operands: `in`, `+`, `==`, `!=` and named functions. */
const SCANNING = /^(?:@in|_(?:\+|==|!=)_|[a-z]\w*)$/;

let stepsLeft = 0;

function sizeOf(value: CelValue): number {
  if (isCelList(value) || isCelMap(value)) return value.size;
  const isText = typeof value === "string" || value instanceof Uint8Array;
  return isText ? value.length / CHARACTERS_A_STEP : 0;
}

/** Hands a value on, and takes its size times a price from the steps that are left. */
const charge = celFunc(CHARGE, [CelScalar.DYN, CelScalar.DOUBLE], CelScalar.DYN, (value, price) => {
  stepsLeft -= sizeOf(value) * price;
  if (stepsLeft < 0) throw new RangeError("out of steps");
  return value;
});

const LIST = listType(CelScalar.DYN);
const growing = new WeakMap<CelList, CelValue[]>();

/** The library's `+` nests one list in the next, so reading a long result of `map` overflows the stack. */
const append = celFunc(APPEND, [LIST, LIST], LIST, (result, more) => {
  const items = growing.get(result);
  if (items) {
    items.push(...more);
    return result;
  }
  const first = [...result, ...more];
  const started = celList(first);
  growing.set(started, first);
  return started;
});

/** What a metered rule needs in its environment. */
export const meteringFunctions = [charge, append];

function charged(operand: Expression, price: number): Expression {
  const call = parse(`charge(operand, ${price}.0)`).expr as Expression;
  if (call.exprKind.case === "callExpr") {
    call.exprKind.value.function = CHARGE;
    call.exprKind.value.args[0] = operand;
  }
  return call;
}

/**
 * Makes each loop pay in advance for its body, and each call in a loop for what it scans. A rule
 * without a loop is left as it is. Returns the size of the expression.
 */
export function meter(expression: Expression | undefined, accumulator?: string): number {
  const kind = expression?.exprKind;
  const within = (parts: (Expression | undefined)[]) =>
    parts.reduce((size, part) => size + meter(part, accumulator), 1);
  switch (kind?.case) {
    case "selectExpr":
      return within([kind.value.operand]);
    case "listExpr":
      return within(kind.value.elements);
    case "structExpr":
      return within(
        kind.value.entries.flatMap(({ keyKind: key, value }) =>
          key.case === "mapKey" ? [key.value, value] : [value],
        ),
      );
    case "comprehensionExpr": {
      const loop = kind.value;
      const size = within([loop.iterRange]);
      loop.iterRange &&= charged(loop.iterRange, meter(loop.loopStep, loop.accuVar));
      return size;
    }
    case "callExpr": {
      const call = kind.value;
      const size = within([call.target, ...call.args]);
      if (accumulator === undefined || !SCANNING.test(call.function)) return size;
      const [first, second] = call.args.map(({ exprKind }) => exprKind);
      if (first?.case === "identExpr" && first.value.name === accumulator) {
        if (call.function === "_+_" && second?.case === "listExpr") call.function = APPEND;
        return size;
      }
      const priced = (operand: Expression) =>
        operand.exprKind.case === "constExpr" ? operand : charged(operand, 1);
      call.target &&= priced(call.target);
      call.args = call.args.map(priced);
      return size;
    }
    default:
      return kind ? 1 : 0;
  }
}

/** Undefined when the steps ran out, whatever `||` or `exists` then made of the failure. */
export function withinSteps<Input, Result>(
  evaluate: (input: Input) => Result,
  input: Input,
): Result | undefined {
  stepsLeft = MOST_STEPS;
  const result = evaluate(input);
  return stepsLeft < 0 ? undefined : result;
}
