import { randomSeed } from "@ladders/web/random-seed.ts";
import { useState } from "preact/hooks";

const newId = () => `admin-${randomSeed().slice(0, 16)}`;

/** It stays the same until it is renewed after a success, so trying again after a lost answer can't act twice. */
export function useRequestId(): [id: string, renew: () => void] {
  const [id, setId] = useState(newId);
  return [id, () => setId(newId())];
}
