#include "catalogue.h"

#include "problem_list.h" /* written by the build */
#include "tuned/tuned.h"

/* A puzzle that has tuned code. The catalogue lists `listed` in the puzzle's place. */
typedef struct {
    BtProblem listed; /* the puzzle, with build_and_tune as its build; first, for the cast there */
    const BtProblem *puzzle;
    void (*tune)(BtModel *model);
} TunedPuzzle;

static TunedPuzzle tuned_puzzles[] = {
    {.puzzle = &assignment_problem, .tune = assignment_tune},
    {.puzzle = &crossword_problem, .tune = crossword_tune},
    {.puzzle = &diagonals_problem, .tune = diagonals_tune},
    {.puzzle = &hamiltonian_problem, .tune = hamiltonian_tune},
    {.puzzle = &knapsack_problem, .tune = knapsack_tune},
    {.puzzle = &knights_tour_problem, .tune = knights_tour_tune},
    {.puzzle = &langford_problem, .tune = langford_tune},
    {.puzzle = &latin_square_problem, .tune = latin_square_tune},
    {.puzzle = &magic_square_problem, .tune = magic_square_tune},
    {.puzzle = &permutations_problem, .tune = permutations_tune},
    {.puzzle = &queens_problem, .tune = queens_tune},
    {.puzzle = &subset_sum_problem, .tune = subset_sum_tune},
    {.puzzle = &tsp_problem, .tune = tsp_tune},
};

static const BtProblem *problems[] = {ALL_PROBLEMS, NULL};
const BtProblem *const *const builtin_problems = problems;

static void build_and_tune(BtModel *model)
{
    const TunedPuzzle *tuned = (const TunedPuzzle *)bt_model_info(model)->problem;

    tuned->puzzle->build(model);
    if (bt_model_info(model)->variable_count > 0) /* a build that refuses its input adds none */
        tuned->tune(model);
}

/* Puts the tuned puzzles in the list. It runs before main, since C cannot initialise a static
 * struct from another file's. */
__attribute__((constructor)) static void list_tuned_puzzles(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tuned_puzzles); i++) {
        TunedPuzzle *tuned = &tuned_puzzles[i];

        tuned->listed = *tuned->puzzle;
        tuned->listed.build = build_and_tune;
        for (const BtProblem **problem = problems; *problem; problem++)
            if (*problem == tuned->puzzle)
                *problem = &tuned->listed;
    }
}
