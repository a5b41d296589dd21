const ASK_EVERY_MS = 500;

/**
 * Asks about slow work until the server has done it.
 * @template {{done?: boolean}} Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => void} [meanwhile]
 */
export async function untilDone(ask, meanwhile) {
  let answer = await ask();
  while (!answer.done) {
    meanwhile?.(answer);
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    answer = await ask();
  }
  return answer;
}
