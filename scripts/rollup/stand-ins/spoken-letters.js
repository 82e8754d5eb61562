// Takes the place of `spoken-letters.ts` in a study's script. It uses a tag, because a page that is opened from disk cannot fetch.
const ownAddress = document.currentScript?.src;
let loading;

export function loadSpokenLetters() {
  return (
    window.jsPsychMemorySpokenLetters ??
    (loading ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL("spoken-letters.js", ownAddress || location.href);
      script.onload = () => resolve(window.jsPsychMemorySpokenLetters);
      script.onerror = () => {
        loading = undefined;
        reject(new Error(`${script.src} could not be loaded.`));
      };
      document.head.append(script);
    }))
  );
}
