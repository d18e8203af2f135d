/* The least cost of N jobs, by the Hungarian method. Job 0 holds the person who is being added. */
#include "plain.h"

enum { MOST = 2001, FAR = 1 << 30 };
static int cost[MOST][MOST], person_price[MOST], job_price[MOST], holder[MOST];

static void add_person(int n, int newcomer)
{
    int slack[MOST], before[MOST] = {0}, job = 0;
    bool is_reached[MOST] = {false};

    for (int j = 0; j <= n; j++)
        slack[j] = FAR;
    for (holder[0] = newcomer; holder[job] != 0;) {
        const int from = job, person = holder[job];
        int least = FAR;

        is_reached[from] = true;
        for (int j = 1; j <= n; j++) {
            if (!is_reached[j] &&
                cost[person][j] - person_price[person] - job_price[j] < slack[j]) {
                slack[j] = cost[person][j] - person_price[person] - job_price[j];
                before[j] = from;
            }
            if (!is_reached[j] && slack[j] < least)
                least = slack[job = j];
        }
        for (int j = 0; j <= n; j++)
            if (is_reached[j]) {
                person_price[holder[j]] += least;
                job_price[j] -= least;
            } else {
                slack[j] -= least;
            }
    }
    for (; job != 0; job = before[job])
        holder[job] = holder[before[job]];
}

static long answer(int n)
{
    for (int person = 1; person <= n; person++) {
        for (int job = 1; job <= n; job++)
            cost[person][job] = next_number();
        add_person(n, person);
    }
    return -job_price[0];
}
