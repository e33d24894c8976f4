// The little of Brython's own interface that we use. It is not public, so the version is pinned.

/** A Python object, as Brython keeps it. */
export type PyObject = unknown;

interface Brython {
  builtins: {
    None: PyObject;
    TypeError: PyObject;
    ValueError: PyObject;
    dict: { $setitem(dict: PyObject, key: PyObject, value: PyObject): void };
    float: PyObject;
    repr(value: PyObject): string;
  };
  imported: Record<string, PyObject>;
  module: { $factory(name: string): PyObject };
  addToImported(name: string, members: object): void;
  loadBrythonPackage(modules: object): void;
  module_getattr(module: PyObject, name: string): PyObject;
  runPythonSource(source: string): PyObject;
  error_trace(error: unknown): string;
  $call(callable: PyObject, ...values: PyObject[]): PyObject;
  $isinstance(value: PyObject, type: PyObject): boolean;
  $list(items: PyObject[]): PyObject;
  RAISE(type: PyObject, message: string): never;
  String(text: string): PyObject;
  class_name(value: PyObject): string;
  dict_key_values(dict: PyObject): Iterable<[PyObject, PyObject]>;
  empty_dict(): PyObject;
  fast_float(value: number): PyObject;
  is_dict(value: PyObject): boolean;
  is_int(value: PyObject): boolean;
  is_str(value: PyObject): boolean;
}

declare const __BRYTHON__: Brython;

export const brython = __BRYTHON__;
