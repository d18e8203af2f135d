/* The largest boards that can be counted in a test. From 19 rows, words are wide and an opening is
 * cut into several parts. The values are from OEIS A000170. */
#include "support/solving.h"

Test(queens_large, seventeen_and_eighteen_give_the_published_counts)
{
    cr_assert_eq(count_with(model_of("queens 17"), "auto")->count, 95815104);
    cr_assert_eq(count_with(model_of("queens 18"), "auto")->count, 666090624);
}

Test(queens_large, nineteen_gives_the_published_count)
{
    cr_assert_eq(count_with(model_of("queens 19"), "auto")->count, 4968057848);
}
