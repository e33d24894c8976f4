// The module `_browser`, on which lib/ stands. Brython's own `json` and `secrets` import half of
// its library and take over a second, and its `unicodedata` downloads 2 MB.
import { brython, type PyObject } from "./brython.ts";

const { None, TypeError: PyTypeError, ValueError, dict, float, repr } = brython.builtins;

function toPython(_key: string, value: unknown, context?: { source?: string }): PyObject {
  if (value === null) return None;
  if (typeof value === "string") return brython.String(value);
  if (typeof value === "boolean") return value;
  if (typeof value === "number") {
    // Only the source tells 1.0 from 1. Older browsers do not give it.
    const source = context?.source ?? String(value);
    if (!/^-?\d+$/.test(source)) return brython.fast_float(value);
    return Number.isSafeInteger(value) ? value + 0 : BigInt(source);
  }
  if (Array.isArray(value)) return brython.$list(value);
  const made = brython.empty_dict();
  for (const [key, item] of Object.entries(value as object)) {
    dict.$setitem(made, brython.String(key), item);
  }
  return made;
}

function loads(text: PyObject): PyObject {
  try {
    return JSON.parse(String(text), toPython);
  } catch (error) {
    return brython.RAISE(ValueError, (error as Error).message);
  }
}

function dumps(root: PyObject, comma: string, colon: string, ascii: boolean, convert: PyObject) {
  function write(value: PyObject): string {
    if (value === None) return "null";
    if (typeof value === "boolean") return String(value);
    if (brython.is_str(value)) return JSON.stringify(String(value));
    if (brython.is_int(value) || brython.$isinstance(value, float)) return repr(value);
    if (Array.isArray(value)) return `[${value.map(write).join(comma)}]`;
    if (!brython.is_dict(value)) {
      if (convert !== None) return write(brython.$call(convert, value));
      const type = brython.class_name(value);
      brython.RAISE(PyTypeError, `Object of type ${type} is not JSON serializable`);
    }
    const fields = Array.from(brython.dict_key_values(value), ([key, item]) => {
      return write(brython.is_str(key) ? key : write(key)) + colon + write(item);
    });
    return `{${fields.join(comma)}}`;
  }
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return brython.String(ascii ? write(root).replace(/[\x7f-\uffff]/g, escaped) : write(root));
}

/** Draws as CPython does: just enough bits, again until they fall below the limit. No bias. */
function randbelow(limit: number | bigint): number | bigint {
  const bits = limit.toString(2).length;
  const bytes = new Uint8Array(Math.ceil(bits / 8));
  for (;;) {
    const all = crypto.getRandomValues(bytes).reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
    const drawn = all >> BigInt(bytes.length * 8 - bits);
    if (drawn < limit) return drawn > Number.MAX_SAFE_INTEGER ? drawn : Number(drawn);
  }
}

export const native = {
  loads,
  dumps,
  normalize: (form: string, text: PyObject) => brython.String(String(text).normalize(form)),
  randbelow,
};
