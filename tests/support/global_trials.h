/* One global constraint on a random scope and domains, with its definition and its model. */
#pragma once

#include <backtrack.h>

enum { VARIABLES = 6, MOST_PLACES = 13, STATES = 4, TRANSITIONS = 9, VALUES = 3 };

typedef enum {
    CUMULATIVE,
    DISJUNCTIVE,
    COUNT,
    CARDINALITY,
    REGULAR,
    INVERSE,
    CIRCUIT,
    SUBCIRCUIT
} Kind;

/* How the variables are declared, and where the constraint stands. */
typedef enum { PLAIN, LISTED, VAST, WITH_LOCALS, SETTINGS } Setting;

/* A place of the scope holds a variable plus an offset; or, with no variable, the offset. */
typedef struct {
    int var, offset;
} Place;

typedef struct {
    Kind kind;
    Setting setting;
    int length, first, other_first; /* of the constraint's lists */
    int low[VARIABLES], high[VARIABLES], variable_count;
    Place places[MOST_PLACES];
    int place_count;
    gint64 values[VALUES], transitions[TRANSITIONS][3], finals[2];
    bool derives;
} Trial;

Trial trial_for(Kind kind, guint32 seed);
/* A disjunctive with little time to spare, so that windows overload; or a cumulative whose short
 * tasks have a long way to go past the others. */
Trial tight_trial(Kind kind, guint32 seed);

guint64 count_by_definition(const Trial *trial);

/* Each fails the test if the model is refused. */
BtModel *new_model(void (*build_function)(BtModel *model));
BtModel *model_of_trial(const Trial *trial);
/* Its first four places are variables from 0 to 3, and the others are their offsets. */
BtModel *lone_model_of_trial(const Trial *trial);
