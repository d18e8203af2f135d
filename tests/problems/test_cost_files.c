/* The files of tsp, assignment and knapsack, as people save them. */
#include "support/reading.h"

#include "readers/costs/costs.h"

#define THREE "-,5,7/6,-,8/9,4,-"
#define EVEN "-,5,7/5,-,8/7,8,-"
#define FOUR "-,1,2,3/1,-,4,5/2,4,-,6/3,5,6,-"

/* The costs that were read, as they would be typed. */
static const char *typed(const BtModel *model)
{
    const Costs *costs = input_of(model);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < costs->rows * costs->columns; i++) {
        g_string_append(text, i == 0 ? "" : i % costs->columns ? "," : "/");
        if (costs->entries[i] == NO_EDGE)
            g_string_append_c(text, '-');
        else
            g_string_append(text, bt_decimal(costs->entries[i], costs->places).text);
    }
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

static void expect_read(const char *words, const char *text, const char *costs)
{
    const BtModel *model = model_from(words, text);

    cr_expect_str_eq(typed(model), costs, "%s from:\n%s", typed(model), text);
    cr_expect_str_empty(warnings_of(model));
}

Test(matrix, every_spelling_gives_the_same_distances)
{
    const char *const spellings[] = {
        "0 5 7\n6 0 8\n9 4 0\n",
        "inf,5,7\r\n6,INF,8\r\n9,4,∞",
        "-;5;7;\n6;-;8;\n\n9;4;-;\n;;;\n",
        "x\t5\t7\n6\tx\t8\n9\t4\tx\n",
        ",5,7\n6,,8\n9,4,\n",
        "# three towns\n3\n9999 5 7\n6 9999 8\n9 4 9999999999999\n",
        "0.0,5.0,7.0\n6.0,0.0,8.0\n9.0,4.0,0.0\n",
        "0,0;5,0;7,0\n6,0;0,0;8,0\n9,0;4,0;0,0\n",
        "0.000e+00 5.000e+00 7.000e+00\n6e0 0 8\n9 4 0\n",
        "costs = [[math.inf, 5, 7],\n  [6, math.inf, 8],\n  [9, 4, math.inf]]\n",
        "{{0, 5, 7}, {6, 0, 8}, {9, 4, 0}};",
        ",A,B,C\nA,0,5,7\nB,6,0,8\nC,9,4,0\n",
        "From,X,Y,Z\nX,,5,7\nY,6,,8\nZ,9,4,\n",
        "A,B,C\n0,5,7\n6,0,8\n9,4,0\n",
        "  A B C\nA 0 5 7\nB 6 0 8\nC 9 4 0\n",
        "A 0 5 7\nB 6 0 8\nC 9 4 0\n",
        ",0,1,2\n0,0,5,7\n1,6,0,8\n2,9,4,0\n",
        "| |A|B|C|\n|---|---|---|---|\n| A | - | 5 | 7 |\n| B | 6 | - | 8 |\n|C|9|4|-|\n",
        "\"\",\"New York, NY\",\"B\",\"C\"\n\"New York, NY\",0,5,7\n\"B\",6,0,8\n\"C\",9,4,0\n"};

    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        expect_read("tsp in", spellings[i], THREE);
    cr_expect_str_eq(typed(model_of("tsp " THREE)), THREE);
    cr_expect_str_eq(typed(model_of("tsp 0,5,7;6,0,8;9,4,0")), THREE);
    cr_expect_str_eq(typed(model_of("tsp [[0,5,7],[6,0,8],[9,4,0]]")), THREE);
}

Test(matrix, one_triangle_of_distances_serves_both_ways)
{
    expect_read("tsp in", "0\n5 0\n7 8 0\n", EVEN);
    expect_read("tsp in", "0,5,7\n,0,8\n,,0\n", EVEN);
    expect_read("tsp in", ",A,B,C\nA,0,,\nB,5,0,\nC,7,8,0\n", EVEN);
    expect_read("tsp in", ",A,B,C\nA,,,\nB,5,,\nC,7,8,\n", EVEN);
    expect_read("tsp in", ",A,B,C\nA,,5,7\nB,,,8\nC,,,\n", EVEN);
    assert_text_refused("tsp", "5\n7 8\n1 2 3\n", "in:1:2: this row has 1 of the 3 entries");
}

