/* Every phrase that a figure, a trace or the viewer shows, under its key.
 *
 * {1}, {2} and so on stand for the arguments, in any order. A phrase with a | has two forms: the
 * first is used if {1} is 1, and the second otherwise.
 *
 * A legend's words are in its style, and the reasons for a rejection are the problem's own.
 * This file is included once for each list that is made from it, so it has no guard. */

/* Punctuation, and the ends of lists. */
PHRASE(WORDS, "{1} {2}")
PHRASE(LINES, "{1}\n{2}")
PHRASE(LIST, "{1}, {2}")
PHRASE(CLAUSES, "{1}; {2}")
PHRASE(HEADED, "{1}: {2}")
PHRASE(ASIDE, "{1} ({2})")
PHRASE(RANGE, "{1}..{2}")
PHRASE(SENTENCE, "{1}.")
PHRASE(AND, "{1} and {2}")
PHRASE(MORE, "and {1} more")
PHRASE(NONE, "none")

/* Things, and counts of them. */
PHRASE(NODE, "node {1}")
PHRASE(THE_ROOT, "the root")
PHRASE(BOUND, "bound {1}")
PHRASE(CONFLICT_SET, "conflict set {1}")
PHRASE(NODES, "{1} node|{1} nodes")
PHRASE(CHECKS, "{1} check|{1} checks")
PHRASE(SOLUTIONS, "{1} solution|{1} solutions")
PHRASE(BEST_SOLUTIONS, "{1} best solution|{1} best solutions")

/* A step that makes a node, and its outcome. */
PHRASE(START, "start")
PHRASE(TRY, "try {1}")
PHRASE(ACCEPT, "accept")
PHRASE(PRUNE, "prune {1} value|prune {1} values")
PHRASE(NARROW, "narrow {1}")
PHRASE(NARROWED_TO, "{1} to {2}")
PHRASE(REJECT, "reject, {1}")
PHRASE(UNJUDGED, "stopped before it was judged")
PHRASE(NUMBERED_SOLUTION, "solution {1}")
PHRASE(SCORED_SOLUTION, "solution, scoring {1}")
PHRASE(BETTER_SOLUTION, "better solution, scoring {1}")
PHRASE(STANDS_FOR, "{1}, which stands for {2}")

/* A retreat. */
PHRASE(BACK_UP_FROM, "back up from {1}: {2}")
PHRASE(BACK_UP_FROM_LABEL, "back up from '{1}': {2}")
PHRASE(NO_MORE_VALUES, "no more values for {1}")
PHRASE(NOTHING_MORE, "nothing more to try")
PHRASE(PATH_ALLOWS_NO_MORE, "the path allows nothing else")
PHRASE(BACKJUMP, "backjump to {1}: no more values for {2}, whose conflict set is {3}")
PHRASE(THE_START, "the start")

/* A revision. */
PHRASE(REVISION, "revise {1}: {2}")
PHRASE(REVISE, "revise {1}")
PHRASE(AGAINST, "{1} against {2}")
PHRASE(REMOVE, "remove {1}")
PHRASE(NO_CHANGE, "no change")
PHRASE(QUEUE, "queue {1}")

/* A waiting node's turn. */
PHRASE(EXPAND, "expand {1}")
PHRASE(KILL, "kill {1}: {2}")
PHRASE(WAITING, "waiting: {1}")
PHRASE(NONE_WAITING, "none waiting")
PHRASE(BEST_SO_FAR, "best so far {1}")

/* A move of a local search. */
PHRASE(SET, "set {1} to {2}")
PHRASE(KEEP, "keep {1} at {2}")
PHRASE(MOVE, "move {1} from {3} to {2}")
PHRASE(CONFLICTS, "conflicts {1}")
PHRASE(NO_CONFLICT_LEFT, "no conflict is left: {1}")

/* The first and last lines of a trace. */
PHRASE(NODE_COLUMN, "node")
PHRASE(STEP_COLUMN, "step")
PHRASE(SUMMARY, "{1}: {2}, {3}, {4}")
PHRASE(NO_SOLUTION, "no solution")
PHRASE(NO_SOLUTION_YET, "no solution yet")
PHRASE(SCORING, "scoring {1}")
PHRASE(PARTIAL, "{1} (partial)")

