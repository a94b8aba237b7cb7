# The C types and helpers that native.py stands in for. Keep the two alike.

cimport cython
from cpython.time cimport perf_counter as now
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

ctypedef int Int
ctypedef int64_t Count
ctypedef uint64_t Mask
ctypedef bint Bool
ctypedef double Seconds
ctypedef unsigned char* Flag
ctypedef int* Ints
ctypedef uint64_t* Masks
ctypedef uint32_t* Words

cdef extern from *:
    """
    #include <stdint.h>
    #if defined(__GNUC__) && !defined(KLONDIKE_PLAIN_C)
    #define klondike_lowest(mask) __builtin_ctzll(mask)
    #define klondike_highest(mask) (63 - __builtin_clzll(mask))
    #elif defined(_MSC_VER) && defined(_WIN64) && !defined(KLONDIKE_PLAIN_C)
    #include <intrin.h>
    static __inline int klondike_lowest(uint64_t mask) {
        unsigned long index;
        _BitScanForward64(&index, mask);
        return (int)index;
    }
    static __inline int klondike_highest(uint64_t mask) {
        unsigned long index;
        _BitScanReverse64(&index, mask);
        return (int)index;
    }
    #else
    static int klondike_highest(uint64_t mask) {
        int index = 0, step;
        for (step = 32; step; step >>= 1)
            if (mask >> step) { mask >>= step; index += step; }
        return index;
    }
    #define klondike_lowest(mask) klondike_highest((mask) & (0 - (mask)))
    #endif
    #if defined(__GNUC__) && !defined(KLONDIKE_PLAIN_C)
    #define klondike_prefetch(words, at) __builtin_prefetch((words) + (at))
    #elif defined(_M_X64) && !defined(KLONDIKE_PLAIN_C)
    #define klondike_prefetch(words, at) _mm_prefetch((const char *)((words) + (at)), _MM_HINT_T0)
    #else
    #define klondike_prefetch(words, at) ((void)0)
    #endif
    """
    void prefetch "klondike_prefetch" (uint32_t* words, int64_t at) noexcept nogil
    int lowest "klondike_lowest" (uint64_t mask) noexcept nogil
    int highest "klondike_highest" (uint64_t mask) noexcept nogil


cdef inline Mask bit(Int index) noexcept nogil:
    return (<Mask>1) << index


cdef inline Mask highest_bit(Mask mask) noexcept nogil:
    return bit(highest(mask)) if mask else 0


cdef inline Int count(Mask mask) noexcept nogil:
    # Not every x86-64 processor has an instruction for this.
    mask -= (mask >> 1) & 0x5555555555555555ULL
    mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL)
    return <Int>((((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56)


@cython.final
cdef class Block:
    cdef Words words

    def __dealloc__(self):
        free(self.words)

    cdef Bool allocate(self, Count length) noexcept nogil:
        free(self.words)
        self.words = <Words>calloc(<size_t>length, sizeof(uint32_t))
        return self.words != NULL

    cdef void take(self, Block other) noexcept nogil:
        free(self.words)
        self.words = other.words
        other.words = NULL


@cython.final
cdef class Arena:
    cdef list blocks

    def __init__(self):
        self.blocks = []

    cdef Ints ints(self, Int length) except NULL:
        cdef Block block = Block()
        if not block.allocate(length):
            raise MemoryError
        self.blocks.append(block)
        return <Ints>block.words

    cdef Masks masks(self, Int length) except NULL:
        return <Masks>self.ints(2 * length)
