// Starts Pyodide in a worker. Its large files are gzipped by the build, so nothing depends on the host.

import { HOME } from "./home.js";
import { forgetSnapshot, keepSnapshot, recallFile, recallMemory } from "./snapshot.js";

const LIBRARY = "/lib/python3.14";
const IN_SNAPSHOT = ["bj51.site.inside.importing", "bj51.site.inside.page", "bj51_widgets.table.saved"];
const EMPTY_ZIP = new Uint8Array(22);
EMPTY_ZIP.set([0x50, 0x4b, 5, 6]);

export class FetchFailure extends Error {}
class DamagedFile extends Error {}

// What to blame for an error: one of the FAILURES of client/worker.js, or "browser".
export function causeOf(error) {
  if (error instanceof FetchFailure || error.type === "FetchFailure") return "fetch";
  if (error instanceof DamagedFile) return "damaged";
  if (error instanceof WebAssembly.CompileError) return "browser";
  return error.type === "MemoryError" || /out of memory|\bOOM\b|allocat/i.test(error) ? "memory" : "python";
}

async function download({ url, size }, onBytes) {
  const kept = await recallFile({ url });
  if (kept) {
    onBytes(size);
    return kept;
  }
  const parts = [];
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; parts.push(part.value)) onBytes(part.value.length);
  } catch {
    throw new FetchFailure(url);
  }
  const unzipped = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer().catch((error) => {
    throw error instanceof RangeError ? error : new DamagedFile(url);
  }));
}

// An import cannot wait for a promise.
function downloadNow({ url }) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

// A tar file is a header of 512 bytes before each file, which is padded to 512 too.
function untar(FS, tar) {
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  const folders = new Set();
  for (let header = 0; tar[header]; ) {
    const path = [LIBRARY, field(header + 345, 155), field(header, 100)].filter(Boolean).join("/");
    const size = parseInt(field(header + 124, 12), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, tar.subarray(header + 512, header + 512 + size), { canOwn: true });
    header += 512 * (1 + Math.ceil(size / 512));
  }
}

// Takes the bytes that Python passed to a function.
export function bytesOf(proxy) {
  return proxy?.toJs();
}

// Fetches files once each, and counts their bytes together.
export function downloader(onProgress = () => {}) {
  const downloads = new Map();
  let [received, total] = [0, 0];
  return (file) => {
    if (!downloads.has(file)) {
      total += file.size;
      downloads.set(file, download(file, (bytes) => onProgress((received += bytes), total)));
    }
    return downloads.get(file);
  };
}

// `memory` is a snapshot to go on from, if there is one.
async function load(python, [{ loadPyodide }, { default: createPyodideModule }, module, memory, ...tars]) {
  // Pyodide would fetch its own WebAssembly and standard library, and wait for ever if either failed to start.
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  self.fetch = (url, ...rest) => (/(\.wasm|\.zip)$/.test(url) ? Promise.resolve(new Response(EMPTY_ZIP)) : realFetch(url, ...rest));
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
  });
  const loading = loadPyodide({
    indexURL: new URL(".", python.loader).href,
    lockFileContents: python.lock,
    createPyodideModule,
    env: { BJ51_HOME: HOME, PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (FS) => tars.forEach((tar) => untar(FS, tar)),
    stdout: () => {},
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
  });
  const pyodide = await Promise.race([loading, failed]);
  self.fetch = realFetch;
  WebAssembly.instantiateStreaming = realInstantiate;
  return pyodide;
}

// `python` lists the runtime's files and packs (see build.py). `names` are the packs to start with.
export async function startPython(python, names, fetchFile = downloader()) {
  const fetchScript = (url) => import(url).catch(() => Promise.reject(new FetchFailure(url)));
  const packs = names.map((name) => python.packs[name]);
  const recalled = recallMemory(python);
  const parts = await Promise.all([
    fetchScript(python.loader),
    fetchScript(python.module),
    fetchFile(python.wasm).then(WebAssembly.compile),
    recalled,
    ...packs.map(fetchFile),
  ]);
  const pyodide = await load(python, parts).catch(async (error) => {
    await forgetSnapshot(); // which may be to blame, and must not fail the next visit too
    throw error;
  });
  if (await recalled) {
    pyodide.pyimport("random").seed();
  } else {
    try {
      IN_SNAPSHOT.forEach((name) => pyodide.pyimport(name));
      keepSnapshot(python, pyodide, [python.wasm, ...packs], fetchFile);
    } catch {
      // No later pack can be fetched yet. A cell's own import will fetch it, or else meet the fault.
    }
    pyodide.registerJsModule("js", globalThis); // in place of the proxy that Pyodide watches for a snapshot
  }

  pyodide.FS.chdir(LIBRARY); // where a teacher's page finds its files
  const missing = new Set(Object.keys(python.packs).filter((name) => !names.includes(name)));
  function unpack(name, tar) {
    if (!missing.delete(name)) return;
    untar(pyodide.FS, tar);
    pyodide.pyimport("importlib").invalidate_caches();
  }
  pyodide.pyimport("bj51.site.inside.importing").install(
    JSON.stringify(Object.fromEntries([...missing].map((name) => [name, python.packs[name].modules]))),
    (name) => downloadNow(python.packs[name]),
    (name, tar) => unpack(name, bytesOf(tar)),
  );
  return { pyodide, addPack: async (name) => unpack(name, await fetchFile(python.packs[name])) };
}
