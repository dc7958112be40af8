// A classic script that imports nothing, so that it runs even when main.js cannot.
{
  const PATIENCE_MS = 20_000;

  const giveUp = () => {
    const blocker = document.getElementById("blocker");
    const retry = document.getElementById("retry");
    if (document.documentElement.dataset.started || !blocker || !retry) return;
    document.body.dataset.state = "error";
    blocker.hidden = false;
    retry.onclick = () => location.reload();
  };

  // A module that fails to download or to parse has been given up on by the time of "load".
  addEventListener("load", giveUp);
  setTimeout(giveUp, PATIENCE_MS);
}
