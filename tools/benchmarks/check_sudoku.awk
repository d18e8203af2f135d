# Given a file of 9x9 sudokus and then a file of solutions, one to a line in each, exits 0 if every
# puzzle is solved: the givens kept, and no digit twice in a row, column or box.
NR == FNR { puzzles[++puzzle_count] = $1; next }

{
    solved++
    for (cell = 0; cell < 81; cell++) {
        digit = substr($1, cell + 1, 1)
        given = substr(puzzles[FNR], cell + 1, 1)
        row = int(cell / 9)
        column = cell % 9
        if (digit !~ /[1-9]/ || (given ~ /[1-9]/ && given != digit) ||
            seen[FNR, "row", row, digit]++ || seen[FNR, "column", column, digit]++ ||
            seen[FNR, "box", int(row / 3), int(column / 3), digit]++)
            faults++
    }
}

END { exit faults || solved != puzzle_count }
