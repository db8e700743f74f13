/** The build puts the engine in its place. */
declare module "engine.wasm.gz" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
