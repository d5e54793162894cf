// Fetches the player and the game while the cover shows how far that is, and then plays.
"use strict";

(() => {
  const cover = document.getElementById("cover");
  const [bar, status, again] = ["progress", "p", "button"].map((tag) => cover.querySelector(tag));
  const total = Number(cover.dataset.programSize) + Number(cover.dataset.gameSize);
  let arrived = 0;

  /** Fetches a file, and moves the bar as it arrives. @param {string} url @param {string} type */
  async function download(url, type) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url.split("?")[0]} could not be fetched (${response.status}).`);
    const counter = new TransformStream({
      transform(chunk, next) {
        arrived += chunk.length;
        if (!bar.hidden) {
          bar.value = arrived / total;
          status.textContent = arrived < total ? `Loading, ${Math.floor(100 * bar.value)}%` : "Starting";
        }
        next.enqueue(chunk);
      },
    });
    // The type is set here, since not every server knows that of WebAssembly.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
  }

  // A browser allows sound only after a gesture. This takes the first one, even while its key is still down.
  function startSoundAtFirstGesture() {
    if (!window.AudioContext) return;
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
          addEventListener(gesture, () => this.state === "running" || this.resume(), true);
        }
      }
    };
  }

  /** @param {string} message */
  function end(message) {
    document.exitPointerLock?.();
    document.querySelector("canvas")?.remove();
    status.textContent = message;
    bar.hidden = true;
    cover.hidden = again.hidden = false;
    again.onclick = () => location.reload();
    again.focus();
  }

  async function play() {
    if (location.protocol === "file:") throw new Error("A browser plays it only from a web server, and not from a file.");
    if (!document.createElement("canvas").getContext("webgl2")) throw new Error("It needs WebGL 2, which this browser has not got or has switched off.");
    const go = new Go();
    const [{ instance }, game] = await Promise.all([
      WebAssembly.instantiateStreaming(download(cover.dataset.program, "application/wasm"), go.importObject),
      download(cover.dataset.game, "application/zip").then((response) => response.arrayBuffer()),
    ]);
    window.sandboxGame = new Uint8Array(game);
    startSoundAtFirstGesture();
    let failed = false;
    go.exit = (code) => { failed = code !== 0; };
    const ended = go.run(instance);
    cover.hidden = true;
    document.querySelector("canvas")?.focus({ preventScroll: true });
    await ended;
    go._resume = () => {}; // The page still has the ended program's listeners, each of which would throw.
    end(failed ? "The game has stopped with an error. The browser's console has the details." : "The game has ended.");
  }

  play().catch((error) => {
    console.error(error);
    end(`The game cannot start. ${error.message}`);
  });
})();