/* A strip of boards. */
PHRASE(SOLUTION, "solution")
PHRASE(NOT_VALUES, "not {1}")
PHRASE(VALUES_REJECTED, "{1} values rejected")
PHRASE(DEAD_END, "dead end:")
PHRASE(STUCK, "{1} is stuck:")
PHRASE(BACK_UP, "back up")
PHRASE(GIVE_UP, "give up")
PHRASE(JUMP_TO, "jump to {1}")
PHRASE(THERE_IS_NO_SOLUTION, "There is no solution.")
PHRASE(NO_SOLUTION_ON_PATH, "There is no solution on this path.")
PHRASE(STOPPED_EARLY, "Partial: the search was stopped before it was done.")

/* The table of domains, and the frames of revisions. */
PHRASE(INITIAL_DOMAINS, "Initial domains")
PHRASE(AFTER, "After {1}")
PHRASE(AFTER_PROPAGATION, "After propagation")
PHRASE(REJECTED, "rejected")
PHRASE(QUEUE_IS, "Queue: {1}")

/* The nodes of a tree. */
PHRASE(LOWER_BOUND, "lb {1}")
PHRASE(UPPER_BOUND, "ub {1}")
PHRASE(EMPTY, "{1} empty")
PHRASE(SCORE, "score {1}")
PHRASE(SUPERSEDED, "{1}, superseded")
PHRASE(PLUS, "+{1}")
PHRASE(JUMP, "jump")

/* A tree as indented text. */
PHRASE(ROOT, "root")
PHRASE(LEVEL, "level {1}: ")
PHRASE(DEAD, "dead")
PHRASE(OPEN, "open")
PHRASE(NEVER_MADE, "(never made)")
PHRASE(NOT_VISITED, "(not visited by {1})")
PHRASE(JUMPS_BACK, "jumps back to {1}, conflict set {2}")
PHRASE(HIDDEN, "{1} hidden")

/* The footnotes of a tree. */
PHRASE(SHOWN, "{1} of {2} shown")
PHRASE(FOLDED, "{1} hidden where marked +")
PHRASE(DEAD_LEFT_OUT, "{1} dead node left out|{1} dead nodes left out")
PHRASE(OUTSIDE, "{1} outside this subtree")
PHRASE(AT_NODE_LIMIT, "Partial: {1} reached the node limit after {2}")
PHRASE(AT_TIME_LIMIT, "Partial: {1} reached the time limit after {2}")
PHRASE(AT_SIZE_LIMIT, "Partial: {1} outgrew its memory after {2}")
PHRASE(INTERRUPTED, "Partial: {1} was interrupted after {2}")
PHRASE(GAVE_UP, "Partial: {1} gave up after {2}")
PHRASE(GREYED, "Grey: never visited by {1}, which takes {2} where {3} takes {4}")
PHRASE(GHOSTS, "Faint: {1} of the unpruned tree that the search never made")

/* A tree, step by step. */
PHRASE(BACK_UP_AND, "back up to {1} and {2}")
PHRASE(START_AT, "start at {1}")
PHRASE(IT_WAITS, "it waits")
PHRASE(NOT_SHOWN, "{1} ({2} below it not shown)")
PHRASE(DONE, "Done: {1} in {2}")
PHRASE(STOPPED, "Stopped: {1} in {2}")
PHRASE(STATUS_E_NODE, "E-node: {1}.")
PHRASE(STATUS_WAITING, "Waiting: {1}.")
PHRASE(STATUS_BEST_SO_FAR, "Best so far: {1}.")
PHRASE(STATUS_BEST, "Best: {1}.")

/* Titles. */
PHRASE(TITLE_OF, "{1} of {2}")
PHRASE(WITH, "{1} with {2} = {3}")
PHRASE(AND_WITH, "{1} and {2} = {3}")
PHRASE(BY_STRATEGY, "{1}, by {2}")

/* Galleries of boards, positions and charts. */
PHRASE(UNIQUE_SOLUTIONS, "{1} unique solution|{1} unique solutions")
PHRASE(SOLUTION_OF, "solution {1} of {2}")
PHRASE(PAGE_OF, "page {1} of {2}")
PHRASE(AT_LEAST_MORE, "and at least {1} more")
PHRASE(SOME_OF_RANGE, "{1} of {2}..{3}")
PHRASE(ALL_DIFFERENT, "all different")
PHRASE(STOPPED_AT_A_LIMIT, "stopped at a limit")
PHRASE(FIRST_SOLUTION, "first solution")
PHRASE(ALL_SOLUTIONS, "all solutions")
PHRASE(FOUND_BY, "{1} by {2}")
PHRASE(MEDIAN_OF_RUNS, "{1}, median of {2} runs")
PHRASE(INSTANCE, "instance")
PHRASE(FAILED, "{1} (failed)")