Test(matrix, titles_and_numbered_headings_are_told_from_costs)
{
    expect_read("tsp in", "Miles by road,,\n0,5,7\n6,0,8\n9,4,0\n", THREE);
    expect_read("tsp in", "Problem set 2\n3 3\n0 5 7\n6 0 8\n9 4 0\n", THREE);
    expect_read("tsp in", "  1 2 3\n1 0 5 7\n2 6 0 8\n3 9 4 0\n", THREE);
    expect_read("tsp in", ",1,2,3\n1,,5,7\n2,6,,8\n3,9,4,\n", THREE);
    expect_read("tsp in", "X,1,2,3\n1,0,5,7\n2,6,0,8\n3,9,4,0\n", THREE);
    expect_read("tsp in", ",11,12,15\n11,0,5,7\n12,6,0,8\n15,9,4,0\n", THREE);
    expect_read("tsp in", "0 1 2\n1 0 3\n2 3 0\n", "-,1,2/1,-,3/2,3,-");
    expect_read("assignment in", "1,2\n3,4\n", "1,2/3,4");
    expect_read("assignment in", "2 2\n1 5\n3 4\n", "1,5/3,4");
    expect_read("assignment in", "Worker,101,205\nAnn,9,2\nBob,6,4\n", "9,2/6,4");
    for (const char *const *title =
             BT_WORDS("Cost matrix\n", "Example 1\n", "Minutes for each job\n", "Set problem 2\n");
         *title; title++) {
        expect_read("assignment in", repeated(*title, "9 2 7 8\n", 2, ""), "9,2,7,8/9,2,7,8");
        expect_read("tsp in", repeated(*title, "0 5 7 1\n6 0 8 1\n9 4 0 1\n1 1 1 0\n", 1, ""),
                    "-,5,7,1/6,-,8,1/9,4,-,1/1,1,1,-");
    }
    expect_read("assignment in", "Cost matrix\n9 2 7\n6 4 3\n", "9,2,7/6,4,3");
    expect_read("assignment in", "a b\n1 9 2\n2 6 4\n", "9,2/6,4");
    expect_read("assignment in", ",a,b\n#1,9,2\n#2,6,4\nCy,1,1\n", "9,2/6,4/1,1");
    expect_read("assignment in", "9,2\n#1,1\n6,4\n", "9,2/6,4");
    expect_read("tsp in", "0,1,2\n0,5,7\n6,0,8\n9,4,0\n", THREE);
    expect_read("tsp in", "array([[0, 5, 7],\n [6, 0, 8],\n [9, 4, 0]])", THREE);
    expect_read("assignment in", "17,9,2\n23,6,4\n", "17,9,2/23,6,4");
    expect_read("assignment in", "a,b,c\n1,9,2\n2,6,4\n", "1,9,2/2,6,4");
}

