// Scroll to the end whenever the last message is new or has changed, or a reply would land out of sight.
{
  const app = document.getElementById("preview-app");
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let seen;
  new MutationObserver(() => {
    const last = messages.lastElementChild;
    const shown = `${last?.dataset.messageId} ${last?.textContent}`;
    if (app.ariaBusy === "false" && shown !== seen) {
      seen = shown;
      timeline.scrollTop = timeline.scrollHeight;
    }
  }).observe(app, { attributeFilter: ["aria-busy"] });
}
