/* What a picture calls a problem or a model. Free each with g_free. */
#pragma once

#include <backtrack.h>

/* "Knights tour", "TSP". */
char *problem_title(const BtProblem *problem);

/* Of a model that is written in a language, its file without the folder. Else NULL. */
char *model_file_name(const BtModel *model);

/* "Queens with n = 8", "Colouring of australia". It leaves out folders, and arguments as long as a
 * grid. */
char *prose_title(const BtModel *model);
