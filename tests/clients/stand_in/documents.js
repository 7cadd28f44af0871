// The documents of one client, as far as the module and the tracker's buttons use them.
const { server } = window.parent;
const views = new Map();
const listeners = [];

export const self = server.find("User", new URLSearchParams(location.search).get("user"));

export const Hooks = {
  on: (name, listener) => listeners.push({ name, listener }),
  once: (name, listener) => Hooks.on(name, listener),
  call: (name, ...values) =>
    listeners.every((it) => it.name !== name || it.listener(...values) !== false),
};

export function view(record) {
  if (!record) return undefined;
  if (!views.has(record)) views.set(record, new (CLASSES[record.type] ?? Document)(record));
  return Object.assign(views.get(record), structuredClone(record.data));
}

export function collection(type, parent = null) {
  const contents = server.records
    .filter((it) => it.type === type && it.parent === parent)
    .map(view);
  const get = (id) => contents.find((it) => it.id === id);
  return Object.assign([...contents], { contents, get, has: (id) => Boolean(get(id)) });
}

export async function create(type, parent, { _id, ...fields }, options = {}) {
  const data = options.keepId ? { _id, ...fields } : fields;
  return view(await server.write(self, "create", { type, parent }, data, options));
}

class Document {
  #type;

  constructor({ type, parent, data }) {
    this.#type = type;
    this.id = data._id;
    this.parent = view(server.records.find((it) => it.data._id === parent));
  }

  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }

  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async update(fields, options = {}) {
    if (!Hooks.call(`preUpdate${this.#type}`, this, fields, options)) return;
    await server.write(self, "update", { type: this.#type, id: this.id }, fields, options);
  }

  async delete(options = {}) {
    if (!Hooks.call(`preDelete${this.#type}`, this, options)) return;
    await server.write(self, "delete", { type: this.#type, id: this.id }, {}, options);
  }

  createEmbeddedDocuments(type, all, options) {
    return Promise.all(all.map((fields) => create(type, this.id, fields, options)));
  }

  updateEmbeddedDocuments(type, all, options) {
    const children = collection(type, this.id);
    return Promise.all(all.map(({ _id, ...fields }) => children.get(_id).update(fields, options)));
  }

  deleteEmbeddedDocuments(type, ids, options) {
    return Promise.all(ids.map((id) => collection(type, this.id).get(id).delete(options)));
  }
}

class WithActor extends Document {
  get actor() {
    return view(server.find("Actor", this.actorId)) ?? null;
  }
}

const CLASSES = {
  Combatant: WithActor,
  User: class extends Document {
    get isGM() {
      return this.role >= 3;
    }
  },
  Scene: class extends Document {
    get tokens() {
      return collection("Token", this.id);
    }
  },
  Token: class extends WithActor {
    get uuid() {
      return `Scene.${this.parent.id}.Token.${this.id}`;
    }
  },
  Actor: class extends Document {
    get effects() {
      return collection("ActiveEffect", this.id);
    }
  },
  Combat: class extends Document {
    round = 0;
    turn = null;

    get combatants() {
      return collection("Combatant", this.id);
    }

    get turns() {
      return this.combatants.contents.sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
    }

    get combatant() {
      return this.turns[this.turn];
    }

    get started() {
      return this.round > 0;
    }

    startCombat() {
      return this.update({ round: 1, turn: 0 });
    }

    nextTurn() {
      const turn = (this.turn + 1) % this.turns.length;
      return this.update({ round: this.round + (turn ? 0 : 1), turn }, { direction: 1 });
    }

    previousTurn() {
      return this.update({ round: this.round, turn: this.turn - 1 }, { direction: -1 });
    }
  },
};
