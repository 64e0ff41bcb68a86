import "ws";

// ws exports this, and its types leave it out.
declare module "ws" {
  export const Sender: { frame(data: Uint8Array, options: { fin: boolean; opcode: number }): Buffer[] };
}
