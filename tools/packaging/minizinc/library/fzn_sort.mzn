include "all_different.mzn";
include "increasing.mzn";

% Each item has a place in the sorted list. The bounds follow from that, but only once the places
% are known; stating them lets `sorted` be declared as var int.
predicate fzn_sort(array[int] of var int: items, array[int] of var int: sorted) =
    let {array[index_set(items)] of var index_set(sorted): place} in
    all_different(place) /\ increasing(sorted) /\
    forall(i in index_set(items))(sorted[place[i]] = items[i]) /\
    if length(items) > 0 /\ forall(item in items)(has_bounds(item)) then
        forall(item in sorted)(item >= lb_array(items) /\ item <= ub_array(items))
    endif;
