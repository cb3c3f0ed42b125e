// What came with the page: its first answers, and the settings of its transport.
export const given = JSON.parse(document.getElementById("given").textContent);
