// Keep the end of the channel in view, as Discord does, but first give a turned marker time to be seen.
{
  const MARKER_TIME = 2500;
  const SETTLING_TIME = 600;
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const markersSeen = new Set();
  let last;
  let marker;
  let markerUntil = 0;
  let followsUntil = 0;

  // Pictures and the text box change size after a message has come, so one scroll would fall short.
  const follow = () => {
    const now = performance.now();
    const shown = now < markerUntil && messages.querySelector(`[data-message-id="${marker}"]`);
    if (shown) shown.scrollIntoView({ block: "end" });
    else timeline.scrollTop = timeline.scrollHeight;
    if (now < Math.max(followsUntil, markerUntil + SETTLING_TIME)) requestAnimationFrame(follow);
  };

  new MutationObserver(() => {
    const latest = `${messages.lastElementChild?.dataset.messageId} ${messages.lastElementChild?.textContent}`;
    if (latest !== last) {
      last = latest;
      followsUntil = performance.now() + SETTLING_TIME;
      follow();
    }
  }).observe(messages, { childList: true, subtree: true, characterData: true });

  // A marker's picture is the one that is not square. While it is only on offer, its message has buttons.
  const onLoad = ({ target }) => {
    const message = target.closest("[data-message-id]");
    const isTurned = target.naturalWidth > target.naturalHeight && !message?.querySelector(".component-button");
    if (message && isTurned && !markersSeen.has(message.dataset.messageId)) {
      markersSeen.add((marker = message.dataset.messageId));
      markerUntil = performance.now() + MARKER_TIME;
      follow();
    }
  };
  messages.addEventListener("load", onLoad, true);
}
