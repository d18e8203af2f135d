# shellcheck shell=bash
# Bash completion for backtrack. Every word comes from the command's own help and lists.

# The names under a heading, such as "Commands" or "Strategies", in the text on standard input.
_backtrack_names() { sed -n "/^$1/,/^\$/s/^  \\([^ ][^ ]*\\).*/\\1/p"; }

_backtrack() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} words='' before=''

    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | _backtrack_names Commands) --help --version"
    elif [[ $word == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous == --strategy || $previous == --strategies || $previous == --versus ]]; then
        before=${word%"${word##*[+,]}"}
        words=$("$program" list | _backtrack_names "$([[ $before == *+ ]] && echo Mods || echo Strategies)")
    elif ((COMP_CWORD == 2)) && [[ $command != merge && $command != new ]]; then
        words=$("$program" list | _backtrack_names Problems)
    fi

    # Not compgen -W, which would expand a plugin's name as if it were code.
    local candidate
    COMPREPLY=()
    while read -r candidate; do
        [[ -n $candidate && $before$candidate == "$word"* ]] && COMPREPLY+=("$before$candidate")
    done <<<"${words// /$'\n'}"
    return 0
}

# Where nothing matches, complete a file's name.
complete -o default -F _backtrack backtrack
