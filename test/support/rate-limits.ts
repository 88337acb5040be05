/** The ways in which providers limit a rate. Each gives a function that tells whether a request at `nowMs` is let in. */

export function tokenBucket(perSecond, burst = perSecond) {
  let tokens = burst;
  let filledAt;
  return (nowMs) => {
    tokens = Math.min(burst, tokens + ((nowMs - (filledAt ?? nowMs)) * perSecond) / 1000);
    filledAt = nowMs;
    if (tokens < 1) return false;
    tokens -= 1;
    return true;
  };
}

export function fixedWindow(perSecond) {
  let second;
  let count = 0;
  return (nowMs) => {
    if (Math.floor(nowMs / 1000) !== second) [second, count] = [Math.floor(nowMs / 1000), 0];
    return ++count <= perSecond;
  };
}

export function slidingWindow(perSecond) {
  let admitted = [];
  return (nowMs) => {
    admitted = admitted.filter((at) => at > nowMs - 1000);
    return admitted.length < perSecond && admitted.push(nowMs) > 0;
  };
}
