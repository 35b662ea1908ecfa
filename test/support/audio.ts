/** In the page: `window.audio` gets the page's audio contexts, their changes of state, and the count of tones played. */
export function watchAudio() {
  const audio = { contexts: [], states: [], resumes: 0, tones: 0 };
  window.audio = audio;
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    audio.resumes++;
    if (!audio.contexts.includes(this)) {
      audio.contexts.push(this);
      this.addEventListener("statechange", () => audio.states.push(this.state));
    }
    return resume.call(this);
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    this.addEventListener("ended", () => audio.tones++);
    start.call(this, when);
  };
}
