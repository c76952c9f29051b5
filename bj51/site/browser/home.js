// The files under $BJ51_HOME, in Pyodide's memory, and which of their blocks have not been saved.

export const HOME = "/home/pyodide/bj51";
const BLOCK = 4096; // SQLite's page, so that a click changes only a few

const blocksIn = (size) => Math.ceil(size / BLOCK);

export function watchHome(FS) {
  const write = FS.write;
  let written = new WeakMap(); // by node, which follows a file that is renamed: the numbers of its changed blocks
  let saved = new Map(); // by path: the node and size when it was last saved or loaded

  FS.mkdirTree(HOME);
  FS.write = (stream, buffer, offset, length, position, ...rest) => {
    const count = write(stream, buffer, offset, length, position, ...rest);
    const end = position === undefined ? stream.position : position + count;
    if (stream.path.startsWith(HOME)) {
      if (!written.has(stream.node)) written.set(stream.node, new Set());
      for (let block = Math.floor((end - count) / BLOCK); block < blocksIn(end); block++) written.get(stream.node).add(block);
    }
    return count;
  };

  function list(folder = HOME, found = new Map()) {
    for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
      const path = `${folder}/${name}`;
      const { node } = FS.lookupPath(path);
      if (FS.isDir(node.mode)) list(path, found);
      else found.set(path.slice(HOME.length + 1), { node, size: FS.stat(path).size });
    }
    return found;
  }

  function withFile(path, flags, use) {
    const stream = FS.open(`${HOME}/${path}`, flags);
    try {
      return use(stream);
    } finally {
      FS.close(stream);
    }
  }

  function changedBlocks(path, { node, size }) {
    const before = saved.get(path);
    const sameUpTo = before?.node === node ? Math.min(before.size, size) : 0;
    const numbers = new Set(written.get(node));
    if (sameUpTo < size) for (let block = Math.floor(sameUpTo / BLOCK); block < blocksIn(size); block++) numbers.add(block);
    return [...numbers].filter((block) => block < blocksIn(size));
  }

  function read(path, block) {
    const bytes = new Uint8Array(BLOCK);
    withFile(path, "r", (stream) => FS.read(stream, bytes, 0, BLOCK, block * BLOCK));
    return { path, block, bytes };
  }

  function markSaved() {
    saved = list();
    written = new WeakMap();
  }

  return {
    markSaved,
    isEmpty: () => list().size === 0,

    // What a save must write, or null: every file's size, the changed blocks, and where files now end.
    changes() {
      const now = list();
      const blocks = [...now].flatMap(([path, file]) => changedBlocks(path, file).map((block) => read(path, block)));
      const shrunk = [...saved].filter(([path, { size }]) => (now.get(path)?.size ?? -1) < size);
      if (!blocks.length && !shrunk.length && now.size === saved.size) return null;
      return {
        sizes: Object.fromEntries([...now].map(([path, { size }]) => [path, size])),
        blocks,
        ends: shrunk.map(([path]) => ({ path, block: blocksIn(now.get(path)?.size ?? 0) })),
      };
    },

    // Files are changed in place, since Python may have them open. SQLite sees that a bank has moved on.
    load(sizes, blocks) {
      for (const path of list().keys()) if (!(path in sizes)) FS.unlink(`${HOME}/${path}`);
      for (const [path, size] of Object.entries(sizes)) {
        FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
        withFile(path, "a", () => {});
        withFile(path, "r+", (stream) => {
          if (FS.stat(stream.path).size !== size) FS.ftruncate(stream.fd, size);
          for (const { block, bytes } of blocks.filter((each) => each.path === path)) {
            write(stream, bytes, 0, Math.min(BLOCK, size - block * BLOCK), block * BLOCK);
          }
        });
      }
      markSaved();
    },
  };
}
