/* The solutions of a sum in base N. Each letter has a weight, as in 1000 A + 91 B -
 * 90 C = 0, and the digits are tried in every order. */
#include "plain.h"

#include <string.h>

static long weight[10];
static bool leads[10];

static long count(int letter, unsigned unused, long sum)
{
    long total = letter < 0 && sum == 0 ? 1 : 0;

    for (unsigned rest = letter < 0 ? 0 : unused & ~(unsigned)leads[letter]; rest; rest &= rest - 1)
        total +=
            count(letter - 1, unused ^ (rest & -rest), sum + weight[letter] * __builtin_ctz(rest));
    return total;
}

static long answer(int n)
{
    char word[19], letters[11] = "";

    for (long sign = 1; scanf("%18[A-Z]", word) == 1; sign = getchar() == '=' ? -1 : sign)
        for (long i = (long)strlen(word) - 1, power = sign; i >= 0; i--, power *= n) {
            const size_t letter = strcspn(letters, (char[]){word[i], '\0'});

            letters[letter] = word[i];
            weight[letter] += power;
            leads[letter] |= i == 0 && word[1] != '\0';
        }
    return count((int)strlen(letters) - 1, (1U << n) - 1, 0);
}
