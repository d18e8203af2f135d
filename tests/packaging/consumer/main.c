/* A user's program: it counts the orders of five things. */
#include <backtrack.h>

#include <stdio.h>

static void build(BtModel *model)
{
    bt_add_positions(model, "x", 5, 5);
    bt_require_different(model, NULL, 5, NULL);
}

BT_PROBLEM(.name = "orders", .build = build);

int main(void)
{
    g_autoptr(BtModel) model = bt_model_new(&bt_this_problem, NULL, 1, NULL);
    g_autoptr(BtResult) result = bt_run(model, &BT_OPTIONS(.strategy = "fc"), NULL);

    printf("%d\n", (int)result->count);
    return 0;
}