Test(matrix, a_doubt_is_refused_with_the_parameter_that_settles_it)
{
    /* The problem, the file, the parameter, and what is read with it. */
    static const char *const cases[][4] = {
        {"tsp", "0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5 6 0\n", "headings=none", FOUR},
        {"tsp", "0 1 2 3\n1 0 5 7\n2 6 0 8\n3 9 4 0\n", "headings=both", THREE},
        {"tsp", "1 0 5 7\n2 6 0 8\n3 9 4 0\n", "headings=column", THREE},
        {"tsp", "0 5 0\n6 0 8\n9 4 0\n", "none=0", "-,5,-/6,-,8/9,4,-"},
        {"tsp", "0 5 0\n6 0 8\n9 4 0\n", "none=inf", "-,5,0/6,-,8/9,4,-"},
        {"tsp", "0 -1\n4 0\n", "none=-1", "-,-/4,-"},
        {"tsp", "- 5 7\n- - 8\n- - -\n", "none=inf", "-,5,7/-,-,8/-,-,-"},
        {"assignment", "Ann,1,2,3\nBob,4,6,5\n", "headings=column", "1,2,3/4,6,5"},
        {"assignment", "0,1,2\n9,2,7\n6,4,3\n", "headings=row", "9,2,7/6,4,3"},
        {"assignment", "id,a,b\n11,9,2\n25,6,4\n", "headings=both", "9,2/6,4"},
        {"assignment", "Kraft,a,b,c\n11,9,2,7\n25,6,4,3\n40,5,8,1\n", "headings=both",
         "9,2,7/6,4,3/5,8,1"},
        {"tsp", "1 5 7\n2 6 8\n3 4 9\n", "as=matrix", "-,5,7/2,-,8/3,4,-"},
        {"assignment", "#,a,b\n7,9,2\n3,6,4\n", "headings=both", "9,2/6,4"},
        {"assignment", "0,1\n9,2\n6,4\n", "headings=row", "9,2/6,4"},
        {"tsp", "0,1\n0,0\n3,0\n0,4\n", "headings=row", "-,3,4/3,-,5/4,5,-"},
        {"assignment", ",7,9\n11,9,2\n25,6,4\n", "headings=both", "9,2/6,4"},
        {"assignment", "5 -1\n0 4\n", "none=-1", "5,-/0,4"},
        {"assignment", "1 999\n0 1\n", "none=999", "1,-/0,1"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_text_refused(cases[i][0], cases[i][1], cases[i][2]);
        expect_read(repeated(cases[i][0], " in ", 1, cases[i][2]), cases[i][1], cases[i][3]);
    }
}

Test(matrix, decimals_are_exact_and_are_shown_as_they_were_given)
{
    expect_read("tsp in", "0;1.250\n0.5;0\n", "-,1.25/0.5,-");
    expect_read("tsp in", "0 2147483646.999999\n1.229999999999999982e+00 0\n",
                "-,2147483646.999999/1.23,-");
    assert_contains(shell("backtrack solve tsp 0,0.1/0.2,0").out, "Objective: 0.3 (optimal)");
}

/* The two cheapest in different rows and columns are Cy's 1 and Ann's 2. */
Test(matrix, with_more_people_than_jobs_each_job_is_done)
{
    write_file("in", ",cook,wash\nAnn,9,2\nBob,6,NA\nCy,1,\n");
    assert_contains(shell("backtrack solve assignment in").out, "cook: Cy, wash: Ann");
    assert_contains(shell("backtrack solve assignment in").out, "Objective: 3 (optimal)");
}

Test(points, every_list_gives_the_straight_distances_to_six_places)
{
    const char *const *files = BT_WORDS(
        "0 0\n3 4\n1 1\n", "3\n0,0\n3,4\n1,1\n", "x,y\n0,0\n3,4\n1,1\n", "A 0 0\nB 3 4\nC 1 1\n",
        "no x y\n1 0 0\n2 3 4\n3 1 1\n", "id;x;y\n7;0;0\n5;3;4\n9;1;1\n",
        "[(0, 0), (3, 4), (1, 1)]", "y,x,town\n0,0,A\n4,3,B\n1,1,C\n", "Problem 1\n0 0\n3 4\n1 1\n",
        "x y z\n0 0 5\n0 3 9\n0 1 6\n");

    for (; *files; files++)
        expect_read("tsp in", *files, "-,5,1.414214/5,-,3.605551/1.414214,3.605551,-");
    expect_read("tsp in", ",0,1\n0,0,0\n1,3,0\n2,3,4\n3,0,4\n", "-,3,5,4/3,-,4,5/5,4,-,3/4,5,3,-");
    assert_text_refused("tsp", "from,to,km\n1,2,10\n2,3,15\n3,4,35\n4,1,7\n",
                        "not a list of edges");
    assert_text_refused("tsp", "A 0 0\nB 3 4\nC 1 1\nTotal 4 5\n", "in:4:1: this is not a city");
    assert_text_refused("tsp", "4\n0 0\n3 4\n1 1\n", "in:1:1: the size is given as '4'");
    assert_text_refused("tsp", "town,lat,lon\nA,1,2\nB,3,4\nC,5,6\nD,7,8", "on a globe");
    assert_text_refused("tsp", "7 0 0\n5 3 4\n9 1 1\n8 2 2\n", "headings=column");
}

Test(matrix, names_become_those_of_the_cities_people_and_jobs)
{
    const BtModel *model =
        model_from("tsp in", ",Ayr,Bath,Cork\nAyr,0,5,7\nBath,6,0,1\nCork,1,4,0\n");

    cr_expect_str_eq(solutions_with(model, BT_OPTIONS()), "Ayr Bath Cork\n");
    write_file("jobs.csv", ",cook,wash\nAnn,9,2\nBob,3,-\n");
    assert_contains(shell("backtrack solve assignment jobs.csv --format json").out,
                    "[\"Ann\",\"Bob\"]");
    cr_expect_str_eq(solutions_with(model_of("assignment jobs.csv"), BT_OPTIONS()), "wash cook\n");
}

Test(matrix, a_fault_is_refused_at_its_line)
{
    const char *const cases[][3] = {
        {"tsp", "", "there are no costs"},
        {"tsp", "0\n", "at least two cities"},
        {"tsp", "0 5 7\n6 0 8\n", "2 rows and 3 columns"},
        {"tsp", "0 5 7\n6 0\n9 4 0\n", "in:2:4: this row has 2 of the 3"},
        {"tsp", "0,5x,7\n6,0,8\n9,4,0\n", "in:1:3: expected a plain number"},
        {"tsp", "0,5\n0.1234567,0\n", "in:2:1: the cost '0.1234567' has over 6 decimal places"},
        {"tsp", "0 5 7\n6 0 8\n9 4 0\nFrom the atlas of 1990\n", "in:4:1: this line is not a row"},
        {"tsp", "4\n0 5 7\n6 0 8\n9 4 0\n", "in:1:1: the size is given as '4'"},
        {"assignment", "9,1,050\n6,2,400\n", "in:1:5: '050' could be thousands"},
        {"assignment", ",a,b,All\nAnn,9,2,11\nAll,9,2,11\n", "remove the sums"},
        {"assignment", "Worker 1 9 2\nWorker 2 6 4\n", "'Worker' is used twice"},
        {"assignment", "5k 8k 1k\n9 2 7\n6 4 3\n", "in:1:1: expected a plain number"},
        {"assignment", "9 2 7\n6 4 3\nfive 8 1\n", "in:3:1: expected a plain number"},
        {"assignment", ",a,b\nAnn,nine,two\nBob,6,4\n", "in:2:5: expected a plain number"},
        {"assignment", "Ann,9,2\nBob,6,4\nTotal,15,6\n", "in:3:1: this is not part of the matrix"},
        {"tsp", "0;1.000\n5;0\n", "could be thousands"},
        {"tsp", "0 3e9\n5 0\n", "beyond the limit"},
        {"tsp", ",A,B\nB,0,5\nA,6,0\n", "'B' is row 1 but column 2"},
        {"tsp", "A,0,5\nA,6,0\n", "in:2:1: the name 'A' is used twice"},
        {"assignment", "9x,2,7\n6,4,3\n5,8,1\n", "in:1:1: expected a plain number"},
        {"assignment", "Ann,9,2,7\nBob,6,4,3\nCy,?,?,1\n", "in:3:4: expected a plain number"},
        {"assignment", ",a,b,Total\nA,9,2,11\nB,6,4,10\nTotal,15,6,21\n", "remove the sums"},
        {"assignment", "DIMENSION: 3\n", "for the problem tsp"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_text_refused(cases[i][0], cases[i][1], cases[i][2]);
    assert_text_refused("assignment", repeated("", "7 ", COSTS_MAX_SIZE + 1, "\n"),
                        "the limit is 2000");
    assert_refused(shell("backtrack solve tsp maps/none.tsp"), "cannot read maps/none.tsp");
}

#define EXPLICIT(format)                                                                           \
    "NAME : four\nTYPE : TSP\nDIMENSION : 4\nEDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT "     \
    ": " format "\nEDGE_WEIGHT_SECTION\n"
#define TWO_CITIES(type) "DIMENSION:2\nEDGE_WEIGHT_TYPE:" type "\nNODE_COORD_SECTION\n"

Test(tsplib, every_layout_gives_the_same_distances)
{
    const char *const files[] = {
        EXPLICIT("FULL_MATRIX") "0 1 2 3 1 0 4\n5 2 4 0 6 3 5 6 0\nEOF\n",
        EXPLICIT("UPPER_ROW") "1 2 3\n4 5\n6\n",
        EXPLICIT("LOWER_COL") "1 2 3\n4 5\n6\n",
        EXPLICIT("LOWER_ROW") "1\n2 4\n3 5 6\n",
        EXPLICIT("UPPER_COL") "1\n2 4\n3 5 6\n",
        EXPLICIT("UPPER_DIAG_ROW") "0 1 2 3 0 4 5 0 6 0\n",
        EXPLICIT("LOWER_DIAG_COL") "0 1 2 3 0 4 5 0 6 0\n",
        EXPLICIT("LOWER_DIAG_ROW") "0 1 0 2 4 0 3 5 6 0\n",
        EXPLICIT("UPPER_DIAG_COL") "0 1 0 2 4 0 3 5 6 0\n",
        EXPLICIT("UPPER_ROW") "1 2 3 4 5 6\nDISPLAY_DATA_SECTION\n1 0 0\n2 9 9\n4 1 1\n3 2 0.5\n"};

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        expect_read("tsp in", files[i], FOUR);
    expect_read("tsp in", TWO_CITIES("EUC_2D") "0 0 0\n1 3 4\n", "-,5/5,-");
}

/* The first two cities of att48 are 1495 apart, and those of burma14 are 153. */
Test(tsplib, each_kind_of_distance_rounds_as_specified)
{
    const char *const cases[][2] = {
        {TWO_CITIES("EUC_2D") "1 0 0\n2 1.5 2\n", "-,3/3,-"},
        {TWO_CITIES("EUC_2D") "2 1.0e+00 1\n1 0 0\n", "-,1/1,-"},
        {TWO_CITIES("CEIL_2D") "1 0 0\n2 1 1\n", "-,2/2,-"},
        {TWO_CITIES("EUC_3D") "1 0 0 0\n2 2 3 -6\n", "-,7/7,-"},
        {TWO_CITIES("MAN_2D") "1 0 0\n2 3 -4\n", "-,7/7,-"},
        {TWO_CITIES("MAX_2D") "1 0 0\n2 3 -4\n", "-,4/4,-"},
        {TWO_CITIES("ATT") "1 6734 1453\n2 2233 10\n", "-,1495/1495,-"},
        {TWO_CITIES("GEO") "1 16.47 96.10\n2 16.47 94.44\n", "-,153/153,-"},
        {TWO_CITIES("GEO") "1 -16.47 -96.10\n2 -16.47 -94.44\n", "-,153/153,-"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_read("tsp in", cases[i][0], cases[i][1]);
}

Test(tsplib, a_fault_is_refused_at_its_line)
{
    const char *const cases[][2] = {
        {EXPLICIT("UPPER_ROW") "1 2 3 4 5\nEOF\n", "in:8:1: EDGE_WEIGHT_SECTION ends early"},
        {EXPLICIT("UPPER_ROW") "1 2 3 4 5 6 7\n", "in:7:13: '7' is one number more"},
        {EXPLICIT("UPPER_ROW") "1 2 3 4 5 6\nFIXED_EDGES_SECTION\n1 2\n-1\n",
         "in:8:1: 'FIXED_EDGES_SECTION'"},
        {EXPLICIT("UPPER_ROW") "1 2 3 4 5 6\nEOF\n7", "in:9:1: nothing may follow EOF"},
        {EXPLICIT("FULL_MATRIX") "0 1 2 3 1 0 4 5 2 4 0 6 3 5 9 0", "in:7:29: the way back"},
        {TWO_CITIES("EUC_2D") "1 0 0\n2 3 4", "in:5:6: the file stops within a line"},
        {EXPLICIT("SPIRAL"), "in:5:22: EDGE_WEIGHT_FORMAT must be"},
        {TWO_CITIES("XRAY1"), "in:2:18: EDGE_WEIGHT_TYPE must be"},
        {TWO_CITIES("EUC_2D") "1 0 0\n1 3 4\n", "in:5:1: expected a new city"},
        {TWO_CITIES("EUC_2D") "1 0\n2 3 4\n", "in:4:4: a city needs 2 numbers"},
        {TWO_CITIES("EUC_2D") "1 0 0 0\n2 3 4 5\n", "in:4:7: a city needs 2 numbers"},
        {TWO_CITIES("EUC_2D") "1 0 0\n2 1e300 4\n", "over 2147483647 apart"},
        {"TYPE: CVRP\nDIMENSION: 2\n", "TYPE must be TSP or ATSP"},
        {"DIMENSION: 2\nDIMENSION: 3\n", "in:2:1: DIMENSION is given twice"},
        {"DIMENSION: 85900\n", "the limit is 2000"},
        {"NODE_COORD_SECTION\n1 0 0\n", "DIMENSION must come before"},
        {"DIMENSION: 2\nNODE_COORD_SECTION\n1 0 0\n2 3 4\n", "there are no distances"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_text_refused("tsp", cases[i][0], cases[i][1]);
}

Test(items, a_file_stands_in_place_of_the_three_parameters)
{
    const char *const files[] = {
        "4 16\n40 2\n30 5\n50 10\n10 5\n",
        "4;16\nWeight;Value\n2;40\n5;30\n10;50\n5;10",
        "16 4\n40 2\n30 5\n50 10\n10 5\n1 0 1 0\n",
        "4\n16\n40 2\n30 5\n50 10\n10 5\n",
        "4\n1 40 2\n2 30 5\n3 50 10\n4 10 5\n16\n",
        "Capacity: 16\nitem,weight,value\nmap,2,40\nrope,5,30\ntent,10,50\npan,5,10\n",
        "Problem 1\n4 16\n# weight value\n2 40\n5 30\n10 50\n5 10\n",
        "4 16\nWeight (kg) Value ($)\n2 40\n5 30\n10 50\n5 10\n",
        "c,16\n#,value/weight,size,Weight,Value\n1,,1,2,40\n2,,1,5,30\n3,,1,10,50\n4,,1,5,10",
        "knapPI_1_4\nn 4\nc 16\nz 90\ntime 0.00\n1,40,2,1\n2,30,5,0\n3,50,10,1\n4,10,5,0\n-----\n",
        "Packing list\n4 1.6\n0.40 0.2\n0.30 0.5\n0.50 1\n0.11 0.5\n"};
    const guint64 nodes = count_with(model_of("knapsack"), "bt")->nodes;

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const BtModel *model = model_from("knapsack in", files[i]);

        cr_expect_str_eq(solutions_with(model, BT_OPTIONS()), "1 0 1 0\n");
        cr_expect_eq(count_with(model, "bt")->nodes, nodes);
        cr_expect_str_eq(bt_model_info(model)->title, "knapsack file=in");
    }
    cr_expect_eq(count_with(model_from("knapsack in capacity=7", files[0]), "bt")->objective, 70);
    cr_expect_eq(
        count_with(model_from("knapsack in capacity=2.5", "profit,weight\n4,1.5\n5,2.5\n"), "bt")
            ->objective,
        5);
    cr_expect_eq(
        count_with(model_from("knapsack in", "n 1\nc 9\nz 4\ntime 0\n1,4,2,1\n"), "bt")->objective,
        4);
    write_file("in", files[0]);
    write_file("other", "1 5\n33 5\n");
    assert_contains(shell("backtrack compare knapsack in other --strategies bt --format csv").out,
                    ",33,");
    assert_refused(shell("backtrack solve knapsack in weights=1,2"), "either a file, or");
    assert_refused(shell("backtrack solve knapsack none.txt"), "cannot read none.txt");
}

Test(items, a_fault_is_refused_at_its_line)
{
    assert_text_refused("knapsack", "", "there are no items");
    assert_text_refused("knapsack", "3 16\n40 2\n30 5\n", "but 2 items follow");
    assert_text_refused("knapsack", "2 16\n40 2\n1 30 5\n", "in:3:1: expected 2 entries");
    assert_text_refused("knapsack", "Capacity: 1,000\nweight;value\n2;40\n", "could be thousands");
    assert_text_refused("knapsack", "Preis,Gewicht\n1,40\n7,42\n", "in:1:1: call two");
    assert_text_refused("knapsack", "n 3\nc 9\nz 4\ntime 0\n1,4,2,1\n", "but 1 items follow");
    assert_text_refused("knapsack", "weight,value\n2,40\n5,30\n", "give it as capacity=");
    assert_text_refused("knapsack", "2 16\nPreis,Gewicht\n40,2\n30,5\n", "in:2:1: call two");
    assert_text_refused("knapsack", "1 16\n40 -2\n", "in:2:4: a weight cannot be negative");
}

Test(items, the_sample_has_its_known_optimum)
{
    g_autofree char *words = g_strconcat("knapsack ", sample_file("knapsack/ks_30_0"), NULL);

    cr_expect_eq(run_with(model_of(words), BT_OPTIONS(.solutions = 1))->objective, 99798);
}
