// Hands a field to a script, and takes it back. ScriptValues describes the form in which values travel.
(function (host, source) {
  'use strict';
  const { parse, stringify } = JSON;
  const { keys, hasOwn } = Object;
  const { isArray } = Array;
  const DEEPEST = 250;
  const LONGEST = 2000000;
  const MOST_VALUES = 5000000;

  /** For each object and array of the save: its id, and for an object its StoredObject. */
  let origins;
  let values;

  /** The traps of a stored object. Keys match in any letter case, and a struct's missing member reads as its default. */
  class StoredObject {
    constructor(node, readOnly) {
      this.defaults = null;
      this.spellings = null;
      /** Whether the script has done more than assign members that were there. */
      this.reshaped = false;
      if (node !== null) this.fill(node, node.members, readOnly);
    }
    fill(node, target, readOnly) {
      this.id = node.object;
      this.isStruct = node.struct === true;
      this.nested = node.nested;
      this.storedKeys = keys(target);
      this.target = target;
      arriveNested(node, target, readOnly);
    }
    key(target, name) {
      if (typeof name !== 'string' || hasOwn(target, name)) return name;
      const lower = name.toLowerCase();
      return this.storedKeys.find((key) => key.toLowerCase() === lower && hasOwn(target, key)) ?? name;
    }
    get(target, name, receiver) {
      if (!this.reshaped && hasOwn(target, name) && target[name] !== null) return target[name];
      const key = this.key(target, name);
      const own = hasOwn(target, key);
      if (this.isStruct && typeof key === 'string' && !(own && (target[key] !== null || this.spellings?.has(key)))) {
        const lower = key.toLowerCase();
        if (!this.defaults?.has(lower)) {
          const initial = host('default', this.id, key);
          if (initial !== null) (this.defaults ??= new Map()).set(lower, [key, arrive(parse(initial), false)]);
        }
        if (this.defaults?.has(lower)) return this.defaults.get(lower)[1];
      }
      return Reflect.get(target, key, receiver);
    }
    has(target, name) {
      return this.key(target, name) in target;
    }
    getOwnPropertyDescriptor(target, name) {
      const key = Object.isExtensible(target) ? this.key(target, name) : name;
      return Reflect.getOwnPropertyDescriptor(target, key);
    }
    set(target, name, value) {
      const key = this.key(target, name);
      if (!hasOwn(target, key)) this.reshaped = true;
      if (typeof key === 'string') {
        this.defaults?.delete(key.toLowerCase());
        (this.spellings ??= new Map()).set(key, name);
      }
      return Reflect.set(target, key, value);
    }
    defineProperty(target, name, descriptor) {
      this.reshaped = true;
      return Reflect.defineProperty(target, name, descriptor);
    }
    deleteProperty(target, name) {
      this.reshaped = true;
      const key = this.key(target, name);
      const assigned = this.spellings?.get(key);
      if (typeof key === 'string') this.defaults?.delete(key.toLowerCase());
      this.spellings?.delete(key);
      // After `data.Gold = data.gold`, deleting `gold` leaves `Gold`, as it would in a plain object.
      if (assigned !== undefined && assigned !== key && name === key) target[assigned] = target[key];
      return Reflect.deleteProperty(target, key);
    }
  }

  function refuse() {
    throw new TypeError('raw is read-only, and so is the third argument; change data, or a structuredClone() of the value');
  }
  const READ_ONLY = { set: refuse, deleteProperty: refuse, defineProperty: refuse, setPrototypeOf: refuse };
  class ReadOnlyObject extends StoredObject {}
  Object.assign(ReadOnlyObject.prototype, READ_ONLY);

  /** The traps of `raw`, which is fetched only if the script looks at it. Most scripts don't. */
  class RawObject extends ReadOnlyObject {
    fetch(target) {
      if (this.target !== undefined) return target;
      const node = parse(host('raw'));
      keys(node.members).forEach((key) => put(target, key, node.members[key]));
      this.fill(node, target, true);
      return target;
    }
  }
  for (const trap of ['get', 'has', 'getOwnPropertyDescriptor', 'ownKeys', 'preventExtensions']) {
    RawObject.prototype[trap] = function (target, ...rest) {
      return (StoredObject.prototype[trap] ?? Reflect[trap]).call(this, this.fetch(target), ...rest);
    };
  }

  function put(target, key, value) {
    if (key === '__proto__') Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
    else target[key] = value;
  }

  function arrive(node, readOnly) {
    if (node === null || typeof node !== 'object') return node;
    const members = node.members;
    if (members === undefined) return BigInt(node.big);
    if (node.array !== undefined) {
      arriveNested(node, members, readOnly);
      const array = readOnly ? new Proxy(members, READ_ONLY) : members;
      origins.set(array, { id: node.array });
      return array;
    }
    return watched(members, readOnly ? new ReadOnlyObject(node, true) : new StoredObject(node, false));
  }

  function arriveNested({ nested }, target, readOnly) {
    for (let i = 0; i < nested.length; i++) target[nested[i]] = arrive(target[nested[i]], readOnly);
  }

  function watched(target, traps) {
    const object = new Proxy(target, traps);
    origins.set(object, traps);
    return object;
  }

  const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

  function leave(value, depth) {
    if (depth > DEEPEST) stop('made a value that contains itself, or is nested too deeply');
    if (++values > MOST_VALUES) stop(`made more than ${MOST_VALUES} values`);
    const type = typeof value;
    if (value === null || type === 'string' || type === 'boolean') return value;
    if (type === 'number') return Number.isFinite(value) ? value : { bad: String(value) };
    if (type === 'bigint') return { big: String(value) };
    if (type !== 'object') return { bad: type === 'undefined' ? type : `a ${kindOf(value)}` };
    const origin = origins.get(value);
    const parts = [];
    if (isArray(value)) {
      if (value.length > LONGEST) stop(`made an array longer than the limit of ${LONGEST}`);
      for (let i = 0; i < value.length; i++) parts.push(leave(value[i], depth + 1));
      return { array: origin?.id ?? -1, parts };
    }
    if (origin === undefined && kindOf(value) !== 'Object') return { bad: `a ${kindOf(value)}` };
    // Reading a key of `raw` fetches it.
    if (origin instanceof RawObject) keys(value);
    const members = origin?.target ?? value;
    const whole = origin === undefined || origin.reshaped;
    const names = whole ? keys(members) : mayHaveChanged(origin);
    for (let i = 0; i < names.length; i++) parts.push(names[i], leave(members[names[i]], depth + 1));
    const defaults = [];
    origin?.defaults?.forEach(([key, initial]) => defaults.push(key, leave(initial, depth + 1)));
    return { object: origin?.id ?? -1, parts, defaults, whole };
  }

  function mayHaveChanged({ nested, spellings }) {
    if (spellings === null) return nested;
    const names = nested.length === 0 ? [] : nested.filter((key) => !spellings.has(key));
    spellings.forEach((name, key) => names.push(key));
    return names;
  }

  /** The host remembers the reason, so the script can't catch its way past it. */
  function stop(reason) {
    host('stop', reason);
    throw new Error(reason);
  }

  function shown(value) {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    const plain = (key, each) =>
      typeof each === 'bigint' ? `${each}n` : each instanceof Map || each instanceof Set ? [...each] : each;
    try {
      return stringify(value, plain);
    } catch (circular) {
      return `[${kindOf(value)}: ${circular.message}]`;
    }
  }

  function clone(value, copies = new Map()) {
    if (typeof value === 'function' || typeof value === 'symbol') throw new TypeError(`${String(value)} could not be cloned`);
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date || value instanceof RegExp) return new value.constructor(value);
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.slice(0);
    const copy = value instanceof Map ? new Map() : value instanceof Set ? new Set() : isArray(value) ? new Array(value.length) : {};
    copies.set(value, copy);
    if (value instanceof Map) value.forEach((each, key) => copy.set(clone(key, copies), clone(each, copies)));
    else if (value instanceof Set) value.forEach((each) => copy.add(clone(each, copies)));
    else keys(value).forEach((key) => put(copy, key, clone(value[key], copies)));
    return copy;
  }

  const log = (...all) => void host('log', all.map(shown).join(' '));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  globalThis.fail = (reason) => stop(`called fail: ${reason}`);
  globalThis.structuredClone = (value) => clone(value);

  const builtIns = [globalThis, Math, JSON, Reflect];
  for (const type of [Object, Function, Array, String, Number, Boolean, BigInt, Date, Map, Set, Error]) {
    builtIns.push(type, type.prototype);
  }
  const snapshot = () =>
    builtIns.flatMap((each) => Reflect.ownKeys(each).map((key) => Reflect.getOwnPropertyDescriptor(each, key).value));
  const ownGlobals = new Set(keys(globalThis));
  // Looking for added members is slow too, so after each call it is done only where the script's text can lead.
  const leadsAnywhere = /[pP]roto|constructor|[tT]his|eval|Function/.test(source);
  const named = (source.match(/\b[A-Z]\w+/g) ?? []).map((word) => globalThis[word]);
  const extensible = builtIns.slice(1).filter((each) => leadsAnywhere || named.includes(each));
  let untouched = snapshot();

  /** Removes the script's global variables. Returns false if it changed the language's own objects too. */
  function tidy() {
    const globals = keys(globalThis);
    if (globals.length !== ownGlobals.size) globals.forEach((key) => ownGlobals.has(key) || delete globalThis[key]);
    // Comparing everything is slow, and a script replaces a built-in function the first time that it runs, or never.
    const before = untouched;
    untouched = null;
    if (before !== null && !snapshot().every((value, i) => Object.is(value, before[i]))) return false;
    return extensible.flatMap(keys).length === 0;
  }

  function call(loadScript, name, key, input) {
    origins = new Map();
    values = 0;
    const functions = loadScript();
    const reverts = typeof functions.revert === 'function';
    if (typeof functions.migrate !== 'function') stop('has no function migrate(data)');
    const data = arrive(parse(input), false);
    let fields;
    const save = new Proxy({
      key,
      get fields() {
        return (fields ??= arrive(parse(host('fields')), true));
      },
    }, READ_ONLY);
    const returned = Reflect.apply(functions[name] ?? (() => {}), undefined, [data, watched({}, new RawObject(null)), save]);
    const kind = returned === undefined ? 'Undefined' : kindOf(returned);
    if (kind === 'Promise' || kind.endsWith('Generator')) stop(`returned a ${kind}; ${name} must make its changes before it returns`);
    const result = leave(kind === 'Object' ? returned : data, 0);
    return stringify({ result, reverts });
  }

  return { call, tidy };
})
