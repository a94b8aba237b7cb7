# The network's arithmetic, which native.py stands in for. Keep the two alike.

from libc.math cimport exp
from libc.stdint cimport int8_t, int32_t
from libc.string cimport memcpy

ctypedef double Real

cdef extern from *:
    """
    #include <stdint.h>
    enum { FAIR_INPUTS = 144, FAIR_WIDE = 256, FAIR_HALF = 128, FAIR_NARROW = 32, FAIR_ONE = 128 };
    typedef struct {  /* Whole numbers only, so that every processor gives the same answer. */
        int32_t narrow_bias[FAIR_NARROW], out[2][FAIR_NARROW], out_bias[2];
        int16_t wide_bias[FAIR_WIDE], narrow[FAIR_NARROW][FAIR_HALF];
    } fair_head;
    typedef struct {
        int16_t sums[FAIR_WIDE];  /* Of the last inputs' rows. Most stay from board to board. */
        int last[FAIR_INPUTS];
        int32_t narrow[FAIR_NARROW];
    } fair_work;
    typedef void (*fair_feed)(const fair_head *, const int8_t *, fair_work *, int *);

    static void fair_plain(const fair_head *head, const int8_t *rows, fair_work *work, int *next) {
        int16_t wide[FAIR_WIDE], gated[FAIR_HALF];
        int i, j;
        for (j = 0; j < FAIR_WIDE; j++) wide[j] = work->sums[j];
        for (i = 0; i < FAIR_INPUTS; i++) {
            const int8_t *on = rows + next[i] * FAIR_WIDE, *off = rows + work->last[i] * FAIR_WIDE;
            if (on != off) for (j = 0; j < FAIR_WIDE; j++) wide[j] += on[j] - off[j];
            work->last[i] = next[i];
        }
        for (j = 0; j < FAIR_WIDE; j++) {
            int16_t sum = (work->sums[j] = wide[j]) + head->wide_bias[j];
            wide[j] = sum < 0 ? 0 : sum > FAIR_ONE ? FAIR_ONE : sum;
        }
        for (j = 0; j < FAIR_HALF; j++) gated[j] = wide[j] * wide[j + FAIR_HALF];
        for (i = 0; i < FAIR_NARROW; i++) {
            int32_t sum = 0;
            for (j = 0; j < FAIR_HALF; j++) sum += gated[j] * head->narrow[i][j];
            work->narrow[i] = sum;
        }
    }

    #if (defined(__x86_64__) || defined(_M_X64)) && !defined(KLONDIKE_PLAIN_C)
    #include <immintrin.h>
    #ifdef _MSC_VER
    #include <intrin.h>
    static int fair_has_avx2(void) {
        enum { AVX_AND_XGETBV = 3 << 27, SYSTEM_SAVES_YMM = 6, AVX2 = 1 << 5 };
        int answer[4];
        __cpuid(answer, 0);
        if (answer[0] < 7) return 0;
        __cpuid(answer, 1);
        if ((answer[2] & AVX_AND_XGETBV) != AVX_AND_XGETBV) return 0;
        if ((_xgetbv(0) & SYSTEM_SAVES_YMM) != SYSTEM_SAVES_YMM) return 0;
        __cpuidex(answer, 7, 0);
        return answer[1] & AVX2;
    }
    #else
    #define fair_has_avx2() __builtin_cpu_supports("avx2")
    #endif
    #define FAIR_LOAD(at) _mm256_loadu_si256((const __m256i *)(at))
    #define FAIR_WIDEN(at) _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)(at)))
    /* Written out, so that v stays in registers: Visual C++ cannot be told to unroll a loop. */
    #define FAIR_TWO(first, step) { enum { k = first }; step; } { enum { k = first + 1 }; step; }
    #define FAIR_EIGHT(s) { FAIR_TWO(0, s) FAIR_TWO(2, s) FAIR_TWO(4, s) FAIR_TWO(6, s) }
    #if defined(__GNUC__) || defined(__clang__)  /* Visual C++ allows AVX2 in any function. */
    __attribute__((target("avx2")))
    #endif
    static void fair_avx2(const fair_head *head, const int8_t *rows, fair_work *work, int *next) {
        const int8_t *on[FAIR_INPUTS], *off[FAIR_INPUTS];
        int16_t gated[FAIR_HALF];
        __m256i v[8];
        int changes = 0, half, i;
        for (i = 0; i < FAIR_INPUTS; i++) {
            on[changes] = rows + next[i] * FAIR_WIDE;
            off[changes] = rows + work->last[i] * FAIR_WIDE;
            changes += next[i] != work->last[i];
            work->last[i] = next[i];
        }
        for (half = 0; half < FAIR_WIDE; half += FAIR_HALF) {
            FAIR_EIGHT(v[k] = FAIR_LOAD(work->sums + half + 16 * k))
            for (i = 0; i < changes; i++) FAIR_EIGHT(
                v[k] = _mm256_add_epi16(v[k], _mm256_sub_epi16(
                    FAIR_WIDEN(on[i] + half + 16 * k), FAIR_WIDEN(off[i] + half + 16 * k))))
            FAIR_EIGHT(
                __m256i sum = _mm256_add_epi16(v[k], FAIR_LOAD(head->wide_bias + half + 16 * k));
                _mm256_storeu_si256((__m256i *)(work->sums + half + 16 * k), v[k]);
                sum = _mm256_max_epi16(sum, _mm256_setzero_si256());
                sum = _mm256_min_epi16(sum, _mm256_set1_epi16(FAIR_ONE));
                if (half) sum = _mm256_mullo_epi16(sum, FAIR_LOAD(gated + 16 * k));
                _mm256_storeu_si256((__m256i *)(gated + 16 * k), sum))
        }
        for (i = 0; i < FAIR_NARROW; i += 8) {
            FAIR_EIGHT(v[k] = _mm256_setzero_si256())
            for (half = 0; half < FAIR_HALF; half += 16) FAIR_EIGHT(
                v[k] = _mm256_add_epi32(v[k], _mm256_madd_epi16(
                    FAIR_LOAD(gated + half), FAIR_LOAD(head->narrow[i + k] + half))))
            v[0] = _mm256_hadd_epi32(_mm256_hadd_epi32(v[0], v[1]), _mm256_hadd_epi32(v[2], v[3]));
            v[1] = _mm256_hadd_epi32(_mm256_hadd_epi32(v[4], v[5]), _mm256_hadd_epi32(v[6], v[7]));
            _mm256_storeu_si256((__m256i *)(work->narrow + i), _mm256_add_epi32(
                _mm256_permute2x128_si256(v[0], v[1], 0x20),
                _mm256_permute2x128_si256(v[0], v[1], 0x31)));
        }
        _mm256_zeroupper();  /* Or the SSE code that follows is slowed. */
    }
    #define fair_fastest() (fair_has_avx2() ? fair_avx2 : fair_plain)
    #else
    #define fair_fastest() fair_plain
    #endif
    """
    ctypedef struct fair_head:
        int32_t narrow_bias[32]
        int32_t out[2][32]
        int32_t out_bias[2]
    ctypedef struct fair_work:
        int32_t narrow[32]
    ctypedef void (*fair_feed)(const fair_head*, const int8_t*, fair_work*, int*) noexcept nogil
    fair_feed fair_fastest()


