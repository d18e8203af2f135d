/* Scores that stand for decimals are shown in the user's units by every command. */
#include "support/command.h"

/* One item is taken from each of two shelves, at a price in hundredths: 12.5, 10.25 or 30, and
 * then 7.5 or 2.25. So the cheapest pair costs 12.5, and the first pair costs 20. */
static void write_shop(void)
{
    write_file("shop.c",
               "#include <backtrack.h>\n"
               "void bt_scale_scores(BtModel *model, int places);\n"
               "static gint64 price(const BtView *view) {\n"
               "    static const int prices[2][3] = {{1250, 1025, 3000}, {750, 225, 9999}};\n"
               "    gint64 sum = 0;\n"
               "    for (int i = 0; i < 2; i++)\n"
               "        sum += bt_is_set(view, i) ? prices[i][bt_value(view, i)] : 0;\n"
               "    return sum;\n"
               "}\n"
               "static void build(BtModel *model) {\n"
               "    bt_add_positions(model, \"x\", 2, 3);\n"
               "    bt_minimize(model, price, price, NULL);\n"
               "    bt_scale_scores(model, 2);\n"
               "}\n"
               "BT_PROBLEM(.name = \"shop\", .build = build);\n");
}

Test(decimals, no_command_shows_a_scaled_score)
{
    static const char *const cases[][2] = {
        {"solve shop.c", "Objective: 12.5 (optimal)"},
        {"solve shop.c --format json", "\"objective\": 12.5"},
        {"solve shop.c --format svg", "12.5"},
        {"count shop.c --format csv", ",12.5"},
        {"check shop.c --solution '1 1'", "objective 20, which is not optimal: 12.5 is possible"},
        {"check shop.c --solution '1 2' --format json", "\"objective\": 14.75"},
        {"compare shop.c --strategies bt,fc", " 12.5 "},
        {"compare shop.c --strategies bt+random --repeat 2 --format json", "\"objective\": 12.5,"},
        {"trace shop.c --strategy bt", "bound 30 > best 12.5"},
        {"trace shop.c --strategy best-first", "(10.25)"},
        {"trace shop.c --strategy best-first --format json", "\"best\": 12.5"},
        {"tree shop.c --strategy bt --format text", "score 14.75"},
        {"tree shop.c --strategy bt --format json", "\"bound\": 10.25"},
        {"tree shop.c --strategy best-first --format svg", "10.25"},
        {"tree shop.c --strategy bt --format dot", "14.75"},
        {"tree shop.c --strategy bt --format mermaid", "14.75"},
        {"tree shop.c --strategy bt --format tikz", "14.75"},
    };

    write_shop();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome outcome = shell("backtrack %s", cases[i][0]);

        cr_expect(strstr(outcome.out, cases[i][1]), "%s: %s%s", cases[i][0], outcome.out,
                  outcome.err);
        cr_expect_not(g_regex_match_simple("[ (>](1250|1025|1475|3000)\\b", outcome.out, 0, 0),
                      "%s: %s", cases[i][0], outcome.out);
    }
}

Test(decimals, shards_merge_exactly_and_a_changed_fraction_is_damage)
{
    write_shop();
    shell("for i in 1 2 3; do backtrack count shop.c --strategy bt --shard $i/3 -o p$i.json; done");
    assert_contains(shell("backtrack merge p?.json").out, "1 solution\nObjective: 12.5 (optimal)");
    assert_refused(shell("sed -i 's/: 12.5,/: 12.4,/' p?.json; backtrack merge p?.json"),
                   "damaged");
}
