include "fzn_table_int.mzn";

predicate fzn_table_bool(array[int] of var bool: xs, array[int, int] of bool: tuples) =
    fzn_table_int([bool2int(b) | b in xs],
                  array2d(index_set_1of2(tuples), index_set_2of2(tuples),
                          [bool2int(b) | b in tuples]));
