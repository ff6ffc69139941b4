//! The WebAssembly half of the npm package. It converts arguments and results, and holds no search
//! logic. `src/instance.ts` is the other side of each call.

#[macro_use]
mod boundary;
mod call;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "tools")]
mod tools;
mod traps;
