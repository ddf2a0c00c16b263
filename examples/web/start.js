// Starts the game, or says why it cannot. It imports nothing else, so it runs whatever is missing.

import("./main.js").catch((error) => {
  const news = /** @type {HTMLElement} */ (document.getElementById("news"));
  news.textContent = `The game could not be loaded. ${error}`;
});
