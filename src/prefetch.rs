//! Asks the processor for memory ahead of its use. It changes no result.

const CACHE_LINE: usize = 64;
/// Of a longer list, only a few entries will be read.
const MAX_BYTES: usize = 16 * CACHE_LINE;
const NEAREST_CACHE: i32 = 0;

/// Fetches the value itself, and nothing that it points to.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let in_first_line = start.addr() % CACHE_LINE;
    let (first_line, mut offset) = (start.wrapping_sub(in_first_line), 0);
    while offset < in_first_line + size_of_val(value).min(MAX_BYTES) {
        branches::prefetch_read_data::<u8, NEAREST_CACHE>(first_line.wrapping_add(offset));
        offset += CACHE_LINE;
    }
}
