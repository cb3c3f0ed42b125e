/** @returns {any} The course site now belongs to the student's page. */
export const course = () => null;
