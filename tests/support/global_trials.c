#include "support/global_trials.h"

#include "support/command.h"

/* ---- The definitions ---- */

static bool is_within_capacity(const int *starts, const int *durations, const int *heights,
                               int count, int capacity)
{
    for (int time = -20; time < 60; time++) {
        int used = 0;

        for (int i = 0; i < count; i++) {
            if (durations[i] < 0 || heights[i] < 0)
                return false;
            used += starts[i] <= time && time < starts[i] + durations[i] ? heights[i] : 0;
        }
        if (used > capacity)
            return false;
    }
    return true;
}

static int occurrences(const int *x, int count, gint64 value)
{
    return count == 0 ? 0 : (x[0] == value) + occurrences(x + 1, count - 1, value);
}

static bool accepts(const Trial *trial, const int *word, int count, gint64 state)
{
    for (int i = 0; i < TRANSITIONS && count > 0; i++)
        if (trial->transitions[i][0] == state && trial->transitions[i][1] == word[0] &&
            accepts(trial, word + 1, count - 1, trial->transitions[i][2]))
            return true;
    return count == 0 && (state == trial->finals[0] || state == trial->finals[1]);
}

static bool is_one_cycle(const int *next, int count, int first, bool may_skip)
{
    int start = 0, members = 0, steps = 0;

    for (int i = 0; i < count; i++) {
        if (occurrences(next, count, first + i) != 1)
            return false;
        if (!may_skip || next[i] != first + i) {
            members++;
            start = i;
        }
    }
    for (int node = start; members > 0 && (steps == 0 || node != start); steps++)
        node = next[node] - first;
    return steps == members;
}

static bool holds(const Trial *trial, const int *x)
{
    const int n = trial->length, *second = x + n, *third = second + n;
    bool all = true;

    switch (trial->kind) {
    case CUMULATIVE:
        return is_within_capacity(x, second, third, n, third[n]);
    case DISJUNCTIVE:
        return is_within_capacity(x, second, (const int[]){1, 1, 1, 1, 1}, n, 1);
    case COUNT:
        return occurrences(x, n, second[0]) == second[1];
    case CARDINALITY:
        for (int i = 0; i < VALUES; i++)
            all &= occurrences(x, n, trial->values[i]) >= second[i] &&
                   occurrences(x, n, trial->values[i]) <= second[VALUES + i];
        return all;
    case REGULAR:
        return accepts(trial, x, n, 1);
    case INVERSE:
        for (int i = 0; i < n; i++)
            all = all && x[i] >= trial->other_first && x[i] < trial->other_first + n &&
                  second[x[i] - trial->other_first] == trial->first + i;
        return all;
    default:
        return is_one_cycle(x, n, trial->first, trial->kind == SUBCIRCUIT);
    }
}

static guint64 enumerate(const Trial *trial, int var, int *values)
{
    int x[MOST_PLACES] = {0};
    guint64 count = 0;

    if (var < trial->variable_count) {
        for (values[var] = trial->low[var]; values[var] <= trial->high[var]; values[var]++)
            count += enumerate(trial, var + 1, values);
        return count;
    }
    for (int i = 0; i < trial->place_count; i++)
        x[i] =
            trial->places[i].offset + (trial->places[i].var < 0 ? 0 : values[trial->places[i].var]);
    return holds(trial, x);
}

guint64 count_by_definition(const Trial *trial)
{
    return enumerate(trial, 0, (int[VARIABLES]){0});
}

/* ---- Random trials ---- */

