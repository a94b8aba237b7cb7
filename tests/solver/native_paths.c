/* Runs the C of both native.pxi files on made-up numbers, for test_native_paths.py. */

#include <stdio.h>
#include "native.h"

enum { ROWS = 300, BOARDS = 200 };

static uint64_t state = 1;

static uint64_t any_mask(void) {
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static int between(int low, int high) { return low + (int)(any_mask() % (high - low + 1)); }

int main(void) {
    static fair_head head;
    static fair_work work;
    static int8_t rows[ROWS * FAIR_WIDE];
    static int inputs[FAIR_INPUTS];
    static uint32_t words[64];
    fair_feed feed = fair_fastest();
    int i, j;
    printf("%s\n", feed == fair_plain ? "plain" : "vector");

    for (i = 0; i < 64; i++) {
        uint64_t mask = any_mask() | 1 | 1ULL << 63;
        klondike_prefetch(words, i);
        printf("%d %d ", klondike_lowest(mask << i), klondike_highest(mask >> i));
    }
    printf("\n");

    /* The sums fall below, within and above the range that the wide layer keeps. */
    for (i = FAIR_WIDE; i < ROWS * FAIR_WIDE; i++)
        rows[i] = (int8_t)(i % 7 ? between(-12, 12) : between(-128, 127));
    for (i = 0; i < FAIR_WIDE; i++) head.wide_bias[i] = (int16_t)between(-50, 150);
    for (i = 0; i < FAIR_NARROW; i++)
        for (j = 0; j < FAIR_HALF; j++) head.narrow[i][j] = (int16_t)between(-1000, 1000);
    for (i = 0; i < BOARDS; i++) {
        for (j = 0; j < FAIR_INPUTS; j++)  /* From none of them changed to all. */
            if (between(0, 9) < i % 11) inputs[j] = between(0, ROWS - 1);
        feed(&head, rows, &work, inputs);
        for (j = 0; j < FAIR_NARROW; j++) printf("%ld ", (long)work.narrow[j]);
        printf("\n");
    }
    return 0;
}