ctypedef double* Reals


cdef inline Reals reals(Arena arena, Int length) except NULL:
    return <Reals>arena.masks(length)


@cython.final
cdef class Network:
    cdef Arena arena
    cdef fair_head* head
    cdef int8_t* rows
    cdef fair_work work
    cdef fair_feed layers
    cdef Real chance, share

    def __init__(self, bytes blob):
        self.arena = Arena()
        cdef char* memory = <char*>self.arena.ints(len(blob) // 4 + 17)
        memory += (0 - <size_t>memory - sizeof(fair_head)) % 64  # Each row starts a cache line.
        memcpy(memory, <char*>blob, len(blob))
        self.head = <fair_head*>memory
        self.rows = <int8_t*>(self.head + 1)
        self.layers = fair_fastest()

    cdef inline void feed(self, Ints inputs) noexcept nogil:
        cdef int64_t chance = self.head.out_bias[0], share = self.head.out_bias[1], unit
        cdef int index
        self.layers(self.head, self.rows, &self.work, inputs)
        for index in range(32):
            unit = max(self.work.narrow[index] + self.head.narrow_bias[index], 0) >> 12
            chance += unit * self.head.out[0][index]
            share += unit * self.head.out[1][index]
        self.chance = 1 / (1 + exp(-chance / 1048576.0))
        self.share = 1 / (1 + exp(-share / 1048576.0))
