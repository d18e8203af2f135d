/* A constraint between two variables gives the same answers every time, so `auto` asks once. The
 * first time that a choice is made, the answers become a mask for each neighbour; from then on one
 * AND filters a word of values. */
#include "auto/books.h"

/* Constraints past this budget are called each time instead. */
enum { MOST_MASKS = 1 << 22, MOST_CHOICES = 1 << 22 };

/* How many masks the constraint could need; negative if it cannot have any. */
static double masks_needed(const BtSearch *search, int index)
{
    const Constraint *constraint = constraint_of(search, index);
    double choices = 0, words = 0;

    if (constraint->means_different || (constraint->kind != PAIRS && search->unset_in[index] != 2))
        return -1;
    for (int i = 0; i < constraint->count; i++) {
        const int size = search->network->size[member(constraint, i)];

        choices += size;
        words += (size + 63) >> 6;
    }
    return choices * words;
}

void tables_start(BtSearch *search)
{
    const Network *network = search->network;
    Booster *booster = search->booster;
    double budget = choice_count(network) <= MOST_CHOICES ? MOST_MASKS : -1;

    booster->is_tabled = g_new0(bool, network->constraint_count);
    booster->has_masks = g_new0(bool, network->variable_count);
    for (int index = 0; index < network->constraint_count; index++) {
        const Constraint *constraint = constraint_of(search, index);
        const double needed = masks_needed(search, index);

        if (needed < 0 || needed > budget)
            continue;
        budget -= needed;
        booster->is_tabled[index] = true;
        for (int i = 0; i < constraint->count; i++)
            booster->has_masks[member(constraint, i)] = true;
        if (!booster->rows)
            booster->rows = g_new0(Span, choice_count(network));
    }
    booster->root_domains = g_memdup2(search->words, word_count(network) * sizeof(guint64));
    PUSH(booster->masks, (Mask){0}); /* so that a row that ends at 0 is one not yet made */
}

static bool go_together(BtSearch *search, const Constraint *constraint, Choice a, Choice b)
{
    Context *context = &search->context;
    const int a_before = context->values[a.variable], b_before = context->values[b.variable];

    spend(search, 1);
    context->values[a.variable] = a.value;
    context->values[b.variable] = b.value;
    const bool passed = test_constraint(context, constraint, b.variable, a.variable);
    context->values[a.variable] = a_before;
    context->values[b.variable] = b_before;
    return passed;
}

static void add_masks(BtSearch *search, int index, Choice choice, int other)
{
    const Network *network = search->network;
    const guint64 *words = search->booster->root_domains + network->first_word[other];

    for (int word = 0; 64 * word < network->size[other] && !search->context.stopped; word++) {
        Mask mask = {.allowed = words[word], .variable = other, .word = word, .constraint = index};

        for (guint64 rest = words[word]; rest; rest &= rest - 1) {
            const Choice answer = {other, network->low[other] + 64 * word + __builtin_ctzll(rest)};

            if (!go_together(search, constraint_of(search, index), choice, answer))
                mask.allowed &= ~(rest & -rest);
        }
        if (mask.allowed != words[word])
            PUSH(search->booster->masks, mask);
    }
}

Span masks_of(BtSearch *search, int var, int index)
{
    Booster *booster = search->booster;
    const Choice choice = {var, search->network->low[var] + index};
    Span *row = &booster->rows[search->network->first_choice[var] + index];

    if (row->end > 0)
        return *row;
    row->start = booster->masks.count;
    FOR_EACH_TIE (tie, search->network, var) {
        const Constraint *constraint = constraint_of(search, *tie);

        /* A given is part of a scope constraint, and not one of its two ends. */
        if (!booster->is_tabled[*tie] || (constraint->kind != PAIRS && search->level_of[var] == 0))
            continue;
        for (int i = 0; i < constraint->count; i++)
            if (member(constraint, i) != var && search->level_of[member(constraint, i)] != 0)
                add_masks(search, *tie, choice, member(constraint, i));
    }
    row->end = booster->masks.count;
    return *row;
}
