# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # the files that tools/bench reads share their variables
# The part `puzzles` of tools/bench: `auto` at a homework's size and at a much larger one, beside
# the programs in plain/. Each of those reads numbers from a file, and prints one answer.

# Our words|the plain program's|the answer|the title, if it is not our words. A word such as
# costs.20 is a file that inputs.awk writes, and @ stands for its text. Where no answer is
# published, the two programs must agree. A solution of ours must also pass `check`.
puzzles=(
    'solve assignment costs.20|assignment 20 costs.20||20 jobs'
    'solve assignment costs.200|assignment 200 costs.200||200 jobs'
    'solve assignment costs.2000|assignment 2000 costs.2000||2,000 jobs'
    'solve tsp map.12|tsp 12 map.12||12 cities'
    'solve tsp map.22|tsp 22 map.22||22 cities'
    'solve tsp map.100|||100 cities'
    'solve tsp costs.100|||100 cities, with one-way costs'
    'solve tsp costs.200|||200 cities, with one-way costs'
    'solve knapsack items.100|knapsack 100 items.100||100 items'
    'solve knapsack items.3000|knapsack 3000 items.3000||3,000 items'
    'solve subset-sum @numbers.40 50000|subset-sum 50000 numbers.40|0|40 items, and no solution'
    'solve subset-sum @numbers.2000 5000000|subset-sum 5000000 numbers.2000|0|2,000 items, nearly all multiples of 3'
    'solve subset-sum @alike.2000 5000000|subset-sum 5000000 alike.2000|0|2,000 items of nearly one size'
    'solve subset-sum @varied.2000 5000000|subset-sum 5000000 varied.2000|1|2,000 items at random'
    'solve hamiltonian graph.200||1|200 vertices'
    'solve hamiltonian graph.2000||1|2,000 vertices'
    'count hamiltonian graph.24|hamiltonian 24 graph.24||24 vertices'
    'solve colouring graph.200 min|||200 vertices, with the fewest colours'
    'count colouring graph.24 4|colouring 4 graph.24||24 vertices, with 4 colours'
    'solve knights-tour 30||1'
    'count knights-tour 5|knights-tour 5|304'
    'count knights-tour 6|knights-tour 6|524486'
    'count pentominoes 3|pentominoes 3|8'
    'count pentominoes 6|pentominoes 6|9356'
    'solve langford 100||1'
    'count langford 12|langford 12|216288'
    'solve latin-square 100||1'
    'count latin-square 5|latin-square 5|161280'
    'solve magic-square 30||1'
    'count magic-square 4||7040'
    'solve maze field.250||1|an open field of 250 by 250'
    'count maze field.6|maze 6|1262816|an open field of 6 by 6'
    'count cryptarithm SEND+MORE=MONEY||1'
    'count cryptarithm @sum.6|cryptarithm 10 sum.6||words of 6 letters'
    'count cryptarithm @sum.17|cryptarithm 10 sum.17||words of 17 letters'
    'count sudoku sudoku.3|sudoku 3 sudoku.3||9 by 9'
    'count sudoku sudoku.4|sudoku 4 sudoku.4||16 by 16'
    'count sudoku sudokus.1000|sudoku 3 sudokus.1000||1,000 of 9 by 9'
    'solve sudoku sudoku.5||1|25 by 25'
    'solve crossword words=words.3000 grid=____/____/____/____||1|4 by 4, from 3,000 words'
    'count crossword words=words.500 grid=____/____/____/____|crossword 4 words.500||4 by 4, from 500 words'
    'solve permutations 10000||1'
    'count permutations 12||479001600'
    'solve random 40 12 0.3 0.3'
    'count random 18 6 0.3 0.25'
    'solve random-sat 200'
    'count random-sat 50 3'
)
peer_names[plain]='plain C'

part_puzzles() {
    local index ours plain detail rows=()
    for index in "${!puzzles[@]}"; do
        IFS='|' read -r ours plain _ detail <<<"${puzzles[index]}"
        [[ -z $detail ]] || ours=$(cut -d ' ' -f 1,2 <<<"$ours")
        rows+=("puzzle $index|${plain:+plain $index}|\`$ours\`${detail:+, $detail}")
    done
    print_table 'The puzzles' "${rows[@]}"
}

# Sets `ours`, `plain` and `answer` from a row.
read_puzzle() {
    local our_words plain_words
    IFS='|' read -r our_words plain_words answer _ <<<"${puzzles[$1]}"
    read -ra ours <<<"$our_words"
    read -ra plain <<<"$plain_words"
}

prepare_puzzle() {
    local ours plain answer
    read_puzzle "$1"
    [[ ${ours[2]} =~ ([a-z]+)\.([0-9]+) ]] || return 0
    awk -v kind="${BASH_REMATCH[1]}" -v n="${BASH_REMATCH[2]}" -v seed=1 -f "$sources/random.awk" \
        -f "$sources/inputs.awk" >"${BASH_REMATCH[0]}"
}

prepare_plain() {
    local ours plain answer
    read_puzzle "$1"
    "${CC:-gcc}" -O3 -march=native "$sources/plain/${plain[0]}.c" -o "plain-${plain[0]}"
}

# The answer is the count, the best score, or how many solutions were written: 0 or 1.
run_puzzle() {
    local ours plain answer threads=()
    read_puzzle "$1"
    [[ ${ours[2]} != @* ]] || ours[2]=$(<"${ours[2]#@}")
    [[ ${ours[0]} != count ]] || threads=(--threads 1)
    limited "$program" "${ours[@]}" "${threads[@]}" --format json
    agrees "puzzle $1" "$(jq 'if .solutions then .objective // (.solutions | length) else .count end' out)" \
        "$answer" || return
    jq -r '.solutions[0]? // empty | map(values) | join(" ")' out >solution
    [[ ! -s solution ]] || "$program" check "${ours[@]:1}" --solution "$(<solution)" >errors
}

run_plain() {
    local ours plain answer
    read_puzzle "$1"
    limited "./plain-${plain[0]}" "${plain[@]:1}"
    agrees "puzzle $1" "$(<out)" "$answer"
}
