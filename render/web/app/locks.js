// Locks that all tabs share. The browser lets go of a tab's when it closes.

/**
 * Takes a lock, and gives the function that lets go of it, or null if another has it.
 * @param {string} name @returns {Promise<(() => Promise<void>) | null>}
 */
export function lock(name) {
  return new Promise((resolve, reject) => {
    const held = navigator.locks.request(name, { ifAvailable: true }, (granted) => {
      if (!granted) return resolve(null);
      return new Promise((release) => resolve(async () => {
        release(undefined);
        await held;
      }));
    });
    held.catch(reject);
  });
}

/** Waits until nobody has a lock. @param {string} name */
export async function released(name) {
  await navigator.locks.request(name, { mode: "shared" }, () => {});
}
