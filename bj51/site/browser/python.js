// Starts Pyodide in a worker. Its large files are gzipped by the build, so nothing depends on the host.

const LIBRARY = "/lib/python3.14";
const EMPTY_ZIP = new Uint8Array(22);
EMPTY_ZIP.set([0x50, 0x4b, 5, 6]);

export class FetchFailure extends Error {}

async function download({ url, size }, onBytes) {
  const bytes = new Uint8Array(size);
  let received = 0;
  try {
    const response = await fetch(url);
    const reader = response.body.getReader();
    for (let part; response.ok && !(part = await reader.read()).done; received += part.value.length) {
      bytes.set(part.value, received);
      onBytes(part.value.length);
    }
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } catch {
    throw new FetchFailure(url);
  }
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

// `python` lists the runtime's files and packs (see build.py). `names` are the packs to fetch now.
export async function startPython(python, names, { env = {}, onProgress = () => {} } = {}) {
  const packs = names.map((name) => python.packs[name]);
  const total = packs.reduce((sum, pack) => sum + pack.size, python.wasm.size);
  let received = 0;
  const fetchFile = (file) => download(file, (bytes) => onProgress((received += bytes), total));
  const fetchScript = (url) => import(url).catch(() => Promise.reject(new FetchFailure(url)));
  const [{ loadPyodide }, { default: createPyodideModule }, module, ...tars] = await Promise.all([
    fetchScript(python.loader),
    fetchScript(python.module),
    fetchFile(python.wasm).then(WebAssembly.compile),
    ...packs.map(fetchFile),
  ]);

  // Pyodide would fetch its own WebAssembly and standard library, and wait for ever if that failed.
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  self.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const pyodide = await loadPyodide({
    indexURL: new URL(".", python.loader).href,
    lockFileContents: python.lock,
    createPyodideModule,
    env: { ...env, PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (FS) => tars.forEach((tar) => untar(FS, tar)),
    stdout: () => {},
  });
  self.fetch = realFetch;
  WebAssembly.instantiateStreaming = realInstantiate;

  const unfetched = Object.entries(python.packs).filter(([name]) => !names.includes(name));
  pyodide.pyimport("bj51.site.inside.importing").install(
    JSON.stringify(Object.fromEntries(unfetched.map(([name, pack]) => [name, pack.modules]))),
    (name) => downloadNow(python.packs[name]),
    (tar) => untar(pyodide.FS, bytesOf(tar)),
  );
  return pyodide;
}
