// What a reader has done in the course, kept in this browser. See docs/files.md for the format.
// Each thing has a key of its own, so that two tabs never write over each other's work.

export const COURSE = "bj51-course/";
const FORMAT = `${COURSE}1/`;

// Null if nothing readable is kept under that key.
export function readKey(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function writeKey(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The page goes on, and only a reload will forget it.
  }
}

export const recall = (name) => readKey(FORMAT + name);
export const keep = (name, value) => writeKey(FORMAT + name, value);

export function keptKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(COURSE));
  } catch {
    return [];
  }
}

export function forgetCourse() {
  keptKeys().forEach((key) => localStorage.removeItem(key));
}

// Everything that is kept, of any format, as a backup carries it.
export function packCourse() {
  return Object.fromEntries(keptKeys().map((key) => [key.slice(COURSE.length), localStorage.getItem(key)]));
}

// Returns whether the browser kept it. What was here goes only once all of it is in.
export function restoreCourse(course) {
  try {
    for (const [name, text] of Object.entries(course)) localStorage.setItem(COURSE + name, text);
  } catch {
    return false;
  }
  keptKeys().filter((key) => !(key.slice(COURSE.length) in course)).forEach((key) => localStorage.removeItem(key));
  return true;
}