/* Adds places whose values are near low..high. So many in 10 are constants. */
static void add_places(Trial *trial, GRand *random, int count, int low, int high, int constants)
{
    for (int i = 0; i < count; i++) {
        const int value = g_rand_int_range(random, low, MAX(high, low) + 1);
        const int offset = g_rand_int_range(random, 0, 4) == 0 ? 2 : 0;
        const int old = g_rand_int_range(random, 0, 5 * VARIABLES), var = trial->variable_count;
        Place *place = &trial->places[trial->place_count++];

        if (g_rand_int_range(random, 0, 10) < constants || var == VARIABLES) {
            *place = (Place){-1, value};
        } else if (old < var) {
            *place = (Place){old, low - trial->low[old]};
        } else {
            *place = (Place){trial->variable_count++, offset};
            trial->low[var] = MAX(low - (g_rand_int_range(random, 0, 5) == 0), value - 3) - offset;
            trial->high[var] =
                MIN(high + (g_rand_int_range(random, 0, 5) == 0), value + 3) - offset;
            trial->high[var] = CLAMP(trial->high[var], trial->low[var], trial->low[var] + 4);
        }
    }
}

static void choose_scope(Trial *trial, GRand *random)
{
    const int n = trial->length, first = trial->first;

    if (trial->kind == CUMULATIVE || trial->kind == DISJUNCTIVE) {
        add_places(trial, random, n, -2, 5, 1);
        add_places(trial, random, n, 0, 3, 7);
    }
    if (trial->kind == CUMULATIVE) {
        add_places(trial, random, n, 0, 3, 7);
        add_places(trial, random, 1, 2, 4, 5);
    }
    if (trial->kind == COUNT || trial->kind == CARDINALITY || trial->kind == REGULAR)
        add_places(trial, random, n, first, first + 2, 1);
    if (trial->kind == COUNT) {
        add_places(trial, random, 1, first, first + 2, 7);
        add_places(trial, random, 1, 0, 3, 3);
    }
    if (trial->kind == CARDINALITY) {
        add_places(trial, random, VALUES, 0, 1, 7);
        add_places(trial, random, VALUES, 1, 3, 7);
    }
    if (trial->kind == INVERSE)
        add_places(trial, random, n, trial->other_first, trial->other_first + n - 1, 1);
    if (trial->kind >= INVERSE)
        add_places(trial, random, n, first, first + n - 1, 1);
}

Trial trial_for(Kind kind, guint32 seed)
{
    static const int longest[] = {4, 5, 5, 5, 6, 3, 6, 6};
    g_autoptr(GRand) random = g_rand_new_with_seed(100 * seed + kind);
    Trial trial = {kind, seed % SETTINGS, .length = longest[kind] - (int)(seed % 3)};

    if (seed <= 2 * SETTINGS)
        trial.length = (int)(seed - 1) / SETTINGS;
    trial.first = g_rand_int_range(random, -2, 3);
    trial.other_first = g_rand_int_range(random, -2, 3);
    trial.derives = g_rand_boolean(random);
    choose_scope(&trial, random);
    for (int i = 0; i < VALUES; i++)
        trial.values[i] = trial.first + g_rand_int_range(random, 0, 4);
    for (int i = 0; i < TRANSITIONS; i++) {
        trial.transitions[i][0] = i % STATES;
        trial.transitions[i][1] = trial.first + g_rand_int_range(random, 0, 3);
        trial.transitions[i][2] = trial.finals[i % 2] = g_rand_int_range(random, 0, STATES);
    }
    return trial;
}

Trial tight_trial(Kind kind, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const int n = kind == DISJUNCTIVE ? 5 : 4;
    Trial trial = {kind, .length = n, .variable_count = n,
                   .place_count = kind == DISJUNCTIVE ? 2 * n : 3 * n + 1};

    for (int i = 0; i < n; i++) {
        const bool is_long = kind == CUMULATIVE && i < 2;

        trial.low[i] = g_rand_int_range(random, 0, 3);
        trial.high[i] = kind == DISJUNCTIVE ? g_rand_int_range(random, 4, 9) : is_long ? 4 : 26;
        trial.places[i] = (Place){i, 0};
        trial.places[n + i] = (Place){-1, g_rand_int_range(random, 1, 3) + (is_long ? 20 : 0)};
        if (kind == CUMULATIVE)
            trial.places[2 * n + i] = (Place){-1, g_rand_int_range(random, 1, 3)};
    }
    trial.places[MOST_PLACES - 1] = (Place){-1, 3};
    return trial;
}

