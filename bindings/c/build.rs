//! Names the shared library, so that a program records that name and not where it was built.
//!
//! The name has no version: the interface only grows, and programs linked before keep working.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("macos") => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libwordladder.dylib")
        }
        Ok("linux" | "android" | "freebsd") => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libwordladder.so")
        }
        _ => {}
    }
}
