// A cube player that moves at random: a start for your own. Change choose_peg() to make it think.
//
//     cc -o player random-player.c
//     azar cube match --engine mine=./player --engine 'azar=azar cube play'
//
// It is run as `player COLOR LEVEL SIZE`. For random openings, enter it as
// 'mine=./player {color} {level} {size} {moves}'. The referee ends the game by closing the input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SIZE = 12, WHITE = 0, BLUE = 1 };

typedef struct {
    int size, beads;
    int height[MOST_SIZE][MOST_SIZE];           // [x][y], from 0
    int color[MOST_SIZE][MOST_SIZE][MOST_SIZE]; // [x][y][z], for z below the height
} Board;

// Drops the next bead on the peg that the text starts with. Returns the rest of the text, or NULL.
static const char *play(Board *board, const char *text) {
    char *rest;
    const long x = strtol(text, &rest, 10) - 1;
    const long y = strtol(rest + (*rest == ','), &rest, 10) - 1;
    if (x < 0 || x >= board->size || y < 0 || y >= board->size ||
        board->height[x][y] == board->size)
        return NULL;
    board->color[x][y][board->height[x][y]++] = board->beads++ % 2;
    return rest;
}

// Some peg has room. Print any notes of your own to stderr: stdout is for moves alone.
static void choose_peg(const Board *board, int *x, int *y) {
    do {
        *x = rand() % board->size;
        *y = rand() % board->size;
    } while (board->height[*x][*y] == board->size);
}

int main(int count, char **words) {
    Board board = {.size = count > 3 ? atoi(words[3]) : 0};
    if (board.size < 2 || board.size > MOST_SIZE) {
        fprintf(stderr, "usage: %s white|blue LEVEL SIZE [MOVES]\n", words[0]);
        return 2;
    }
    const int mine = strcmp(words[1], "white") == 0 ? WHITE : BLUE;
    for (const char *opening = count > 4 ? words[4] : NULL; opening;)
        opening = play(&board, opening);
    srand((unsigned)getpid()); // the time would repeat: many games start within a second

    char line[64];
    while (board.beads < board.size * board.size * board.size) {
        if (board.beads % 2 == mine) {
            int x, y;
            choose_peg(&board, &x, &y);
            snprintf(line, sizeof line, "%d %d\n", x + 1, y + 1);
            fputs(line, stdout);
            fflush(stdout); // or the move stays in a buffer, and you lose on time
        } else if (!fgets(line, sizeof line, stdin)) {
            break;
        }
        if (!play(&board, line)) {
            fprintf(stderr, "not a legal move: %s", line);
            return 2;
        }
    }
    return 0;
}