/* ---- Their models ---- */

static const Trial *current;

static void add_variable(BtModel *model, Setting setting, int var, int low, int high)
{
    enum { FAR = 400000000 };
    const gint64 numbers[] = {low, low + 1, low + 2, low + 3, low + 4};

    if (setting == LISTED) {
        bt_add_listed(model, "x", 1, numbers, high - low + 1);
    } else if (setting == VAST) {
        bt_add_numbers(model, "x", 1, -FAR, FAR);
        bt_require_linear(model, &var, 1, NULL, BT_GE, low);
        bt_require_linear(model, &var, 1, NULL, BT_LE, high);
    } else {
        bt_add_numbers(model, "x", 1, low, high);
    }
}

static void require(BtModel *model, const Trial *trial, const int *x)
{
    const int n = trial->length, *second = x + n, *third = second + n;

    if (trial->kind == CUMULATIVE)
        bt_require_cumulative(model, x, second, third, n, third[n]);
    else if (trial->kind == DISJUNCTIVE)
        bt_require_disjunctive(model, x, second, n);
    else if (trial->kind == COUNT && trial->derives)
        bt_require_sum(model, BT_VARS(bt_require_count(model, x, n, second[0], BT_DERIVED)), NULL,
                       0, second[1]);
    else if (trial->kind == COUNT)
        bt_require_count(model, x, n, second[0], second[1]);
    else if (trial->kind == CARDINALITY)
        bt_require_cardinality(model, x, n, trial->values, second, second + VALUES, VALUES);
    else if (trial->kind == REGULAR)
        bt_require_regular(model, x, n, (const gint64 *)trial->transitions, TRANSITIONS, 1,
                           trial->finals, 2);
    else if (trial->kind == INVERSE)
        bt_require_inverse(model, x, second, n, trial->first, trial->other_first);
    else if (trial->kind == CIRCUIT)
        bt_require_circuit(model, x, n, trial->first);
    else
        bt_require_subcircuit(model, x, n, trial->first);
}

static void build(BtModel *model)
{
    const Trial *trial = current;
    int scope[MOST_PLACES] = {0};

    for (int var = 0; var < trial->variable_count; var++)
        add_variable(model, trial->setting, var, trial->low[var], trial->high[var]);
    if (trial->setting == WITH_LOCALS)
        bt_begin_group(model);
    for (int i = 0; i < trial->place_count; i++) {
        const Place *place = &trial->places[i];
        const bool is_local = trial->setting == WITH_LOCALS && i % 2 == 0;

        if (place->var >= 0 && place->offset == 0 && !is_local)
            scope[i] = place->var;
        else
            scope[i] =
                bt_require_sum(model, &place->var, place->var < 0 ? 0 : 1, NULL, place->offset,
                               is_local ? bt_add_local(model, -9, 12) : BT_DERIVED);
    }
    require(model, trial, scope);
    if (trial->setting == WITH_LOCALS)
        bt_end_group(model);
}

static void build_lone(BtModel *model)
{
    const Trial *trial = current;
    int scope[MOST_PLACES] = {0};

    bt_add_numbers(model, "x", 4, 0, 3);
    for (int i = 0; i < MOST_PLACES; i++)
        scope[i] = i < 4 ? i : bt_constant(model, trial->places[i].offset);
    require(model, trial, scope);
}

BtModel *new_model(void (*build_function)(BtModel *model))
{
    static BtProblem problem = {BT_INTERFACE_VERSION, .name = "trial"};
    g_autoptr(GError) error = NULL;

    problem.build = build_function;

    BtModel *model = bt_model_new(&problem, NULL, 1, &error);
    cr_assert(model, "%s", error ? error->message : "");
    return model;
}

BtModel *model_of_trial(const Trial *trial)
{
    current = trial;
    return new_model(build);
}

BtModel *lone_model_of_trial(const Trial *trial)
{
    current = trial;
    return new_model(build_lone);
}
