// A worker has no catalogue. It sends the page English, which the page looks up.

/** Marks a message for the catalogues, and leaves it as it is. @param {string} message */
export const trLater = (message) => message;
