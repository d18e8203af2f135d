// Solves 9x9 sudokus with Gecode: domain-consistent `distinct`, and dom/wdeg order. The file has
// one puzzle to a line, and so has the output. Usage: gecode_sudoku FILE
#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>

#include <fstream>
#include <iostream>
#include <memory>
#include <string>

using namespace Gecode;

struct Sudoku : Space {
    IntVarArray cells;

    explicit Sudoku(const std::string &puzzle) : cells(*this, 81, 1, 9)
    {
        Matrix<IntVarArray> grid(cells, 9, 9);

        for (int cell = 0; cell < 81; cell++)
            if (puzzle.at(cell) >= '1' && puzzle.at(cell) <= '9')
                rel(*this, cells[cell], IRT_EQ, puzzle.at(cell) - '0');
        for (int i = 0; i < 9; i++) {
            const int left = i % 3 * 3, top = i / 3 * 3;

            distinct(*this, grid.row(i), IPL_DOM);
            distinct(*this, grid.col(i), IPL_DOM);
            distinct(*this, grid.slice(left, left + 3, top, top + 3), IPL_DOM);
        }
        branch(*this, cells, INT_VAR_AFC_SIZE_MAX(), INT_VAL_MIN());
    }

    Sudoku(Sudoku &other) : Space(other)
    {
        cells.update(*this, other.cells);
    }

    Space *copy() override
    {
        return new Sudoku(*this);
    }
};

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    std::ifstream file(argv[1]);
    Search::Options options;
    options.c_d = 1;

    for (std::string puzzle; file >> puzzle;) {
        Sudoku root(puzzle);
        const std::unique_ptr<Sudoku> solution(DFS<Sudoku>(&root, options).next());

        if (!solution)
            return 1;
        for (const IntVar &cell : solution->cells)
            std::cout << cell.val();
        std::cout << '\n';
    }
}
