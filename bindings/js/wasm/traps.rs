//! Tells the host why a trap is coming, since in WebAssembly a panic and a failed allocation both
//! end in the same one.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

// SAFETY: `instance.ts` provides these, and they touch only the memory that they are shown.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn out_of_memory();
    safe fn panicked(start: *const u8, len: usize);
}

/// Called once for each instance.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload().downcast_ref::<&str>().copied();
        match message.or_else(|| Some(panic.payload().downcast_ref::<String>()?)) {
            // A collection of over 2 GiB is refused before the allocator is asked.
            Some("capacity overflow" | "Hash table capacity overflow") => out_of_memory(),
            message => {
                let message = message.unwrap_or_default();
                panicked(message.as_ptr(), message.len());
            }
        }
    }));
}

struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

// SAFETY: each call goes to `System` as it came, and its result comes back as it is.
unsafe impl GlobalAlloc for Reporting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        reported(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        reported(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        reported(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

fn reported(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        out_of_memory();
    }
    #[cfg(target_arch = "wasm32")]
    grow_ahead();
    block
}

/// Each growth of the memory can make the host collect its whole heap. So when it has grown at all, a
/// block as large as all of it, up to 256 MiB, is taken and given back, which leaves the allocator that room.
#[cfg(target_arch = "wasm32")]
fn grow_ahead() {
    use std::arch::wasm32::memory_size;
    use std::sync::atomic::{AtomicUsize, Ordering};

    const PAGE_BYTES: usize = 1 << 16;
    const MOST_PAGES: usize = 4096;
    static PAGES: AtomicUsize = AtomicUsize::new(0);
    let pages = memory_size::<0>();
    if pages == PAGES.load(Ordering::Relaxed) {
        return;
    }
    if let Ok(layout) = Layout::array::<u8>(pages.min(MOST_PAGES) * PAGE_BYTES) {
        // SAFETY: the size is not 0, and the block goes back with the layout that it came with.
        unsafe {
            let spare = std::hint::black_box(System.alloc(layout));
            if !spare.is_null() {
                System.dealloc(spare, layout);
            }
        }
    }
    PAGES.store(memory_size::<0>(), Ordering::Relaxed);
}
