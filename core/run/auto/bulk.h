/* Counting a subtree with no nodes on the path, for `auto`. */
#pragma once

#include "run/worker.h"

typedef struct Bulk Bulk;

/* The worker must be at its root. NULL if the plan or the model does not allow it. */
Bulk *bulk_new(Worker *worker);
void bulk_free(Bulk *bulk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bulk, bulk_free)

/* Counts all below the worker's current node. False if it cannot, as when `bulk` is NULL. */
bool count_in_bulk(Bulk *bulk, Worker *worker);
