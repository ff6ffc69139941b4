//! The WebAssembly half of the npm package. It converts arguments and results, and holds no search
//! logic. `src/instance.ts` is the other side of each call.

mod answer;
#[macro_use]
mod boundary;
#[cfg(feature = "engine")]
mod engine;
mod request;
#[cfg(feature = "tools")]
mod tools;
mod traps;
