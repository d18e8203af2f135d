% How backtrack learns a model's own variables, when the model is the problem of a command.
% problems/languages/flatzinc/interface.c writes a call of backtrack_name_KIND for each variable.
%
% `whole` is the declaration, such as "q", and `name` the item of it, such as "q[3]". `members` is
% the enum of its values, or "". `printed` says that MiniZinc would print it. Plain integers and
% Booleans may be very many, so one call names them all, and `lines` has a line for each.

% These reach the flat model.
predicate backtrack_enum(string: name, string: lines);
predicate backtrack_int(string: whole, string: lines, string: members, bool: printed,
                        array[int] of var int: items);
predicate backtrack_bool(string: whole, string: lines, string: members, bool: printed,
                         array[int] of var bool: items);
predicate backtrack_opt_int(string: whole, string: name, string: members, bool: printed,
                            var bool: present, var int: x);
predicate backtrack_opt_bool(string: whole, string: name, string: members, bool: printed,
                             var bool: present, var bool: x);
predicate backtrack_set(string: whole, string: name, string: members, bool: printed,
                        array[int] of var bool: holds, set of int: numbers);

predicate backtrack_name_int(string: whole, string: lines, string: members, bool: printed,
                             array[int] of var $$E: items) =
    backtrack_int(whole, lines, members, printed, items);

predicate backtrack_name_bool(string: whole, string: lines, string: members, bool: printed,
                              array[int] of var bool: items) =
    backtrack_bool(whole, lines, members, printed, items);

predicate backtrack_name_set(string: whole, string: name, string: members, bool: printed,
                             var set of $$E: x) =
    backtrack_set(whole, name, members, printed, [i in x | i in ub(x)], ub(x));

% What lies under an absent value is fixed at 0, so that being absent counts once. MiniZinc does
% that itself for an integer, unless the model has told it not to.
predicate backtrack_name_opt_int(string: whole, string: name, string: members, bool: printed,
                                 var opt $$E: x) =
    if backtrack_is_false(occurs(x)) then
        backtrack_opt_int(whole, name, members, printed, false, 0)
    else
        backtrack_opt_int(whole, name, members, printed, occurs(x), deopt(x)) /\
        if not mzn_check_absent_zero() then
            occurs(x) \/ deopt(x) = (if 0 in dom(deopt(x)) then 0 else lb(deopt(x)) endif)
        endif
    endif;

predicate backtrack_name_opt_bool(string: whole, string: name, string: members, bool: printed,
                                  var opt bool: x) =
    if backtrack_is_false(occurs(x)) then
        backtrack_opt_bool(whole, name, members, printed, false, false)
    else
        backtrack_opt_bool(whole, name, members, printed, occurs(x), deopt(x)) /\
        (occurs(x) \/ not deopt(x))
    endif;

test backtrack_is_false(var bool: b) = if is_fixed(b) then not fix(b) else false endif;

% Are the items variables? Only their type is looked at, so the array may be empty.
test backtrack_varies(array[int] of opt $$E: items) = false;
test backtrack_varies(array[int] of opt bool: items) = false;
test backtrack_varies(array[int] of set of $$E: items) = false;
test backtrack_varies(array[int] of var opt $$E: items) = true;
test backtrack_varies(array[int] of var opt bool: items) = true;
test backtrack_varies(array[int] of var set of $$E: items) = true;
