/* Completing an assignment of the model's own variables with values for its local ones. */
#pragma once

#include "propagation/queue.h"

/* Is there a completion of the variables that are set? If not, the store's failure names a group
 * that has none. The domains are left as they were. If a limit stops it, the answer does not count.
 *
 * `is_at_fixpoint` says that the store's own queue has propagated the assignment already. */
bool has_completion(BtStore *store, bool is_at_fixpoint);

enum { NO_GROUP = -1 };

/* The same for a caller that has no store. Gives a group, among the first `constraints` of the
 * model, that cannot be completed; or NO_GROUP, as it also does once `may_go_on` is false. */
int find_failing_group(const BtModel *model, const int *values, guint constraints,
                       bool (*may_go_on)(void *data), void *data);
